import type { Range } from '../../schemas/guide.ts'
import { covers } from './conditions.ts'
import type { Choice, Choices, Picks, Refusal, Table } from './types.ts'

type Clash = Extract<Refusal, { other: string }>

function clashBetween(choice: Choice, other: Choice): Omit<Clash, 'name'> | undefined {
  const declared = [
    ...choice.conflicts.filter(({ name }) => name === other.name),
    ...other.conflicts.filter(({ name }) => name === choice.name),
  ]
  if (declared.length) return { why: 'conflict', other: other.name, reason: declared.find(({ reason }) => reason)?.reason }
  if (choice.group && choice.group === other.group) return { why: 'group', other: other.name }
  const [a, b] = [choice.players, other.players]
  if (a && b && (a.max < b.min || b.max < a.min)) return { why: 'range', other: other.name }
  return undefined
}

function withNeeds(choices: Choices, choice: Choice): Choice[] {
  return choices.expansions.filter(other => other === choice || choice.needs.includes(other.name))
}

/** Why `choice`, with all that it requires, cannot join `on`; nothing if it can. */
export function findClash(choices: Choices, on: readonly Choice[], choice: Choice): Clash | undefined {
  const present = [...on]
  for (const added of withNeeds(choices, choice)) {
    if (present.includes(added)) continue
    for (const other of present) {
      const clash = clashBetween(added, other)
      if (clash) return { ...clash, name: choice.name }
    }
    present.push(added)
  }
  return undefined
}

function rangeOf(choices: Choices, on: readonly Choice[]): Range {
  const ranges = on.flatMap(choice => choice.players ?? [])
  if (!ranges.length) return choices.players
  return { min: Math.max(...ranges.map(range => range.min)), max: Math.min(...ranges.map(range => range.max)) }
}

/** The one expansion that makes room for this many players. Where it would be a guess between several, none. */
function findCover(choices: Choices, players: number): Choice | undefined {
  const covering = choices.expansions.filter(choice => choice.players && covers(choice.players, players))
  const simplest = covering.filter(choice => !covering.some(other => choice.needs.includes(other.name)))
  const preferred = simplest.length > 1 ? simplest.filter(choice => choice.kind === 'extension') : simplest
  return preferred.length === 1 ? preferred[0] : undefined
}

/** Turns picks into a table that can exist. Picks are weighed in the guide's order, never in the reader's. */
export function resolveTable(choices: Choices, picks: Picks): Table {
  const wanted = new Set(picks.with)
  const refused: Refusal[] = [...wanted].sort()
    .filter(name => !choices.expansions.some(choice => choice.name === name))
    .map(name => ({ why: 'unknown', name }))
  let on: Choice[] = []
  const joined = (choice: Choice): Choice[] => [...new Set([...on, ...withNeeds(choices, choice)])]
  const turnOn = (choice: Choice): void => {
    const clash = findClash(choices, on, choice)
    if (clash) refused.push(clash)
    else on = joined(choice)
  }

  choices.expansions.filter(choice => wanted.has(choice.name)).forEach(turnOn)

  let { players } = picks
  const seats = (table: Choice[]): boolean => players === undefined
    || (Number.isInteger(players) && covers(rangeOf(choices, table), players))
  if (players !== undefined && !seats(on)) {
    const cover = findCover(choices, players)
    if (cover && !wanted.has(cover.name) && seats(withNeeds(choices, cover))) {
      if (findClash(choices, on, cover) || seats(joined(cover))) turnOn(cover)
    }
    if (!seats(on)) {
      refused.push({ why: 'players', players })
      players = undefined
    }
  }

  for (const choice of choices.expansions) {
    const isDue = choice.default && choice.needs.every(name => on.some(other => other.name === name))
    if (isDue && !findClash(choices, on, choice) && seats(joined(choice))) on = joined(choice)
  }

  const names = choices.expansions.filter(choice => on.includes(choice)).map(choice => choice.name)
  return { on: names, players, range: rangeOf(choices, on), refused }
}
