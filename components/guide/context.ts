import { inject, provide } from 'vue'
import type { InjectionKey } from 'vue'
import { select } from '../../guide/merge/select.ts'
import type { Entry, Merged, Picks, Selection } from '../../guide/merge/types.ts'
import type { LoadedFamily } from '../../guide/stage/rows.ts'
import type { FindMentions } from '../../guide/text/terms.ts'
import { pathOf } from '../../guide/view/addresses.ts'
import { pageFacts } from '../../guide/view/facts.ts'
import { relateEntries } from '../../guide/view/links.ts'
import { createChangeFinder, presenceAttributes, presenceOf } from '../../guide/view/presence.ts'
import { toSections } from '../../guide/view/sections.ts'
import type { Section } from '../../guide/view/sections.ts'
import type { Translate } from '../../i18n/translate.ts'
import type { StagedExpansion, StagedGame, StagedPicture } from '../../schemas/staged.ts'
import { usePictures } from '../picture/usePictures.ts'
import type { Pictures } from '../picture/usePictures.ts'
import { interfaceText, site } from '../site/site.ts'

/** `guide` is prerendered for one table. `table` and `aid` hold every table, and their script picks one. */
export type PageKind = 'guide' | 'table' | 'aid'

type Attributes = Record<string, '' | undefined>

/** All that the parts of one guide page share. */
export interface GuideContext {
  kind: PageKind
  isLive: boolean
  game: StagedGame
  /** The expansion whose own page this is. */
  expansion?: StagedExpansion
  /** The game's facts, under that expansion's. */
  facts: StagedGame | StagedExpansion
  /** The expansions that this page may show. */
  expansions: StagedExpansion[]
  merged: Merged
  picks: Picks
  selection: Selection
  /** The entries that this page holds. */
  held: Map<string, Entry>
  sections: Section[]
  /** The address of the game's page, which its other pages lie under. */
  home: string
  t: Translate
  pictures: Pictures
  pictureOf: (src?: string) => StagedPicture | undefined
  answerKeyOf: (id: string) => string | undefined
  findMentions: FindMentions
  /** Nothing on a live page, whose script lists them. */
  relatedTo: (entry: Entry) => Entry[]
  presence: (ids: string[]) => Attributes
}

const KEY: InjectionKey<GuideContext> = Symbol('guide')

export function useGuide(): GuideContext {
  return inject(KEY)!
}

function holdEntries(merged: Merged, selection: Selection, kind: PageKind): Entry[] {
  const { entries } = merged
  if (kind === 'aid') {
    // A game with no aid of its own still gets one, from its quick start.
    const lists = entries.some(({ list, from }) => list === 'aid' && !from) ? ['aid'] : ['turn', 'mistakes', 'winning', 'aid']
    return entries.filter(({ list }) => lists.includes(list))
  }
  const isOnTable = (id: string): boolean => selection.shown.has(id) || selection.replaced.has(id) || selection.removed.has(id)
  return entries.filter(({ id, list }) => list !== 'aid' && (kind === 'table' || isOnTable(id)))
}

export function provideGuide(family: LoadedFamily, kind: PageKind, expansion?: StagedExpansion): GuideContext {
  const { game, merged } = family
  const { t } = interfaceText(game.locale)
  const isLive = kind !== 'guide'
  const picks = { with: expansion ? [expansion.name] : [] }
  const selection = select(merged, picks)
  const changes = expansion ? createChangeFinder(merged)(selection) : new Set<string>()
  const entries = holdEntries(merged, selection, kind)
  const guides = [game, ...family.expansions]

  const context: GuideContext = {
    kind,
    isLive,
    game,
    expansion,
    facts: pageFacts(game, expansion) as StagedGame | StagedExpansion,
    expansions: (merged.family.expansions as StagedExpansion[]).filter(({ name }) => isLive || selection.table.on.includes(name)),
    merged,
    picks,
    selection,
    held: new Map(entries.map(entry => [entry.id, entry])),
    sections: toSections(entries, t),
    home: site.base + pathOf(game),
    t,
    pictures: usePictures(),
    pictureOf: (src = '') => guides.find(({ pictures }) => Object.hasOwn(pictures, src))?.pictures[src],
    answerKeyOf: id => guides.find(({ answerKeys }) => Object.hasOwn(answerKeys, id))?.answerKeys[id],
    findMentions: family.findMentions,
    relatedTo: relateEntries(isLive ? [] : merged.entries),
    presence: ids => Object.fromEntries(Object.entries(presenceAttributes(presenceOf(ids, selection, changes)))
      .map(([name, isSet]) => [name, isSet ? '' : undefined])),
  }
  provide(KEY, context)
  return context
}
