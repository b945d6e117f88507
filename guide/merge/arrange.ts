import { LISTS } from '../../schemas/choices.ts'
import type { Entry } from './types.ts'

/** New items in reading order: each stands beside its `after` or `before` target, or else at the end. */
function placeNewItems(items: Entry[], anchorOf: (item: Entry) => Entry | undefined): Entry[] {
  const beside = Map.groupBy(items, anchorOf)
  const reached = new Set<Entry>()
  const ordered: Entry[] = []
  // Items that are only placed beside each other have no place in the list, so they start at its end.
  for (const start of [...beside.get(undefined) ?? [], ...items]) {
    // A stack, since a long chain of `after` would overflow recursion.
    const stack = [{ item: start, isOpened: false }]
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { item, isOpened } = next
      if (isOpened) ordered.push(item)
      if (reached.has(item)) continue
      reached.add(item)
      const neighbours = (beside.get(item) ?? []).filter(neighbour => !reached.has(neighbour))
      for (const neighbour of neighbours) {
        neighbour.topic ??= item.topic
        neighbour.phase = item.phase
      }
      const row = [...neighbours.filter(({ after }) => !after), item, ...neighbours.filter(({ after }) => after)]
      for (const member of row.reverse()) stack.push({ item: member, isOpened: member === item })
    }
  }
  return ordered
}

/** Puts entries, given in the order of their expansions, into reading order. */
export function arrange(entries: Entry[]): Entry[] {
  const byId = new Map(entries.map(entry => [entry.id, entry]))
  const placeOf = (id?: string): Entry | undefined => byId.get(byId.get(id ?? '')?.place ?? '')
  const anchorOf = (item: Entry): Entry | undefined => {
    const anchor = placeOf(item.after ?? item.before)
    return anchor?.list === item.list ? anchor : undefined
  }
  const newItems = entries.filter(entry => entry.place === entry.id)
  const phases = placeNewItems(newItems.filter(item => item.list === 'phases'), anchorOf)
  for (const step of newItems.filter(item => item.list === 'deepDive')) {
    const ownPhase = phases.findLast(phase => !phase.from || phase.from === step.from)
    step.phase = (placeOf(step.phase) ?? ownPhase)?.id
  }

  const changesAt = Map.groupBy(entries.filter(entry => entry.place !== entry.id), entry => entry.place)
  return LISTS.flatMap(list => placeNewItems(newItems.filter(item => item.list === list), anchorOf))
    .flatMap((item) => {
      const changes = changesAt.get(item.id) ?? []
      for (const change of changes) {
        change.phase = item.phase
        change.topic ??= item.topic
      }
      const isVersion = (change: Entry): boolean => change.original === item.id
      return [item, ...changes.filter(isVersion), ...changes.filter(change => !isVersion(change))]
    })
}
