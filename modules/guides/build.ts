import type { Nuxt } from 'nuxt/schema'
import { loadLibrary } from '../../guide/check/load.ts'
import { countProblems, formatProblems, hasErrors } from '../../guide/check/report.ts'
import { editionOf, OFFLINE_PAGE } from '../../guide/offline/names.ts'
import { planOffline } from '../../guide/offline/plan.ts'
import type { Plan } from '../../guide/offline/plan.ts'
import type { Site } from '../../guide/view/site.ts'
import { createTranslate, messagesFor } from '../../i18n/translate.ts'
import { SOURCE_LOCALE } from '../../schemas/choices.ts'
import type { Family } from '../../schemas/guide.ts'
import type { StagedFamily } from '../../schemas/staged.ts'
import type { Settings } from '../../tools/settings.ts'
import { createCardMaker } from '../cards/cards.ts'
import { addCards, makeCatalogueCards } from '../cards/pages.ts'
import { hashRelease } from '../offline/release.ts'
import { finishOutput } from '../output/finish.ts'
import { hashOf } from '../pictures/shelf.ts'
import type { Shelf } from '../pictures/shelf.ts'
import { publishFamilies } from './publish.ts'
import { openStaging } from './staging.ts'

const SITE_ROUTES = ['/sitemap.xml', '/robots.txt', '/manifest.webmanifest']

function readFamilies(contentDir: string): Family[] {
  const { families, problems } = loadLibrary(contentDir)
  const report = `${formatProblems(problems, 'text')}\nFound ${countProblems(problems)}.`
  if (hasErrors(problems)) throw new Error(report)
  if (problems.length) console.warn(report)
  return families
}

/** The hooks are set apart from the guides, which they would otherwise keep in memory for the whole build. */
function prerender(nuxt: Nuxt, routes: string[]): void {
  nuxt.hook('prerender:routes', context => routes.forEach(route => context.routes.add(route)))
}

/** Readies the guides for the static site. Any content error stops the build. */
export async function buildGuides(nuxt: Nuxt, settings: Settings, shelf: Shelf, site: Site): Promise<void> {
  const { messages } = site
  const families = readFamilies(settings.contentDir)
  const locales = new Set([SOURCE_LOCALE, ...families.map(({ game }) => game.locale)])
  const languages = new Map([...locales].map(locale => [locale, createTranslate(messagesFor(messages, locale))]))
  const makeCard = createCardMaker(shelf, site)
  site.cards = await makeCatalogueCards(shelf, site.name, makeCard, languages)
  const release = site.release = hashRelease(nuxt, site)

  const plans: Plan[] = []
  const complete = (family: StagedFamily): void => {
    addCards(family, makeCard, languages.get(family.game.locale)!)
    family.game.edition = editionOf(release, hashOf(JSON.stringify(family)))
    plans.push(planOffline(family, family.game.edition))
  }
  const staging = openStaging(nuxt.options.rootDir)
  const routes = await publishFamilies(families, { staging, shelf, messages, complete, publicDir: settings.publicDir })
  staging.sweep(() => false)
  // Cards are drawn on other threads while Nuxt builds.
  shelf.start()
  prerender(nuxt, [...routes, ...SITE_ROUTES, ...[...locales].map(locale => `/${locale}/${OFFLINE_PAGE}`)])
  finishOutput(nuxt, settings, shelf, site.icon, plans)
}
