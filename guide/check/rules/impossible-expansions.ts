import { findClash } from '../../merge/table.ts'
import type { Choice } from '../../merge/types.ts'
import type { Finding, Scope } from '../scope.ts'

const REASONS = {
  conflict: 'conflict. Remove the conflict',
  group: 'are in one group, of which only one can be on. Change a "group"',
  range: 'have no player count in common. Change "players"',
}

/** An expansion must fit on one table with all that it requires. */
export function* impossibleExpansions({ merged, expansions }: Scope): Iterable<Finding> {
  const impossible = new Set<string>()
  for (const choice of merged.expansions) {
    if (!findClash(merged, [], choice)) continue
    const followsFromAnother = choice.needs.some(name => impossible.has(name))
    impossible.add(choice.name)
    if (followsFromAnother) continue

    const members = merged.expansions.filter(other => other === choice || choice.needs.includes(other.name))
    const alone = (member: Choice): ReturnType<typeof findClash> =>
      findClash({ ...merged, expansions: [member] }, members.filter(other => other !== member), member)
    const { name, other, why } = members.toReversed().map(alone).find(Boolean)!
    yield {
      guide: expansions.get(choice.name)!,
      path: ['requiresExpansions'],
      message: `"${choice.name}" can never be on: it needs both "${name}" and "${other}", `
        + `which ${REASONS[why]} or a requirement.`,
    }
  }
}
