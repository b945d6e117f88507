import { createError, queryCollection, useRoute } from '#imports'
import { loadFamily } from '../../guide/stage/rows.ts'
import type { LoadedFamily } from '../../guide/stage/rows.ts'

/** The family that the address names, or the 404 page. */
export async function useFamily(): Promise<LoadedFamily> {
  const { locale, game } = useRoute().params as Record<string, string>
  const family = await loadFamily(() => Promise.all([
    queryCollection('games').where('name', '=', game).where('locale', '=', locale).first(),
    queryCollection('expansions').where('game', '=', game).where('locale', '=', locale).all(),
  ]), import.meta.dev ? undefined : `${locale}/${game}`)
  if (!family) throw createError({ status: 404 })
  return family
}
