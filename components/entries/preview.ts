/** On the dev server only: shows an edit as soon as the server has it. */

// A built site may have been served at this address, and its service worker would answer with saved pages.
void navigator.serviceWorker?.getRegistration().then(registration => registration?.unregister())

let shown = Number(document.documentElement.dataset.revision)

import.meta.hot?.on('tableside:revision', (revision: number) => {
  if (revision === shown) return
  shown = revision
  location.reload()
})
// An edit may have been saved while this page was loading.
import.meta.hot?.send('tableside:ask')

// No component runs in the browser, so a changed one needs the page again.
import.meta.hot?.on('vite:afterUpdate', () => location.reload())
