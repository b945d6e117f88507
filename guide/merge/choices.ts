import type { Expansion, Family } from '../../schemas/guide.ts'
import type { Choice, Choices } from './types.ts'

function byOrderThenName(a: Expansion, b: Expansion): number {
  if (a.order !== b.order) return (a.order ?? Infinity) - (b.order ?? Infinity)
  return a.name < b.name ? -1 : 1
}

/** By requirement, then `order`, then name. A cycle of requirements is the checker's to report. */
function rankExpansions(expansions: readonly Expansion[]): Expansion[] {
  const waiting = new Map(expansions.toSorted(byOrderThenName).map(expansion => [expansion.name, expansion]))
  const ranked: Expansion[] = []
  while (waiting.size) {
    const candidates = [...waiting.values()]
    const next = candidates.find(({ requiresExpansions }) => !requiresExpansions.some(name => waiting.has(name)))
      ?? candidates[0]!
    waiting.delete(next.name)
    ranked.push(next)
  }
  return ranked
}

function allRequirements(expansion: Expansion, byName: Map<string, Expansion>): string[] {
  const needs = new Set(expansion.requiresExpansions)
  for (const name of needs) byName.get(name)?.requiresExpansions.forEach(further => needs.add(further))
  return [...needs].filter(name => name !== expansion.name && byName.has(name))
}

export function listChoices({ game, expansions }: Family): Choices {
  const byName = new Map(expansions.map(expansion => [expansion.name, expansion]))
  const toChoice = (expansion: Expansion): Choice => {
    const { name, kind, conflicts, group, players, duration } = expansion
    const differs = players && (players.min !== game.players.min || players.max !== game.players.max)
    return {
      name,
      kind,
      title: expansion.shortTitle ?? expansion.title,
      needs: allRequirements(expansion, byName),
      conflicts,
      group,
      default: expansion.default || undefined,
      players: differs ? { min: players.min, max: players.max } : undefined,
      duration,
    }
  }
  return {
    players: { min: game.players.min, max: game.players.max },
    expansions: rankExpansions(expansions).map(toChoice),
  }
}
