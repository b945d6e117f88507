import type { Nuxt } from 'nuxt/schema'
import type { Plugin, RolldownOptions } from 'rolldown'

/** Nitro's plugins for what Rolldown does by itself. */
const BUILT_IN = ['esbuild', 'node-resolve', 'commonjs', 'json']
const EXTENSIONS = ['.ts', '.mjs', '.js', '.json']

/** Bundles Nitro's renderer with Nitro's own plugins but on Rolldown, in half of Rollup's time. */
export function bundleWithRolldown(nuxt: Nuxt): void {
  nuxt.hook('nitro:init', ({ hooks }) => void hooks.hook('prerender:init', (renderer) => {
    renderer.hooks.hook('rollup:before', async ({ options }, config) => {
      const { build } = await import('rolldown')
      const { input, external, treeshake } = config as RolldownOptions
      const dir = options.output.serverDir
      await build({
        input,
        external,
        treeshake,
        platform: 'node',
        tsconfig: false,
        checks: { pluginTimings: false, ineffectiveDynamicImport: false },
        resolve: { extensions: EXTENSIONS, conditionNames: options.exportConditions, modules: ['node_modules', ...options.nodeModulesDirs] },
        plugins: (config.plugins as Plugin[]).filter(({ name }) => !BUILT_IN.includes(name)),
        output: { dir, cleanDir: true, entryFileNames: 'index.mjs', chunkFileNames: '[name]-[hash].mjs' },
      })
      // Nitro runs Rollup in any case.
      const nothing = { name: 'tableside:nothing', resolveId: (id: string) => id, load: () => 'export default 0' }
      Object.assign(config, { input: 'nothing', plugins: [nothing], output: { dir } })
    })
  }))
}
