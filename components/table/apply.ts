import { writeQuery } from '../../guide/merge/query.ts'
import { landingOf } from '../../guide/merge/select.ts'
import type { Selection, Skeleton } from '../../guide/merge/types.ts'
import { formatPlayers, formatRange, formatValue } from '../../guide/text/figures.ts'
import { createChangeFinder, presenceAttributes, presenceOf } from '../../guide/view/presence.ts'
import type { Presence } from '../../guide/view/presence.ts'
import { describeRemoval, describeTable } from '../../guide/view/wording.ts'
import { t } from '../site/page.ts'
import { all, create, one, setText } from '../ui/dom.ts'
import { follow, followData } from './followers.ts'
import type { Follower } from './followers.ts'

const show = (element: Element, isShown: boolean): boolean => element.toggleAttribute('hidden', !isShown)

function setPresence(element: Element, presence: Presence): void {
  for (const [name, isSet] of Object.entries(presenceAttributes(presence))) element.toggleAttribute(name, isSet)
}

function followPresence(skeleton: Skeleton): Follower {
  const findChanges = createChangeFinder(skeleton)
  const idLists = new Map<string, string[]>()
  const keyOf = (holder: HTMLElement): string => {
    // A link in the navigation stands for its section.
    const ids = all('.item', holder instanceof HTMLAnchorElement ? one(holder.hash) : holder).map(({ id }) => id)
    idLists.set(`${ids}`, ids)
    return `${ids}`
  }
  let changes: Set<string>
  const holders = follow('[data-holder]', keyOf, (key, selection) => presenceOf(idLists.get(key)!, selection, changes), setPresence)
  const items = follow('.item', ({ id }) => id, (id, selection) =>
    selection.replaced.has(id) ? 'shown' : presenceOf([id], selection, changes), setPresence)
  return (selection) => {
    changes = findChanges(selection)
    holders(selection)
    items(selection)
  }
}

/** Brings items into `home` in this order, without touching those that are there. */
function gather(home: Element, ids: string[]): void {
  ids.map(id => document.getElementById(id)!)
    .reduceRight<Element | null>((next, item) => item.parentElement === home ? item : home.insertBefore(item, next), null)
}

/** A replaced item moves beneath its replacement, and back. */
function followReplacements({ entries }: Skeleton): Follower {
  const order = new Map(entries.map(({ id }, index) => [id, index]))
  const idLists = new Map<string, string[]>()
  const idsAt = (former: Element): string[] =>
    all('.item', former.parentElement!).map(({ id }) => id).sort((a, b) => order.get(a)! - order.get(b)!)
  const keyOf = (former: Element): string => {
    const ids = idsAt(former)
    idLists.set(ids[0]!, ids)
    return ids[0]!
  }
  const replacedAt = (key: string, { replaced }: Selection): string => idLists.get(key)!.filter(id => replaced.has(id)).join(' ')

  return follow('.former', keyOf, replacedAt, (former, replaced) => {
    show(former, !!replaced)
    if (!replaced && !former.querySelector('.item')) return
    const isReplaced = (id: string): boolean => replaced.split(' ').includes(id)
    const ids = idsAt(former)
    gather(former, ids.filter(isReplaced))
    gather(one('[data-items]', former.parentElement!), ids.filter(id => !isReplaced(id)))
  })
}

/** The marks that depend on the table: the player counts that an item holds for, or what removed it. */
function followMarks(skeleton: Skeleton): Follower {
  const markOf = (id: string, { counts, removed }: Selection): string => counts.has(id)
    ? formatPlayers(counts.get(id)!, t)
    : removed.has(id) ? describeRemoval(skeleton, removed.get(id), t) : ''
  return follow('.item > .item-head', head => head.parentElement!.id, markOf, (head, text) => {
    head.querySelector('[data-state]')?.remove()
    if (text) head.appendChild(create('span', { className: 'mark' }, text)).dataset.state = ''
  })
}

function termAddress(ids: string, selection: Selection): string {
  const landing = ids.split(' ').map(id => landingOf(selection, id)).find(Boolean)
  return landing ? `#${landing}` : ''
}

/** The page holds every item once; the function that this gives shows the ones for a table. */
export function createApplier(skeleton: Skeleton): Follower {
  const whole = (): string => ''
  const followers = [
    followPresence(skeleton),
    followReplacements(skeleton),
    followMarks(skeleton),
    followData('for', (id, { checks }) => checks.has(id), show),
    followData('if', (id, { shown }) => shown.has(id), show),
    followData('with', (name, { table }) => table.on.includes(name), show),
    followData('term', termAddress, (link, href) => href ? link.setAttribute('href', href) : link.removeAttribute('href')),
    followData('value', (name, selection) => formatValue(selection, name, t), setText),
    followData('table', (_, { table }) => describeTable(skeleton, table, t), setText),
    followData('changes', (_, { table }) => !!writeQuery(skeleton, { on: table.on }), show),
    follow('[data-fact=players]', whole, (_, { table }) => formatRange(table.range), setText),
    follow('[data-fact=time]', whole, (_, { duration }) => t('table.minutes', { count: formatRange(duration) }), setText),
    follow('a[data-same-table]', whole, (_, { table }) => writeQuery(skeleton, table), (link, query) => (link as HTMLAnchorElement).search = query),
  ]
  return selection => followers.forEach(follower => follower(selection))
}
