import { ensureDependencies, linkNode } from './dependencies.js'
import { ensureNode } from './node.js'
import { endWithNpm, putFirstOnPath, run } from './processes.js'

/**
 * Gets a new enough Node and, in a checkout, the dependencies. Where this Node is too old, it runs the same
 * command again on the new one.
 * @param {{ withDevTools: boolean }} needs
 * @returns {Promise<boolean>} whether this process is the one to go on
 */
export async function prepare({ withDevTools }) {
  endWithNpm()
  try {
    const node = await ensureNode()
    putFirstOnPath(node)
    await ensureDependencies(node, withDevTools)
    if (node === process.execPath) return true
    linkNode(node)
    process.exitCode = await run(node, process.argv.slice(1))
  }
  catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
  return false
}
