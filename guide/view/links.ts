import { picksShowing } from '../merge/pick.ts'
import { writeQuery } from '../merge/query.ts'
import { resolveTable } from '../merge/table.ts'
import type { Entry, Merged, Skeleton } from '../merge/types.ts'

/** The query and anchor of the simplest table that shows an item. */
export function tableShowing(skeleton: Skeleton, id: string): string {
  return `${writeQuery(skeleton, resolveTable(skeleton, picksShowing(skeleton.entries, id)))}#${id}`
}

/**
 * For each item, what its "See also" may list: the rules that it rests on and the items that rest on it,
 * in every version, since the table decides which version shows.
 */
export function relateEntries({ entries }: Merged): (entry: Entry) => Entry[] {
  const byId = new Map(entries.map(entry => [entry.id, entry]))
  const thingOf = (id: string): string => byId.get(id)?.original ?? id
  const versions = Map.groupBy(entries, ({ id }) => thingOf(id))
  // The aid is another page, and a term is reached from its mention.
  const resting = entries.filter(({ list }) => list !== 'aid' && list !== 'terms')
    .flatMap(entry => (entry.see ?? []).map(id => ({ ground: thingOf(id), entry })))
  const restingOn = Map.groupBy(resting, ({ ground }) => ground)

  return (entry) => {
    const grounds = (entry.see ?? []).flatMap(id => versions.get(thingOf(id)) ?? [])
    const dependants = (restingOn.get(thingOf(entry.id)) ?? []).map(link => link.entry)
    return [...new Set([...grounds, ...dependants])].filter(({ place, list }) => place !== entry.place && list !== 'aid')
  }
}
