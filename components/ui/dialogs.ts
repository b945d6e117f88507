import { onClick, one } from './dom.ts'

export function dialogNamed(name: string): HTMLDialogElement {
  return one(`[data-dialog=${name}]`)
}

/** A dialog closes by its button, by a tap beside it, and when a link in it leads into the page. */
export function handleDialogs(): void {
  onClick('dialog', (dialog, { target, defaultPrevented }) => {
    const closes = target === dialog || (target as Element).closest('[data-close], a[href^="#"]')
    if (closes && !defaultPrevented) (dialog as HTMLDialogElement).close()
  })
}
