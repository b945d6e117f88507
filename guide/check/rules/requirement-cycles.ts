import { describeCycle, findCycles } from '../cycles.ts'
import type { Finding, Scope } from '../scope.ts'

/** An expansion wins over those that it requires, which decides nothing in a cycle. */
export function* requirementCycles({ expansions }: Scope): Iterable<Finding> {
  for (const cycle of findCycles(expansions.keys(), name => expansions.get(name)!.requiresExpansions)) {
    const guide = expansions.get(cycle[0]!)!
    const path = ['requiresExpansions', guide.requiresExpansions.indexOf(cycle[1] ?? guide.name)]
    const message = `"requiresExpansions" goes round in a cycle: ${describeCycle(cycle)}. Remove one of these requirements.`
    yield { guide, path, message }
  }
}
