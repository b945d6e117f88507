/** The little that we use of a service worker's globals. TypeScript cannot load their types beside a page's. */

export interface WorkerEvent extends MessageEvent {
  waitUntil: (work: Promise<unknown>) => void
  /** These two are a `fetch` event's. */
  request: Request
  respondWith: (response: Promise<Response>) => void
}

interface WorkerScope {
  registration: ServiceWorkerRegistration
  skipWaiting: () => Promise<void>
  clients: {
    claim: () => Promise<void>
    matchAll: (options: { includeUncontrolled: boolean }) => Promise<{ url: string }[]>
  }
  addEventListener: (type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void) => void
}

export const worker = self as unknown as WorkerScope

/** The site's base path. */
export const base = new URL(worker.registration.scope).pathname
