import type { Selection, Skeleton } from '../../guide/merge/types.ts'
import { openingWords, relateEntries } from '../../guide/view/links.ts'
import { t } from '../site/page.ts'
import { create } from '../ui/dom.ts'

function linkTo(id: string): HTMLElement[] {
  const item = document.getElementById(id)
  const words = item?.querySelector('.item-head :is(h3, h4), .prose')?.cloneNode(true) as Element | undefined
  if (!words) return []
  for (const aside of words.querySelectorAll('[data-if]')) aside.remove()
  return [create('a', { href: `#${id}` }, words.matches('.prose') ? openingWords(words.textContent) : words.textContent)]
}

/**
 * Fills in "See also" for the items in one part of the page. Which items link to which turns on the table,
 * and the links of every table would be a quarter of the page.
 */
export function createLinker(skeleton: Skeleton): (part: Element, selection: Selection) => void {
  const relatedTo = relateEntries(skeleton.entries)
  const byId = new Map(skeleton.entries.map(entry => [entry.id, entry]))
  const written = new Map<string, string>()

  return (part, { shown }) => {
    for (const item of part.querySelectorAll('[data-items] > .item[id]:not([hidden])')) {
      const ids = relatedTo(byId.get(item.id)!).map(({ id }) => id).filter(id => shown.has(id))
      if ((written.get(item.id) ?? '') === `${ids}`) continue
      written.set(item.id, `${ids}`)
      item.querySelector('.related')?.remove()
      const body = item.querySelector('.item-body')!
      const notes = body.querySelector(':scope > .item-notes') ?? body.appendChild(create('div', { className: 'item-notes' }))
      if (ids.length) notes.append(create('p', { className: 'related' }, `${t('item.see')}: `, ...ids.flatMap(linkTo)))
    }
  }
}
