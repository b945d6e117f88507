import type { Item } from '../../../schemas/item.ts'
import { describeCycle, findCycles } from '../cycles.ts'
import { at } from '../scope.ts'
import type { Finding, Scope } from '../scope.ts'

const KEYS = ['replaces', 'amends', 'after', 'before'] as const
const keyOf = (item: Item): typeof KEYS[number] | undefined => KEYS.find(key => item[key] !== undefined)

/** A change takes its place from its target, so following targets must end at an item that has its own. */
export function* overlayCycles({ byId }: Scope): Iterable<Finding> {
  const targetsOf = (id: string): string[] => {
    const { item } = byId.get(id)!
    const key = keyOf(item)
    return key ? [item[key]!] : []
  }
  for (const cycle of findCycles(byId.keys(), targetsOf)) {
    const written = byId.get(cycle[0]!)!
    const key = keyOf(written.item)!
    const fault = cycle.length === 1
      ? `"${key}" names this item itself, "${cycle[0]}".`
      : `These items are placed by each other in a cycle: ${describeCycle(cycle)}.`
    yield { ...at(written, key), message: `${fault} Name an item that is already in the guide.` }
  }
}
