import { select } from '../merge/select.ts'
import type { Selection, Skeleton } from '../merge/types.ts'

/** The attributes by which an item, or anything that holds items, follows the table. */
export interface Presence {
  'hidden': boolean
  /** Removed: out of sight, unless a link leads to it or the reader asks what changes. */
  'data-gone': boolean
  'data-changed': boolean
}

/** The ids that differ from the game alone: added, removed, or saying another figure. */
export function findChanges(skeleton: Skeleton, selection: Selection): Set<string> {
  const plain = select(skeleton, { players: selection.table.players })
  // A count that only an extension seats is compared with the game at its own counts.
  const base = plain.table.on.some(name => !skeleton.expansions.find(choice => choice.name === name)!.default)
    ? select(skeleton)
    : plain
  const differs = (name: string): boolean =>
    JSON.stringify(selection.values.get(name)) !== JSON.stringify(base.values.get(name))
  return new Set(skeleton.entries.filter(({ id, uses }) => selection.shown.has(id)
    ? !base.shown.has(id) || uses?.some(differs)
    : selection.removed.has(id) && base.shown.has(id)).map(({ id }) => id))
}

export function presenceOf(ids: readonly string[], selection: Selection, changes: ReadonlySet<string>): Presence {
  const isShown = ids.some(id => selection.shown.has(id))
  const isGone = !isShown && ids.some(id => selection.removed.has(id))
  return { 'hidden': !isShown && !isGone, 'data-gone': isGone, 'data-changed': ids.some(id => changes.has(id)) }
}
