import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { pathOf } from '../../guide/view/addresses.ts'
import type { Family } from '../../schemas/guide.ts'
import { BROWSER_ARGS, ensureBrowser } from '../setup/browser.js'
import type { Bench } from './bench.ts'
import { withHost } from './host.ts'
import { install } from './install.ts'
import { printTable, target } from './report.ts'

const VERSION = '13.8.0'
const CATEGORIES = { 'performance': 'Performance', 'accessibility': 'Accessibility', 'best-practices': 'Best practices', 'seo': 'SEO' }

/** The part of Lighthouse's report that is read here. */
interface Report {
  categories: Record<string, { score: number, auditRefs: { id: string, weight: number }[] }>
  audits: Record<string, { score: number | null, displayValue?: string }>
}

function pagesOf({ game, expansions }: Family): { path: string, isIndexed: boolean }[] {
  const largest = expansions.toSorted((a, b) => b.items.length - a.items.length).slice(0, 1)
  return [
    ...[game.locale, ...[game, ...largest].map(guide => pathOf(guide))].map(path => ({ path: `/${path}`, isIndexed: true })),
    ...[`${pathOf(game)}/table`, `${pathOf(game)}/aid`, '404.html'].map(path => ({ path: `/${path}`, isIndexed: false })),
  ]
}

async function audit(folder: string, url: string): Promise<Report> {
  console.error(`Running Lighthouse on ${url}`)
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(folder, 'node_modules/lighthouse/cli/index.js'), url, '--output=json', '--quiet', '--no-enable-error-reporting',
    `--only-categories=${Object.keys(CATEGORIES)}`, `--chrome-flags=--headless --no-sandbox ${BROWSER_ARGS.join(' ')}`,
  ], { env: { ...process.env, CHROME_PATH: await ensureBrowser() }, maxBuffer: Infinity })
  return JSON.parse(stdout)
}

function rowOf(path: string, isIndexed: boolean, { categories, audits }: Report): string[] {
  const names = Object.keys(CATEGORIES)
  const short = names.filter(name => categories[name]!.score < 1 && (isIndexed || name !== 'seo'))
  const causes = short.flatMap(name => categories[name]!.auditRefs)
    .filter(({ id, weight }) => weight && (audits[id]!.score ?? 1) < 1)
    .map(({ id }) => [id, audits[id]!.displayValue].filter(Boolean).join(' '))
  const verdict = target(isIndexed ? '100 in all four' : '100 but for SEO', !short.length)
  return [path, ...names.map(name => `${Math.round(100 * categories[name]!.score)}`), verdict + (short.length ? ` (${causes.join(', ')})` : '')]
}

export async function benchLighthouse(bench: Bench): Promise<void> {
  const folder = join(bench.scratch, 'lighthouse')
  await install(folder, { lighthouse: VERSION })
  const rows: string[][] = []
  await withHost(bench.ownSite().site, async ({ origin }) => {
    for (const { path, isIndexed } of pagesOf(bench.family())) {
      // The host compresses a page when it is first asked for, which no real host would make a reader wait for.
      await (await fetch(origin + path)).arrayBuffer()
      rows.push(rowOf(path, isIndexed, await audit(folder, origin + path)))
    }
  })
  printTable(`Lighthouse ${VERSION}, on a phone`, ['Page', ...Object.values(CATEGORIES), 'Target'], rows)
}
