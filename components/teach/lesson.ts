import type { CheckElement } from '../check/check-element.ts'
import { shownAt } from '../item/copy.ts'
import { all, one } from '../ui/dom.ts'

export interface Step {
  /** Of the first item shown there. */
  id: string
  section: string
  items: HTMLElement[]
  checks: CheckElement[]
}

/** The quick start as the page now shows it. What an expansion takes away is worth teaching only as a change. */
export function readLesson(isChangesOnly: boolean): Step[] {
  const places = all(`[data-teach] .place:not([hidden])${isChangesOnly ? '[data-changed]' : ':not([data-gone])'}`)
  return places.map((place) => {
    const items = place.matches('[data-gone]') ? all('.item[data-changed]', place) : shownAt(place)
    return {
      id: items[0]!.id,
      section: one('h2', place.closest('section')!).textContent,
      items,
      checks: all<CheckElement>('ts-check:not([hidden])', place),
    }
  })
}
