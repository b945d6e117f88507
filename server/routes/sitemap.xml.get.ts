import { queryCollection } from '@nuxt/content/server'
import { defineEventHandler, setResponseHeader } from 'h3'
import { SITEMAP_COLUMNS, writeSitemap } from '../../guide/api/sitemap.ts'
import type { SitemapGuide } from '../../guide/api/sitemap.ts'
import { fromRow } from '../../guide/stage/rows.ts'
import { site } from '../utils/site.ts'

export default defineEventHandler(async (event) => {
  const games = await queryCollection(event, 'games').select(...SITEMAP_COLUMNS).all()
  const expansions = await queryCollection(event, 'expansions').select(...SITEMAP_COLUMNS, 'game').all()
  setResponseHeader(event, 'content-type', 'application/xml; charset=utf-8')
  return writeSitemap(site.url, [...games, ...expansions].map(fromRow<SitemapGuide>))
})
