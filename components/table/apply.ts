import { writeQuery } from '../../guide/merge/query.ts'
import { landingOf } from '../../guide/merge/select.ts'
import type { Selection, Skeleton } from '../../guide/merge/types.ts'
import { formatPlayers, formatRange, formatValue } from '../../guide/text/figures.ts'
import { findChanges, presenceOf } from '../../guide/view/presence.ts'
import type { Presence } from '../../guide/view/presence.ts'
import { describeRemoval, describeTable } from '../../guide/view/wording.ts'
import { t } from '../site/page.ts'
import { all, create, one, setText } from '../ui/dom.ts'

/** Brings one kind of element into step with a table. Each finds its elements once, as a page may hold thousands. */
type Follower = (selection: Selection) => void

const show = (element: Element, isShown: boolean): boolean => element.toggleAttribute('hidden', !isShown)

function setPresence(element: Element, presence: Presence): void {
  for (const [name, isSet] of Object.entries(presence)) element.toggleAttribute(name, isSet)
}

function followPresence(skeleton: Skeleton): Follower {
  const holders = all('[data-holder], .item').map((element) => {
    // A link in the navigation stands for its section.
    const holder = element instanceof HTMLAnchorElement ? one(element.hash) : element
    return { element, ids: (holder.matches('.item') ? [holder] : all('.item', holder)).map(({ id }) => id) }
  })
  return (selection) => {
    const changes = findChanges(skeleton, selection)
    for (const { element, ids } of holders) {
      const presence = presenceOf(ids, selection, changes)
      setPresence(element, selection.replaced.has(element.id) ? { ...presence, hidden: false } : presence)
    }
  }
}

/** A replaced item moves beneath its replacement, and back. */
function followReplacements({ entries }: Skeleton): Follower {
  const order = new Map(entries.map(({ id }, index) => [id, index]))
  const places = all('.former').map(former => ({
    former,
    current: one('[data-items]', former.parentElement!),
    items: all('.item', former.parentElement!).sort((a, b) => order.get(a.id)! - order.get(b.id)!),
  }))
  return ({ replaced }) => {
    for (const { former, current, items } of places) {
      const homeOf = ({ id }: Element): Element => replaced.has(id) ? former : current
      if (items.some(item => item.parentElement !== homeOf(item))) items.forEach(item => homeOf(item).append(item))
      show(former, items.some(({ id }) => replaced.has(id)))
    }
  }
}

/** The marks that depend on the table: the player counts that an item holds for, or what removed it. */
function followMarks(skeleton: Skeleton): Follower {
  const heads = all('.item > .item-head').map(head => ({ head, mark: head.querySelector<HTMLElement>('[data-state]') }))
  return ({ counts, removed }) => {
    for (const entry of heads) {
      const { id } = entry.head.parentElement!
      const text = counts.has(id) ? formatPlayers(counts.get(id)!, t) : removed.has(id) && describeRemoval(skeleton, removed.get(id), t)
      if (text) setText(entry.mark ??= entry.head.appendChild(create('span', { className: 'mark' })), text)
      else entry.mark = entry.mark?.remove() ?? null
    }
  }
}

function followEach(selector: string, follow: (element: HTMLElement, selection: Selection) => unknown): Follower {
  const elements = all(selector)
  return selection => elements.forEach(element => follow(element, selection))
}

function followTerm(link: HTMLElement, selection: Selection): void {
  const landing = link.dataset.term!.split(' ').map(id => landingOf(selection, id)).find(Boolean)
  if (!landing) link.removeAttribute('href')
  else if (link.getAttribute('href') !== `#${landing}`) link.setAttribute('href', `#${landing}`)
}

/** The page holds every item once; the function that this gives shows the ones for a table. */
export function createApplier(skeleton: Skeleton): Follower {
  const followers = [
    followPresence(skeleton),
    followReplacements(skeleton),
    followMarks(skeleton),
    followEach('ts-check', (check, { checks }) => show(check, checks.has(check.dataset.for!))),
    followEach('[data-if]', (note, { shown }) => show(note, shown.has(note.dataset.if!))),
    followEach('[data-with]', (part, { table }) => show(part, table.on.includes(part.dataset.with!))),
    followEach('[data-related] a', (link, { shown }) => show(link, shown.has(link.getAttribute('href')!.slice(1)))),
    followEach('[data-related]', line => show(line, !!line.querySelector('a:not([hidden])'))),
    followEach('[data-term]', followTerm),
    followEach('[data-value]', (value, selection) => setText(value, formatValue(selection, value.dataset.value!, t))),
    followEach('[data-table]', (name, { table }) => setText(name, describeTable(skeleton, table, t))),
    followEach('[data-fact=players]', (fact, { table }) => setText(fact, formatRange(table.range))),
    followEach('[data-fact=time]', (fact, { duration }) => setText(fact, t('table.minutes', { count: formatRange(duration) }))),
    followEach('[data-changes]', (toggle, { table }) => show(toggle, !!writeQuery(skeleton, { on: table.on }))),
    followEach('a[data-same-table]', (link, { table }) => (link as HTMLAnchorElement).search = writeQuery(skeleton, table)),
  ]
  return selection => followers.forEach(follow => follow(selection))
}
