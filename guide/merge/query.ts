import { resolveTable } from './table.ts'
import type { Choices, Picks, Table } from './types.ts'

/**
 * Reads `?with=a,b&players=5`. The picker's form sends `with` once a box, and `with.<group>` for each
 * group, since radio buttons need a name of their own.
 */
export function readPicks(query: URLSearchParams): Picks {
  const names = [...query].filter(([key]) => /^with(?:\.|$)/.test(key)).flatMap(([, value]) => splitNames(value))
  const players = query.get('players')?.trim()
  return { with: names, players: players ? Number(players) : undefined }
}

export function splitNames(list: string): string[] {
  return list.toLowerCase().split(/[\s,]+/).filter(Boolean)
}

/** The query that stands for a table, or '' for the game alone. Defaults stay out where they follow by themselves. */
export function writeQuery(choices: Choices, { on, players }: Pick<Table, 'on' | 'players'>): string {
  const chosen = on.filter(name => !choices.expansions.some(choice => choice.name === name && choice.default))
  const implied = resolveTable(choices, { with: chosen, players })
  const names = `${implied.on}` === `${on}` && !implied.refused.length ? chosen : on
  const parts = [names.length && `with=${names.join(',')}`, players && `players=${players}`].filter(Boolean)
  return parts.length ? `?${parts.join('&')}` : ''
}
