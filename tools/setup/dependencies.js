import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { PACKAGE_ROOT, runNpm } from './processes.js'

/** npm never packs the lock file, so an installed copy has none, and has its dependencies already. */
const isCheckout = existsSync(join(PACKAGE_ROOT, 'package-lock.json')) && !/[\\/]node_modules[\\/]/.test(PACKAGE_ROOT)

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean, dev?: boolean, devOptional?: boolean }>} by path
 */
function readPackages(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).packages ?? {}
  }
  catch {
    return {}
  }
}

/**
 * Compares the lock file with the record that npm writes at the end of an install.
 * @param {string} root
 * @param {boolean} withDevTools
 */
export function isInstalled(root, withDevTools) {
  const installed = readPackages(join(root, 'node_modules/.package-lock.json'))
  return Object.entries(readPackages(join(root, 'package-lock.json')))
    .filter(([path, { optional, dev, devOptional }]) => path && !optional && (withDevTools || !(dev || devOptional)))
    .every(([path, { version }]) => installed[path]?.version === version)
}

/**
 * @param {string} node
 * @param {boolean} withDevTools
 */
export async function ensureDependencies(node, withDevTools) {
  if (!isCheckout || isInstalled(PACKAGE_ROOT, withDevTools)) return
  await withLock(join(PACKAGE_ROOT, '.tableside/install.lock'), async () => {
    if (isInstalled(PACKAGE_ROOT, withDevTools)) return
    console.error('Installing the dependencies…')
    // "npm ci" would first empty node_modules, perhaps under a running preview.
    const command = existsSync(join(PACKAGE_ROOT, 'node_modules/.package-lock.json')) ? ['install', '--no-save'] : ['ci']
    if (await runNpm(node, [...command, '--include=dev'], PACKAGE_ROOT)) {
      throw new Error('The dependencies could not be installed; npm says why above. Mend that, and run this again.')
    }
  })
}

/**
 * npm puts node_modules/.bin first on the path, so this link moves every script and `npx` to the fetched Node.
 * @param {string} node
 */
export function linkNode(node) {
  if (!isCheckout || process.platform === 'win32') return
  const link = join(PACKAGE_ROOT, 'node_modules/.bin/node')
  if (existsSync(link)) return
  try {
    rmSync(link, { force: true })
    symlinkSync(node, link)
  }
  catch {
    // Without it, a script only starts twice.
  }
}
