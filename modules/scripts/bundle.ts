import { fileURLToPath } from 'node:url'
import type { Nuxt } from 'nuxt/schema'
import { build } from 'vite'
import type { Rolldown } from 'vite'
import { ASSETS } from '../../guide/view/addresses.ts'
import { ENTRIES } from '../../guide/view/site.ts'
import type { Site } from '../../guide/view/site.ts'
import type { Shelf } from '../pictures/shelf.ts'

const sourceOf = (name: string): string => fileURLToPath(new URL(`../../components/entries/${name}.ts`, import.meta.url))

async function bundle(shelf: Shelf): Promise<Site['scripts']> {
  const { output } = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    base: './',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        tsconfig: false,
        input: Object.fromEntries(ENTRIES.map(name => [name, sourceOf(name)])),
        output: { entryFileNames: '[name]-[hash].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  }) as Rolldown.RolldownOutput
  const chunks = output.filter(file => file.type === 'chunk')
  for (const { fileName, code } of chunks) shelf.put(fileName, () => code)

  return Object.fromEntries(chunks.filter(({ isEntry }) => isEntry).map(({ name, fileName }) => {
    const files = new Set([fileName])
    for (const file of files) chunks.find(chunk => chunk.fileName === file)!.imports.forEach(imported => files.add(imported))
    return [name, [...files].map(file => `${ASSETS}/${file}`)]
  }))
}

/** The browser's scripts. They are bundled apart from Nuxt, none of whose own code reaches the browser. */
export async function provideScripts(nuxt: Nuxt, shelf: Shelf): Promise<Site['scripts']> {
  if (!nuxt.options.dev) return bundle(shelf)
  const served = (name: string): string =>
    `${nuxt.options.app.buildAssetsDir}@fs/${sourceOf(name).replaceAll('\\', '/').replace(/^\//, '')}`.slice(1)
  return Object.fromEntries(ENTRIES.map(name => [name, [served(name), served('preview')]]))
}
