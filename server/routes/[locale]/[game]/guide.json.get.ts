import { defineEventHandler } from 'h3'
import { publishGuide } from '../../../../guide/api/guide.ts'
import { requireFamily } from '../../../utils/family.ts'
import { site, translateFor } from '../../../utils/site.ts'

export default defineEventHandler(async (event) => {
  const family = await requireFamily(event)
  return publishGuide(site.url, family, translateFor(family.game.locale))
})
