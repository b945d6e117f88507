import { all, onClick, one } from '../ui/dom.ts'

/** Opens and shows what the address's anchor names. A replaced item's anchor leads to what stands in its place. */
function revealTarget(): void {
  for (const marked of all('[data-target], [data-holds-target]')) {
    delete marked.dataset.target
    delete marked.dataset.holdsTarget
  }
  const named = document.getElementById(location.hash.slice(1))
  const item = named?.closest<HTMLElement>('.item')
  const former = item?.closest<HTMLDetailsElement>('.former')
  if (former) {
    former.open = false
    // By way of the address, or the browser would go on scrolling to the replaced item as the page loads.
    return location.replace(`#${one('[data-items] > :not([hidden])', former.parentElement!).id}`)
  }
  if (item) {
    item.dataset.target = ''
    for (const holder of all('[data-holder][data-gone]').filter(other => other.contains(item))) holder.dataset.holdsTarget = ''
    // A note opens with the question or rule that it stands under.
    for (const folded of all<HTMLDetailsElement>(':scope > details:not([hidden])', item.parentElement!)) folded.open = true
    const changesOnly = document.querySelector<HTMLElement>('#view_changes:checked')
    if (!item.closest('.place[data-changed]')) changesOnly?.click()
  }
  (item?.closest('.place') ?? named)?.scrollIntoView()
}

export function handleAnchors(): void {
  addEventListener('hashchange', revealTarget)
  // Following a link to the anchor that is already in the address changes nothing that the browser reports.
  onClick('a[href^="#"]', (link, { defaultPrevented }) => {
    if (!defaultPrevented && link.getAttribute('href') === location.hash) setTimeout(revealTarget)
  })
  // Someone who reloads, or comes back, expects to be where they had scrolled to.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const { scrollY } = window
  if (location.hash) revealTarget()
  if (arrival?.type !== 'navigate' && scrollY) scrollTo(0, scrollY)
}
