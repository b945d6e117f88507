import type { Family } from '../../schemas/guide.ts'
import type { StagedFamily } from '../../schemas/staged.ts'
import { GUIDE_JSON } from '../../guide/api/shape.ts'
import { stageFamily } from '../../guide/stage/stage.ts'
import { pathOf, SEARCH_INDEX } from '../../guide/view/addresses.ts'
import { createTranslate, messagesFor } from '../../i18n/translate.ts'
import type { Messages } from '../../i18n/translate.ts'
import { createPublisher } from '../pictures/publisher.ts'
import type { Shelf } from '../pictures/shelf.ts'
import type { Staging } from './staging.ts'

export interface Destination {
  staging: Staging
  shelf: Shelf
  publicDir: string
  messages: Record<string, Messages>
  /** Adds what only a build has. The family's pictures are on the shelf by then. */
  complete?: (family: StagedFamily) => void
}

function routesOf({ game, expansions }: StagedFamily): string[] {
  const own = ['table', 'aid', SEARCH_INDEX].map(page => `${pathOf(game)}/${page}`)
  const guides = [game, ...expansions].flatMap(guide => [pathOf(guide), `${pathOf(guide)}/${GUIDE_JSON}`])
  return [game.locale, ...guides, ...own].map(path => `/${path}`)
}

/** Publishes the families' pictures, hands their guides to Nuxt Content, and gives the routes that they make. */
export async function publishFamilies(families: Family[], destination: Destination): Promise<string[]> {
  const { staging, shelf, publicDir, messages, complete } = destination
  const publisher = createPublisher(shelf, publicDir)
  const versions = Map.groupBy(families, ({ game }) => game.name)
  const staged = families.map((family) => {
    const t = createTranslate(messagesFor(messages, family.game.locale))
    return stageFamily(family, versions.get(family.game.name)!, publisher, t)
  })
  // Pictures first: the dev server shows a guide as soon as it is written.
  await shelf.finish()
  if (complete) staged.forEach(complete)
  staged.forEach(staging.write)
  return [...new Set(staged.flatMap(routesOf))]
}
