import { writeQuery } from '../../guide/merge/query.ts'
import { resolveTable } from '../../guide/merge/table.ts'
import type { Skeleton } from '../../guide/merge/types.ts'
import type { Elsewhere, Ruling } from '../../guide/search/types.ts'
import { tableShowing } from '../../guide/view/links.ts'
import { titleOf } from '../../guide/view/wording.ts'
import { copyItem, shownAt } from '../item/copy.ts'
import { pageAddress, tableQuery } from '../share/address.ts'
import { page, t } from '../site/page.ts'
import { all, create, one } from '../ui/dom.ts'

/** The ruling as the page has it, with its marks, tables and source; of a long one, only the passage that answers. */
function copyRuling({ id, title, text, isExcerpt }: Ruling): HTMLElement[] {
  const item = document.getElementById(id)
  const passage = create('div', { className: 'prose' }, ...text.split('\n').map(line => create('p', {}, line)))
  if (!item) return [create('h3', {}, title), passage]

  const copies = (isExcerpt ? [item] : shownAt(item)).map(copyItem)
  const first = copies[0]!
  if (!first.querySelector('.item-head')) first.prepend(create('div', { className: 'item-head' }))
  if (!first.querySelector('.item-head h3')) one('.item-head', first).prepend(create('h3', {}, title))
  if (isExcerpt) first.querySelector('.prose')?.replaceWith(passage)
  for (const links of copies.flatMap(copy => all('.related', copy))) links.remove()
  return copies
}

function listRelated(ids: string[]): HTMLElement[] {
  const links = ids.flatMap((id) => {
    const title = document.getElementById(id)?.querySelector('.item-head :is(h3, h4)')?.cloneNode(true) as Element | undefined
    return title ? create('a', { href: `#${id}` }, ...title.childNodes) : []
  })
  return links.length ? [create('p', { className: 'item-notes mt-2' }, `${t('search.related')}: `, ...links)] : []
}

export function renderRuling(ruling: Ruling, pattern: Element): HTMLElement {
  const card = pattern.cloneNode(true) as HTMLElement
  const body = one('[data-ruling]', card)
  body.append(...copyRuling(ruling))
  body.classList.toggle('glossary', !!body.querySelector('.item > .figure'))
  body.after(...listRelated(ruling.related))
  // Only the aid's lines are not on this page.
  const elsewhere = document.getElementById(ruling.id) ? '' : `${page.home}/aid${tableQuery()}`
  one<HTMLAnchorElement>('[data-place]', card).href = `${elsewhere}#${ruling.id}`
  card.dataset.id = ruling.id
  card.dataset.address = `${elsewhere ? location.origin + elsewhere : pageAddress()}#${ruling.id}`
  return card
}

/** Leads to this table with that expansion added, or where they cannot go together, to a table that has it. */
export function renderElsewhere({ id, title, from }: Elsewhere, skeleton: Skeleton): HTMLElement {
  const added = resolveTable(skeleton, { ...page.picks, with: [...page.picks.with ?? [], from] })
  const { when } = skeleton.entries.find(entry => entry.id === id)!
  const table = added.refused.length || when ? tableShowing(skeleton, id) : `${writeQuery(skeleton, added)}#${id}`
  const link = create('a', { className: 'link', href: `${page.home}/table${table}` }, title)
  return create('p', {}, link, ' ', create('span', { className: 'mark' }, titleOf(skeleton, from)))
}
