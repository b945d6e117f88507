import { queryCollection } from '@nuxt/content/server'
import { createError, getRouterParams } from 'h3'
import type { H3Event } from 'h3'
import { loadFamily } from '../../guide/stage/rows.ts'
import type { LoadedFamily } from '../../guide/stage/rows.ts'

/** The family that a route's `locale` and `game` name. */
export async function requireFamily(event: H3Event): Promise<LoadedFamily> {
  const { locale = '', game = '' } = getRouterParams(event)
  const family = await loadFamily(() => Promise.all([
    queryCollection(event, 'games').where('name', '=', game).where('locale', '=', locale).first(),
    queryCollection(event, 'expansions').where('game', '=', game).where('locale', '=', locale).all(),
  ]), import.meta.dev ? undefined : `${locale}/${game}`)
  if (!family) throw createError({ statusCode: 404 })
  return family
}
