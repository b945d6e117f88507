import { all } from '../ui/dom.ts'

/** Marks the section that is being read, and keeps its link in sight on a phone's bar. */
export class ContentsElement extends HTMLElement {
  connectedCallback(): void {
    const links = all<HTMLAnchorElement>('a', this)
    const observer = new IntersectionObserver((changes) => {
      const section = changes.findLast(({ isIntersecting }) => isIntersecting)?.target
      if (!section) return
      for (const link of links) {
        const isCurrent = link.hash === `#${section.id}`
        link.ariaCurrent = isCurrent ? 'location' : null
        if (isCurrent) this.scrollLeft = link.offsetLeft - (this.clientWidth - link.offsetWidth) / 2
      }
    }, { rootMargin: '-20% 0px -75%' })
    for (const link of links) observer.observe(document.getElementById(link.hash.slice(1))!)
  }
}
