import { defineEventHandler, setResponseHeader } from 'h3'
import { site } from '../utils/site.ts'

/** Nothing is barred: a crawler must fetch a page to learn that it is `noindex`. */
export default defineEventHandler((event) => {
  setResponseHeader(event, 'content-type', 'text/plain; charset=utf-8')
  return `User-agent: *\nAllow: /\n\nSitemap: ${site.url}sitemap.xml\n`
})
