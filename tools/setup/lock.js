import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** @param {string} file */
function isAbandoned(file) {
  try {
    const owner = Number(readFileSync(file, 'utf8'))
    // An empty file is still being written, unless it has been empty for a while.
    if (!owner) return Date.now() - statSync(file).mtimeMs > 5000
    // In a container, each run may get the id of the one before.
    if (owner === process.pid) return true
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0)
    return false
  }
  catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH'
  }
}

/**
 * Does `work` while no other process holds the lock `file`. A lock whose process has ended is taken over.
 * @template T
 * @param {string} file
 * @param {() => Promise<T>} work
 * @returns {Promise<T>} what `work` gives
 */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true })
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(file, String(process.pid), { flag: 'wx' })
      break
    }
    catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error
      if (isAbandoned(file)) rmSync(file, { force: true })
      else await setTimeout(200)
      if (tries === 5) console.error(`Waiting for another Tableside command to finish. If there is none, delete ${file}`)
    }
  }
  try {
    return await work()
  }
  finally {
    rmSync(file, { force: true })
  }
}
