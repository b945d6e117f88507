import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { merge, toSkeleton } from '../../../guide/merge/merge.ts'
import { readPicks, writeQuery } from '../../../guide/merge/query.ts'
import { landingOf, select } from '../../../guide/merge/select.ts'
import { applies } from '../../../guide/merge/conditions.ts'
import type { Picks } from '../../../guide/merge/types.ts'
import type { Family } from '../../../schemas/guide.ts'
import { families, NAMES } from '../check/families.ts'

const picks = fc.record({
  with: fc.shuffledSubarray(NAMES),
  players: fc.option(fc.integer({ min: 2, max: 6 }), { nil: undefined }),
})
const holds = (test: (family: Family, picks: Picks & { with: string[] }) => void) =>
  fc.assert(fc.property(families, picks, test), { seed: 7, numRuns: 300 })

it('gives one guide whatever the order of picking, or of the files', () => holds((family, picks) => {
  const reversed = merge({ ...family, expansions: family.expansions.toReversed() })
  const [one, other] = [select(merge(family), picks), select(reversed, { ...picks, with: picks.with.toReversed() })]
  expect(other).toEqual(one)
  expect([...other.shown]).toEqual([...one.shown])
}))

it('gives the base game when no expansion is on', () => holds(({ game, expansions }) => {
  const merged = merge({ game, expansions: expansions.map(expansion => ({ ...expansion, default: false })) })
  const own = game.items.filter(item => applies(item, new Set(), 3)).map(({ id }) => id)
  const { shown, values } = select(merged, { players: 3 })
  expect([...shown]).toEqual(own)
  expect(values.get('goal')).toEqual([{ counts: [], figure: 1 }])
}))

it('loses and doubles no item', () => holds((family) => {
  const written = [family.game, ...family.expansions].flatMap(({ items }) => items).filter(item => !item.removes)
  expect(merge(family).entries.map(({ id }) => id).sort()).toEqual(written.map(({ id }) => id).sort())
}))

it('shows, replaces or removes each item of the table, and lands every id that is not removed', () => holds((family, picks) => {
  const merged = merge(family)
  const selection = select(merged, picks)
  const { shown, replaced, removed, table } = selection
  const isOnTable = (id: string): boolean => {
    const entry = merged.entries.find(other => other.id === id)!
    const target = entry.replaces ?? entry.amends
    return applies(entry, new Set(table.on), table.players!) && (!target || isOnTable(target))
  }
  for (const { id } of merged.entries) {
    const states = [shown, replaced, removed].filter(state => state.has(id)).length
    if (table.players) expect(states).toBe(isOnTable(id) ? 1 : 0)
    if (states && !removed.has(id)) expect(shown).toContain(landingOf(selection, id))
  }
}))

it('selects the same from the browser’s skeleton and from the table’s own address', () => holds((family, picks) => {
  const merged = merge(family)
  const selection = select(merged, picks)
  expect(select(JSON.parse(JSON.stringify(toSkeleton(merged))), picks)).toEqual(selection)
  const reread = select(merged, readPicks(new URLSearchParams(writeQuery(merged, selection.table))))
  expect(reread.table).toEqual({ ...selection.table, refused: [] })
}))
