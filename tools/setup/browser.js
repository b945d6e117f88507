import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ASIDE, findCommand, findOnPath, run, versionOf } from './processes.js'

/** Without these, Chromium calls home while it runs. */
export const BROWSER_ARGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync']

/** @returns {Promise<string | undefined>} `CHROMIUM_PATH`, a Chromium or Chrome of this machine, or Playwright's own */
async function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`)
  if (chosen) return chosen

  const { chromium } = await import('@playwright/test')
  const candidates = [
    ...['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    process.env.PROGRAMFILES && join(process.env.PROGRAMFILES, 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ]
  // Ubuntu's "chromium-browser" may be only a note to install a snap. On Windows, asking for the version opens a window.
  return candidates.find(path => path && existsSync(path) && (process.platform === 'win32' || versionOf(path)))
}

async function installFromDebian() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return
  const options = { stdio: ASIDE, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  await run('apt-get', ['update', '-qq'], options)
  await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'], options)
}

async function installFromPlaywright() {
  const withLibraries = process.getuid?.() === 0 ? ['--with-deps'] : []
  const args = [findCommand('@playwright/test', 'playwright'), 'install', ...withLibraries, '--no-shell', 'chromium']
  await run(process.execPath, args, { stdio: ASIDE })
}

/** @returns {Promise<string>} the path of a Chromium, which is installed first where there is none */
export async function ensureBrowser() {
  let browser = await findBrowser()
  if (!browser) console.error('There is no browser for the tests. Installing Chromium…')
  for (const install of [installFromDebian, installFromPlaywright]) {
    if (browser) break
    await install()
    browser = await findBrowser()
  }
  if (!browser) throw new Error('Chromium could not be installed. Install it or Chrome, or name one in CHROMIUM_PATH.')
  return browser
}
