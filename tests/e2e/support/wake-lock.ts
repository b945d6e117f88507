import type { Page } from '@playwright/test'

/** A headless browser has no screen to keep on, so this stands in for it. It gives a way to ask whether a lock is held. */
export async function watchWakeLock(page: Page) {
  await page.addInitScript(() => {
    const hold = (isHeld: boolean) => document.documentElement.toggleAttribute('data-awake', isHeld)
    Object.defineProperty(navigator, 'wakeLock', { value: { request: async () => hold(true) && { release: async () => hold(false) } } })
  })
  return () => page.evaluate(() => document.documentElement.hasAttribute('data-awake'))
}
