import { readAddress, tableAddress } from '../../../guide/offline/addresses.ts'
import { OFFLINE_PAGE } from '../../../guide/offline/names.ts'
import { editionsOf, findSaved } from '../saved.ts'
import type { Saved } from '../saved.ts'
import { fetchList, within } from './network.ts'
import { base } from './scope.ts'

/** How long a reader waits to hear whether the saved copy is current, and then for a newer page. */
const CHECK_MS = 1500
const PAGE_MS = 4000

const fetchPage = (request: Request): Promise<Response> => fetch(request, { cache: 'no-cache' })

/** A poor connection often delivers the headers and then stalls, so the page must have arrived whole. */
async function fetchWholePage(request: Request): Promise<Response | undefined> {
  const response = await fetchPage(request)
  await response.clone().blob()
  return response.status < 500 ? response : undefined
}

async function findOfflinePage(locale?: string): Promise<Response | undefined> {
  const all = (await findSaved(base)).map(saved => ({ ...saved, ...readAddress(base, saved.home) }))
  const holder = all.find(saved => saved.locale === locale) ?? all[0]
  return holder && caches.match(`${base}${holder.locale}/${OFFLINE_PAGE}`, { cacheName: holder.cacheName })
}

async function answerUnsaved(request: Request): Promise<Response> {
  const { locale, home } = readAddress(base, new URL(request.url).pathname)
  const fresh = fetchPage(request)
  // The installed app starts at the catalogue, which must not keep a reader from the saved games. Trying again waits.
  const isHurried = !home && request.referrer !== request.url
  return await (isHurried ? within(PAGE_MS, fresh) : fresh.catch(() => undefined)) ?? await findOfflinePage(locale) ?? fresh
}

async function findCopy({ home, others, cacheName }: Saved, page: string, query: string): Promise<Response | undefined> {
  const name = page.slice(1)
  return others.includes(name) ? Response.redirect(tableAddress(home, name, query)) : caches.match(home + page, { cacheName })
}

/** The saved copy while it is current or the site is out of reach, and otherwise the site's page. */
export async function answerPage(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url)
  const { home, page } = readAddress(base, pathname)
  const [saved] = home ? await editionsOf(home) : []
  const copy = saved && await findCopy(saved, page, search)
  if (!saved || !copy) return answerUnsaved(request)

  const list = await within(CHECK_MS, fetchList(saved.home))
  if (list === undefined || (list?.edition === saved.edition && copy.ok)) return copy
  return await within(PAGE_MS, fetchWholePage(request)) ?? copy
}
