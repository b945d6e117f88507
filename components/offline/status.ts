import { cacheName, contentOf, OFFLINE_LIST, WORKER } from '../../guide/offline/names.ts'
import { page, t } from '../site/page.ts'
import { one, setText } from '../ui/dom.ts'
import { reloadIfOutdated } from './edition.ts'
import type { SaveReply, SaveRequest } from './messages.ts'

type State = 'save' | 'saving' | 'ready' | 'failed' | 'updated'

const ACTIONS = { save: 'offline.save', failed: 'offline.retry', updated: 'offline.reload' } as const
/** A page that is never idle is still saved. */
const IDLE_MS = 3000

const { base, home, edition } = page
let state: State | undefined

function show(next: State): void {
  const row = one('[data-offline]')
  const button = one('button', row)
  const action = ACTIONS[next as keyof typeof ACTIONS]
  row.dataset.offline = state = next
  setText(one('p', row), next === 'save' ? '' : t(`offline.${next}`))
  button.hidden = !action
  if (action) setText(button, t(action))
  button.onclick = next === 'updated' ? () => location.reload() : save
}

async function askWorker(): Promise<SaveReply> {
  await navigator.serviceWorker.register(base + WORKER).catch((error: Error) => {
    // With no connection the worker cannot be checked for an update, but it is there.
    if (!navigator.serviceWorker.controller) throw error
  })
  const { active } = await navigator.serviceWorker.ready
  const { port1, port2 } = new MessageChannel()
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  active!.postMessage({ home, edition, bytes: visit?.encodedBodySize ?? 0 } satisfies SaveRequest, [port2])
  return new Promise(resolve => port1.onmessage = ({ data }) => resolve(data))
}

async function save(): Promise<void> {
  if (state !== 'ready' && state !== 'updated') show('saving')
  const { saved, published } = await askWorker().catch((): SaveReply => ({}))
  if (published && contentOf(published) !== contentOf(edition)) show('updated')
  else if (state !== 'updated') show(saved && (saved === edition || saved === published) ? 'ready' : 'failed')
}

async function start(): Promise<void> {
  const { connection } = navigator as { connection?: { saveData: boolean } }
  // Having asked once, the reader wants the copy kept right.
  const wasAsked = (await caches.keys()).some(name => name.startsWith(cacheName(home)))
  if (await caches.match(`${home}/${OFFLINE_LIST}`, { cacheName: cacheName(home, edition) })) show('ready')
  if (connection?.saveData && !wasAsked) show('save')
  else await save()
}

/** Saves the game once the page is idle, and checks it again whenever the reader or the connection comes back. */
export function handleOffline(): void {
  if (!edition) return
  addEventListener('vite:preloadError', reloadIfOutdated)
  // Only over HTTPS or on this machine.
  if (!navigator.serviceWorker) return
  const check = (): void => {
    if (!document.hidden && state && state !== 'save') void save()
  }
  // Where storage is blocked, there is nothing to offer.
  const begin = (): void => void start().catch(() => {})
  addEventListener('load', () => 'requestIdleCallback' in globalThis ? requestIdleCallback(begin, { timeout: IDLE_MS }) : setTimeout(begin, IDLE_MS / 3))
  addEventListener('online', check)
  document.addEventListener('visibilitychange', check)
}
