import { defineEventHandler } from 'h3'
import { buildSearchData } from '../../../../guide/search/data.ts'
import { requireFamily } from '../../../utils/family.ts'

export default defineEventHandler(async event => buildSearchData((await requireFamily(event)).merged))
