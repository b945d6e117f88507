import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Nuxt } from 'nuxt/schema'
import { startThread } from '../threads/thread.ts'
import type { RenderInput } from './render.thread.ts'

/** Each thread holds a renderer of its own, of about 200 MB. */
const MOST_THREADS = 4

async function renderInThread(input: RenderInput, waiting: string[][]): Promise<void> {
  const thread = startThread(new URL('render.thread.ts', import.meta.url), input)
  try {
    for (let routes = waiting.pop(); routes; routes = waiting.pop()) {
      thread.send(routes)
      await thread.receive()
    }
  }
  finally {
    // After a failure, this stops the other threads too.
    waiting.length = 0
    await thread.stop()
  }
}

/**
 * Prerenders the games' routes with Nitro's renderer on every core, where Nitro itself would use one.
 * A family's routes stay together, since they share its queries and its merge.
 */
export function renderFamilies(nuxt: Nuxt, families: string[][]): void {
  // The largest is taken first, so that no thread is left with it at the end.
  const waiting = families.toSorted((a, b) => a.length - b.length)
  nuxt.hook('close', () => void (waiting.length = 0))
  nuxt.hook('nitro:init', ({ hooks, options }) => {
    let rendering: Promise<unknown> | undefined
    hooks.hook('prerender:init', renderer => void renderer.hooks.hook('compiled', () => {
      const entry = pathToFileURL(join(renderer.options.output.serverDir, 'index.mjs')).href
      const input = { entry, outDir: options.output.publicDir, basePath: options.baseURL, games: waiting.length }
      const length = Math.min(availableParallelism(), MOST_THREADS, waiting.length)
      rendering = Promise.all(Array.from({ length }, () => renderInThread(input, waiting)))
      // A failure is reported once Nitro is done with the other routes.
      rendering.catch(() => {})
    }))
    hooks.hook('prerender:done', async () => void await rendering)
  })
}
