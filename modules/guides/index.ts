import { join } from 'node:path'
import { addTemplate, defineNuxtModule } from 'nuxt/kit'
import type { Nuxt } from 'nuxt/schema'
import { loadLibrary } from '../../guide/check/load.ts'
import { countProblems, formatProblems, hasErrors } from '../../guide/check/report.ts'
import { readMessages } from '../../guide/read/messages.ts'
import { ASSETS } from '../../guide/view/addresses.ts'
import type { Site } from '../../guide/view/site.ts'
import { readSettings } from '../../tools/settings.ts'
import type { Settings } from '../../tools/settings.ts'
import { openShelf } from '../pictures/shelf.ts'
import type { Shelf } from '../pictures/shelf.ts'
import { publishIcon } from '../pictures/icon.ts'
import { provideScripts } from '../scripts/bundle.ts'
import { publishFamilies } from './publish.ts'
import { openStaging } from './staging.ts'
import { watchGuides } from './watch.ts'

async function buildGuides(nuxt: Nuxt, settings: Settings, shelf: Shelf, messages: Site['messages']): Promise<void> {
  const { families, problems } = loadLibrary(settings.contentDir)
  const report = `${formatProblems(problems, 'text')}\nFound ${countProblems(problems)}.`
  if (hasErrors(problems)) throw new Error(report)
  if (problems.length) console.warn(report)

  const staging = openStaging(nuxt.options.rootDir)
  const routes = await publishFamilies(families, { staging, shelf, messages, publicDir: settings.publicDir })
  staging.sweep(() => false)
  nuxt.hook('prerender:routes', context => routes.forEach(route => context.routes.add(route)))
  nuxt.hook('nitro:init', (nitro) => {
    // After the pages: the prerenderer would hash every file that is in the output when it starts.
    nitro.hooks.hook('prerender:done', () => shelf.copyTo(join(nitro.options.output.publicDir, ASSETS)))
  })
}

/** Runs the one reader and feeds what it reads to Nuxt Content, which would accept a broken file in silence. */
export default defineNuxtModule({
  meta: { name: 'tableside-guides' },
  async setup(_, nuxt) {
    const settings = readSettings()
    const shelf = openShelf(join(process.cwd(), '.tableside', 'cache', 'assets'))
    const messages = readMessages(settings.contentDir)
    const site: Site = {
      name: settings.siteName,
      url: settings.siteUrl,
      base: settings.basePath,
      repoUrl: settings.repoUrl,
      messages,
      icon: publishIcon(shelf, settings.publicDir),
      scripts: {},
    }
    nuxt.options.alias['#site'] = addTemplate({
      filename: 'site.ts',
      write: true,
      getContents: () => `export const site = ${JSON.stringify(site)}\n`,
    }).dst

    // `nuxt prepare` only writes types.
    if (nuxt.options._prepare) return
    if (nuxt.options.dev) await watchGuides(nuxt, settings, shelf, messages)
    else await buildGuides(nuxt, settings, shelf, messages)
    site.scripts = await provideScripts(nuxt, shelf)
    await shelf.finish()
  },
})
