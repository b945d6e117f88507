import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { watch } from 'chokidar'
import type { Nuxt } from 'nuxt/schema'
import { loadLibrary } from '../../guide/check/load.ts'
import { formatProblems, hasErrors } from '../../guide/check/report.ts'
import { ASSETS } from '../../guide/view/addresses.ts'
import type { Site } from '../../guide/view/site.ts'
import type { Settings } from '../../tools/settings.ts'
import type { Shelf } from '../pictures/shelf.ts'
import { publishFamilies } from './publish.ts'
import { openStaging } from './staging.ts'

/** Editors save in several steps. */
const SETTLE_MS = 60

/** Keeps the dev server's guides in step with the files, and leaves their problems where the page shows them. */
export async function watchGuides(nuxt: Nuxt, settings: Settings, shelf: Shelf, messages: Site['messages']): Promise<void> {
  const { contentDir, publicDir } = settings
  const reportFile = join(nuxt.options.rootDir, '.data', 'problems.txt')
  mkdirSync(dirname(reportFile), { recursive: true })
  nuxt.options.runtimeConfig.problemsFile = reportFile
  nuxt.hook('nitro:config', (config) => {
    config.publicAssets = [...config.publicAssets ?? [], { dir: shelf.folder, baseURL: ASSETS }]
  })

  async function refresh(): Promise<string> {
    const { families, problems } = loadLibrary(contentDir)
    const staging = openStaging(nuxt.options.rootDir)
    await publishFamilies(families, { staging, shelf, messages, publicDir })
    // A guide that cannot be read keeps its last good page, beneath the problem.
    const broken = problems.filter(problem => hasErrors([problem])).map(({ file }) => file.split(/[\\/.]/))
    staging.sweep(game => broken.some(parts => parts.includes(game)))
    return formatProblems(problems, 'text')
  }

  let tellPages = (): void => {}
  nuxt.hook('vite:serverCreated', (server, { isClient }) => {
    if (isClient) tellPages = () => server.ws.send('tableside:change')
  })
  async function update(): Promise<void> {
    const report = await refresh().catch((error: Error) => error.message)
    writeFileSync(reportFile, report)
    if (report) console.warn(report)
    tellPages()
  }

  let updating = update()
  await updating
  let timer: NodeJS.Timeout | undefined
  // The folder above is watched, so that a content or public folder made later is seen too.
  const isWatched = (path: string): boolean => path === dirname(contentDir)
    || [contentDir, publicDir].some(folder => path === folder || path.startsWith(folder + sep))
  const watcher = watch(dirname(contentDir), { ignoreInitial: true, followSymlinks: false, ignored: path => !isWatched(path) })
  watcher.on('all', () => {
    clearTimeout(timer)
    timer = setTimeout(() => updating = updating.then(update), SETTLE_MS)
  })
  nuxt.hook('close', () => watcher.close())
}
