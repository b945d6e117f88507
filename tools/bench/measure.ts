import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../setup/processes.js'

export interface Usage {
  seconds: number
  /** In bytes: the sum of the peaks of the command's Node processes. */
  memory: number
  output: string
}

type Environment = Record<string, string>

/** Runs a script in a new Node process, as a user would, and fails unless it ends with `status`. */
export function runMeasured(args: string[], cwd: string, environment: Environment = {}, status = 0): Usage {
  const usageFile = join(cwd, '.usage')
  writeFileSync(usageFile, '')
  const NODE_OPTIONS = `--import=${new URL('report-usage.js', import.meta.url)}`
  const env = { ...process.env, ...environment, NODE_OPTIONS, BENCH_USAGE_FILE: usageFile }

  console.error(`Running ${args.slice(1).join(' ')} in ${cwd}`)
  const started = performance.now()
  const result = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity })
  const seconds = (performance.now() - started) / 1000
  const output = result.stdout + result.stderr
  if (result.status !== status) {
    throw new Error(`${args.join(' ')} ended with ${result.status ?? result.signal}, not ${status}:\n${output.slice(-2000)}`)
  }
  return { seconds, memory: sum(readFileSync(usageFile, 'utf8').split('\n').map(Number)), output }
}

export function runTableside(args: string[], cwd: string, environment: Environment = {}, status = 0): Usage {
  const settings = { CONTENT_DIR: 'content', SITE_URL: 'https://example.org/', ...environment }
  return runMeasured([join(PACKAGE_ROOT, 'tools/tableside.js'), ...args], cwd, settings, status)
}

export function sum(figures: number[]): number {
  return figures.reduce((total, figure) => total + figure, 0)
}

export function median(figures: number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)]!
}
