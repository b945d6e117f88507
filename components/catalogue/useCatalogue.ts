import { queryCollection } from '#imports'
import { fromRow } from '../../guide/stage/rows.ts'
import { SOURCE_LOCALE } from '../../schemas/choices.ts'
import type { StagedGame } from '../../schemas/staged.ts'

const COLUMNS = ['name', 'locale', 'title', 'players', 'duration', 'weight', 'categories', 'mechanics', 'listing'] as const

export type Listed = Pick<StagedGame, typeof COLUMNS[number]>

export interface Catalogue {
  /** Every game once, in this language where it has it, sorted as the language sorts. */
  games: Listed[]
  locales: string[]
}

export async function useCatalogue(locale: string): Promise<Catalogue> {
  const all = (await queryCollection('games').select(...COLUMNS).all()).map(fromRow<Listed>)
  const inBestLanguage = (versions: Listed[]): Listed =>
    [locale, SOURCE_LOCALE].flatMap(wanted => versions.filter(game => game.locale === wanted))[0] ?? versions[0]!
  const locales = [...new Set([SOURCE_LOCALE, ...all.map(game => game.locale)])]
  const { compare } = new Intl.Collator(locales.includes(locale) ? locale : SOURCE_LOCALE, { numeric: true })
  const games = [...Map.groupBy(all, ({ name }) => name).values()].map(inBestLanguage)
  return { games: games.sort((a, b) => compare(a.title, b.title)), locales }
}
