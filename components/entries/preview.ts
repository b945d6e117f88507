/** On the dev server only: shows an edit as soon as the server has it. */

const RETRY_MS = 100
const PATIENCE_MS = 10_000

// A built site may have been served at this address, and its service worker would answer with saved pages.
void navigator.serviceWorker?.getRegistration().then(registration => registration?.unregister())

const fetchPage = (): Promise<string> => fetch(location.href, { headers: { accept: 'text/html' } }).then(page => page.text())
const shown = fetchPage()
let giveUpAt = 0

// Nuxt Content takes a changed guide in a moment after the reader has, and does not say when.
async function reloadOnceChanged(): Promise<void> {
  if (await fetchPage() !== await shown) location.reload()
  else if (Date.now() < giveUpAt) setTimeout(reloadOnceChanged, RETRY_MS)
}

import.meta.hot?.on('tableside:change', () => {
  const isWaiting = Date.now() < giveUpAt
  giveUpAt = Date.now() + PATIENCE_MS
  if (!isWaiting) void reloadOnceChanged()
})

// No component runs in the browser, so a changed one needs the page again.
import.meta.hot?.on('vite:afterUpdate', () => location.reload())
