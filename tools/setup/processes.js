import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PACKAGE_ROOT = dirname(dirname(dirname(fileURLToPath(import.meta.url))))

/** Set-up speaks on standard error, so that standard output holds only what the command was asked for. */
export const ASIDE = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2])

/**
 * Runs a program to its end, passing on the signals that would end this one.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit code; 127 where it could not start
 */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options })
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal)
  signals.forEach(signal => process.on(signal, forward))
  return new Promise((resolve) => {
    child.on('error', () => resolve(127))
    child.on('close', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)))
  }).finally(() => signals.forEach(signal => process.off(signal, forward)))
}

/**
 * Runs the npm that started this process, or else the one on the path.
 * @param {string} node
 * @param {string[]} args
 * @param {string} cwd
 */
export function runNpm(node, args, cwd) {
  // "npm run -s" would otherwise hide why an install failed.
  const words = [...args, '--no-audit', '--no-fund', '--loglevel=error']
  const script = process.env.npm_execpath
  return script?.endsWith('npm-cli.js')
    ? run(node, [script, ...words], { cwd, stdio: ASIDE })
    : run('npm', words, { cwd, stdio: ASIDE, shell: process.platform === 'win32' })
}

/**
 * What a program prints for `--version`, or nothing if it does not run.
 * @param {string} program
 */
export function versionOf(program) {
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8', timeout: 30_000 })
  return status === 0 ? stdout.trim() : undefined
}

/** @param {string} name */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map(folder => join(folder, file)).find(path => existsSync(path))
}

/**
 * Programs that start `node` by name then get this one.
 * @param {string} node
 */
export function putFirstOnPath(node) {
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`
}

/**
 * The script behind a dependency's command, wherever the package manager has put it.
 * @param {string} dependency
 * @param {string} command
 * @returns {string} an absolute path
 */
export function findCommand(dependency, command = dependency) {
  const manifest = createRequire(import.meta.url).resolve(`${dependency}/package.json`)
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'))
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[command])
}

/** npm starts a script through a shell that passes no signal on, so stopping npm would leave a server holding its port. */
export function endWithNpm() {
  if (!/^(?:node tools\/(?:tableside|task)\.js|["']?tableside["']?$)/.test(process.env.npm_lifecycle_script ?? '')) return
  const shell = process.ppid
  setInterval(() => process.ppid === shell || process.kill(process.pid), 500).unref()
}
