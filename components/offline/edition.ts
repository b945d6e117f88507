import { OFFLINE_LIST } from '../../guide/offline/names.ts'
import type { OfflineList } from '../../guide/offline/names.ts'
import { page } from '../site/page.ts'

/** A page that has only just been reloaded would be no newer for another try. */
const FRESH_MS = 10_000

/** For a page that was left open across a release and now lacks a file of its own edition. The address keeps its place. */
export async function reloadIfOutdated(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (visit?.type === 'reload' && performance.now() < FRESH_MS) return
  const list = await fetch(`${page.home}/${OFFLINE_LIST}`, { cache: 'no-cache' })
    .then(response => response.json() as Promise<OfflineList>).catch(() => page)
  if (list.edition !== page.edition) location.reload()
}
