import { parseXml } from '@rgrove/parse-xml'
import { expect, it } from 'vitest'
import { writeSitemap } from '../../../guide/api/sitemap.ts'

const guides = [
  { name: 'orchard', locale: 'es', isIndexed: true },
  { name: 'orchard', locale: 'en', isIndexed: true, lastReviewed: '2026-03-25' },
  { game: 'orchard', name: 'bees', locale: 'en', isIndexed: true },
  { game: 'orchard', name: 'bees', locale: 'es', isIndexed: false },
  { game: 'orchard', name: 'house-rule', locale: 'en', isIndexed: false, lastReviewed: '2026-04-01' },
]
const sitemap = writeSitemap('https://example.org/g/', guides)
const entryOf = (path: string) => sitemap.split('\n').find(line => line.includes(`<loc>https://example.org/g/${path}</loc>`))!
const languagesOf = (path: string) =>
  [...entryOf(path).matchAll(/hreflang="(.*?)" href=".*?\/g\/(.*?)"/g)].map(([, ...link]) => link.join(' '))

it('lists the catalogues and the indexed guides, as well-formed XML', () => {
  expect(parseXml(sitemap).root?.name).toBe('urlset')
  expect([...sitemap.matchAll(/<loc>.*?\/g\/(.*?)</g)].map(([, path]) => path))
    .toEqual(['', 'en', 'en/orchard', 'en/orchard/bees', 'es', 'es/orchard'])
})

it('dates a page by its last review, or else by its game\'s', () => {
  expect(entryOf('en/orchard/bees')).toContain('<lastmod>2026-03-25</lastmod>')
  expect(entryOf('es/orchard')).not.toContain('lastmod')
})

it('links the listed versions of a page to each other', () => {
  expect(languagesOf('es/orchard')).toEqual(['en en/orchard', 'es es/orchard', 'x-default en/orchard'])
  expect(languagesOf('en/orchard/bees')).toEqual(['en en/orchard/bees', 'x-default en/orchard/bees'])
})

it('does not depend on the order of the guides', () => {
  expect(writeSitemap('https://example.org/g/', guides.toReversed())).toBe(sitemap)
})
