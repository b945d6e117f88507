import { NavigationRoute, registerRoute, setCatchHandler } from 'workbox-routing'
import { readAddress, readAsset } from '../../../guide/offline/addresses.ts'
import { cacheName, SAVED_WIDTH } from '../../../guide/offline/names.ts'
import { ASSETS, SEARCH_INDEX } from '../../../guide/view/addresses.ts'
import type { SaveRequest } from '../messages.ts'
import { within } from './network.ts'
import { answerPage } from './pages.ts'
import { saveGame } from './save.ts'
import { base, worker } from './scope.ts'

/**
 * The service worker. It names no file of any release, so it can take over open pages at once. Workbox's precaching
 * and strategies are not used: they keep one list for the whole site, or each file by itself, and we swap whole games.
 */

/** How long an enlarged picture may take before the saved size stands in. */
const PICTURE_MS = 2000

registerRoute(({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(`${base}${ASSETS}/`), async ({ request, url }) => {
  const { key, width } = readAsset(url.pathname)
  const copy = await caches.match(key)
  if (!copy) return fetch(request)
  const larger = width > SAVED_WIDTH ? await within(PICTURE_MS, fetch(request)) : undefined
  return larger?.ok ? larger : copy
})

registerRoute(({ sameOrigin, url }) => sameOrigin && url.pathname.endsWith(`/${SEARCH_INDEX}`), async ({ request, url }) => {
  const name = cacheName(readAddress(base, url.pathname).home!, url.searchParams.get('edition') ?? '')
  return await caches.match(url.pathname, { cacheName: name }) ?? fetch(request)
})

registerRoute(new NavigationRoute(({ request }) => answerPage(request)))

// Should storage fail, the site still works with a connection.
setCatchHandler(({ request }) => fetch(request))

worker.addEventListener('install', () => void worker.skipWaiting())
worker.addEventListener('activate', event => event.waitUntil(worker.clients.claim()))
worker.addEventListener('message', (event) => {
  event.waitUntil(saveGame(event.data as SaveRequest).catch(() => ({})).then(reply => event.ports[0]!.postMessage(reply)))
})
