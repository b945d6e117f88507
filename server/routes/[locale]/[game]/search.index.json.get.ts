import { defineEventHandler } from 'h3'
import { buildSearchData } from '../../../../guide/search/data.ts'
import { requireFamily } from '../../../utils/family.ts'

export default defineEventHandler(async (event) => {
  const { game, merged } = await requireFamily(event)
  return { edition: game.edition, ...buildSearchData(merged) }
})
