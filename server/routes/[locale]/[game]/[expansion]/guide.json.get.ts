import { createError, defineEventHandler, getRouterParam } from 'h3'
import { publishGuide } from '../../../../../guide/api/guide.ts'
import { requireFamily } from '../../../../utils/family.ts'
import { site, translateFor } from '../../../../utils/site.ts'

export default defineEventHandler(async (event) => {
  const family = await requireFamily(event)
  const expansion = family.expansions.find(({ name }) => name === getRouterParam(event, 'expansion'))
  if (!expansion) throw createError({ statusCode: 404 })
  return publishGuide(site.url, family, translateFor(family.game.locale), expansion)
})
