import * as fc from 'fast-check'
import { countsIn } from '../../../guide/merge/conditions.ts'
import { select } from '../../../guide/merge/select.ts'
import type { Merged, Selection } from '../../../guide/merge/types.ts'
import type { Expansion, Family } from '../../../schemas/guide.ts'
import type { Item } from '../../../schemas/item.ts'

export const NAMES = ['a', 'b', 'c', 'd', 'e']

const rarely = <T>(value: fc.Arbitrary<T>, weight = 3) => fc.oneof({ arbitrary: fc.constant(undefined), weight }, value)
const names = fc.subarray(NAMES, { minLength: 1, maxLength: 2 })
const when = rarely(fc.record({
  players: rarely(fc.subarray([2, 3, 4, 5], { minLength: 1 })),
  with: rarely(names),
  withAny: rarely(names),
  without: rarely(names),
}), 2)
const pick = fc.noBias(fc.nat(999))
const draft = fc.record({
  key: fc.constantFrom('new', 'replaces', 'replaces', 'replaces', 'amends', 'removes'),
  target: pick,
  see: rarely(fc.array(pick, { minLength: 1, maxLength: 2 }), 1),
  hasCheck: fc.boolean(),
  when,
})
const valueCase = fc.oneof(fc.record({ set: fc.integer({ min: 1, max: 3 }), when }), fc.record({ add: fc.integer({ min: 1, max: 2 }), when }))
const box = fc.record({
  requires: rarely(names, 1),
  conflict: rarely(fc.constantFrom(...NAMES), 5),
  group: rarely(fc.constantFrom('x', 'y'), 2),
  isDefault: rarely(fc.constant(true)),
  players: rarely(fc.constantFrom({ min: 2, max: 2 }, { min: 3, max: 5 }, { min: 5, max: 6 })),
  keeps: rarely(pick, 2),
  cases: fc.array(valueCase, { maxLength: 2 }),
  drafts: fc.array(draft, { minLength: 1, maxLength: 3 }),
})

const CHECK = { question: 'Which?', options: ['a', 'b'], answer: 0, explanation: 'So.' }
const facts = (name: string) => ({ name, locale: 'en', language: 'en', file: `${name}.md`, title: name, summary: name })

/** A game with five expansions that use every way to bear on each other. Targets always exist, with no cycle. */
export const families: fc.Arbitrary<Family> = fc.tuple(fc.array(draft, { minLength: 3, maxLength: 3 }), fc.array(box, { minLength: 5, maxLength: 5 }))
  .map(([own, boxes]) => {
    const ids: string[] = []
    const toItems = (drafts: typeof own, from?: string) => drafts.map(({ key, target, see, hasCheck, when }, index): Item => {
      const id = `${from ?? 'game'}-${index}`
      const targetId = ids[target % ids.length]!
      if (from && key === 'removes') return { id, list: 'rules', text: '', removes: [targetId], when }
      ids.push(id)
      const overlay = from && key !== 'new' ? { [key]: targetId } : {}
      return { id, list: 'rules', text: id, when, see: see?.map(String), check: hasCheck ? CHECK : undefined, ...overlay }
    })
    const game = { ...facts('game'), players: { min: 2, max: 4 }, duration: { min: 1, max: 2 }, values: { goal: [{ set: 1 }] }, items: toItems(own) }
    const expansions = boxes.map(({ requires = [], conflict, group, isDefault, players, keeps, cases, drafts }, index): Expansion => ({
      ...facts(NAMES[index]!),
      game: 'game',
      kind: 'module',
      official: true,
      requires: [],
      requiresExpansions: requires.filter(name => name < NAMES[index]!),
      conflicts: conflict && conflict !== NAMES[index] ? [{ name: conflict }] : [],
      group,
      default: !!isDefault,
      players,
      values: cases.length ? { goal: cases } : {},
      items: toItems(drafts, NAMES[index]),
      keeps: keeps === undefined ? [] : [ids[keeps % ids.length]!],
    }))
    // Any item may rest on any other, so rings of `see` arise too.
    for (const item of [game, ...expansions].flatMap(({ items }) => items)) item.see &&= item.see.map(at => ids[Number(at) % ids.length]!)
    return { game, expansions }
  })

/** What a reader gets for every choice of expansions and count. */
export function tryEveryTable(merged: Merged): Selection[] {
  const subsets = NAMES.reduce<string[][]>((found, name) => [...found, ...found.map(subset => [...subset, name])], [[]])
  const selections = subsets.flatMap(picked => countsIn({ min: 2, max: 6 }).map(players => select(merged, { with: picked, players })))
  const seated = selections.filter(({ table }) => table.players !== undefined)
  return [...new Map(seated.map(selection => [`${selection.table.on} ${selection.table.players}`, selection])).values()]
}
