import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeFile } from './files.ts'
import { install } from './install.ts'
import { runMeasured } from './measure.ts'
import type { Usage } from './measure.ts'
import type { PeerPage } from './peer-pages.ts'

/** A documentation generator with its default theme and, since Tableside has search, its own search. */
export interface Peer {
  name: string
  packages: Record<string, string>
  config: Record<string, string>
  pages: string
  command: string[]
  site: string
  /** What a build leaves, which the next must not gain from. */
  leftovers: string[]
}

export const PEERS: Peer[] = [
  {
    name: 'Starlight',
    packages: { '@astrojs/starlight': '0.43.1', 'astro': '7.5.1' },
    config: {
      'astro.config.mjs': `import starlight from '@astrojs/starlight'
export default { site: 'https://example.org', integrations: [starlight({ title: 'Guides' })] }`,
      'src/content.config.ts': `import { defineCollection } from 'astro:content'
import { docsLoader } from '@astrojs/starlight/loaders'
import { docsSchema } from '@astrojs/starlight/schema'
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) }`,
    },
    pages: 'src/content/docs',
    command: ['node_modules/astro/bin/astro.mjs', 'build'],
    site: 'dist',
    leftovers: ['src', 'dist', '.astro', 'node_modules/.astro', 'node_modules/.vite'],
  },
  {
    name: 'VitePress',
    packages: { vitepress: '1.6.4' },
    config: {
      'docs/.vitepress/config.mjs': `export default { title: 'Guides', themeConfig: { search: { provider: 'local' } } }`,
    },
    pages: 'docs',
    command: ['node_modules/vitepress/bin/vitepress.js', 'build', 'docs'],
    site: 'docs/.vitepress/dist',
    leftovers: ['docs'],
  },
]

export const nameOf = ({ name, packages }: Peer): string => `${name} ${Object.values(packages)[0]}`

export async function buildPeer(peer: Peer, pages: PeerPage[], scratch: string): Promise<Usage & { site: string }> {
  const folder = join(scratch, peer.name.toLowerCase())
  await install(folder, peer.packages)
  for (const path of peer.leftovers) rmSync(join(folder, path), { recursive: true, force: true })
  for (const [path, text] of Object.entries(peer.config)) writeFile(join(folder, path), text)
  for (const { path, markdown } of pages) writeFile(join(folder, peer.pages, path, 'index.md'), markdown)
  return { site: join(folder, peer.site), ...runMeasured(peer.command, folder, { ASTRO_TELEMETRY_DISABLED: '1' }) }
}
