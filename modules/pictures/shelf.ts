import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

type Bytes = string | Uint8Array

/** Files named by a hash of what they are made from. One that is on the shelf already is never made again. */
export interface Shelf {
  folder: string
  put: (name: string, make: () => Bytes | Promise<Bytes>) => void
  /** Starts on what was put, without waiting. `finish` reports a failure. */
  start: () => void
  /** Waits until all that was put is written. */
  finish: () => Promise<void>
  /** Copies what this build has put, and nothing left by earlier ones. */
  copyTo: (folder: string) => void
}

export function hashOf(bytes: Bytes): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16)
}

/** More than this at once only adds memory: the encoders have threads of their own. */
const WORKERS = 4

export function openShelf(folder: string): Shelf {
  mkdirSync(folder, { recursive: true })
  const used = new Set<string>()
  const waiting: [string, () => Bytes | Promise<Bytes>][] = []

  async function work(): Promise<void> {
    for (let job = waiting.pop(); job; job = waiting.pop()) {
      const [name, make] = job
      // Builds share the shelf, so a file appears whole or not at all.
      const draft = join(folder, `${name}.${process.pid}.draft`)
      try {
        writeFileSync(draft, await make())
      }
      catch (error) {
        used.delete(name)
        throw error
      }
      renameSync(draft, join(folder, name))
    }
  }

  const running: Promise<unknown>[] = []
  function start(): void {
    const workers = Promise.all(Array.from({ length: WORKERS }, work))
    workers.catch(() => {})
    running.push(workers)
  }

  return {
    folder,
    put(name, make) {
      if (!used.has(name) && !existsSync(join(folder, name))) waiting.push([name, make])
      used.add(name)
    },
    start,
    async finish() {
      start()
      await Promise.all(running.splice(0))
    },
    copyTo(target) {
      mkdirSync(target, { recursive: true })
      for (const name of used) copyFileSync(join(folder, name), join(target, name))
    },
  }
}
