import { all } from '../ui/dom.ts'

/** The item that was linked to while it is in sight, else the first one in sight, else the last one linked to. */
function currentAnchor(): string {
  const isInSight = (element: Element): boolean => {
    const { top, bottom } = element.getBoundingClientRect()
    return bottom > innerHeight / 8 && top < innerHeight
  }
  const item = scrollY > innerHeight / 2 && [...all('[data-target]'), ...all('.item[id]')].find(isInSight)
  return item ? `#${item.id}` : location.hash
}

/** Makes the links to other languages keep the table and the place. */
export function handleLanguageLinks(): void {
  for (const link of all<HTMLAnchorElement>('[data-language]')) {
    const follow = (): void => {
      link.search = location.search
      link.hash = currentAnchor()
    }
    for (const type of ['click', 'auxclick', 'contextmenu']) link.addEventListener(type, follow)
    link.search = location.search
  }
}
