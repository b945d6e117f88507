import { all, onClick, one } from './dom.ts'

export function dialogNamed(name: string): HTMLDialogElement {
  return one(`[data-dialog=${name}]`)
}

/** The dialogs that were open at this point of the history, the topmost last. */
export function dialogsInHistory(): string[] {
  return history.state?.dialogs ?? []
}

/** A dialog fills a phone's screen, so readers take it for a page and leave it with Back. */
export function showDialog(dialog: HTMLDialogElement): void {
  const name = dialog.dataset.dialog!
  if (!dialogsInHistory().includes(name)) history.pushState({ dialogs: [...dialogsInHistory(), name] }, '')
  if (!dialog.open) dialog.showModal()
}

/** A dialog closes by its button, by a tap beside it, by Back, and when a link in it leads into the page. */
export function handleDialogs(): void {
  // After a reload none is open, whatever the history says.
  history.replaceState(null, '')
  onClick('dialog', (dialog, { target, defaultPrevented }) => {
    const closes = target === dialog || (target as Element).closest('[data-close], a[href^="#"]')
    if (closes && !defaultPrevented) (dialog as HTMLDialogElement).close()
  })
  document.addEventListener('close', () => {
    const topmost = dialogsInHistory().at(-1)
    if (!topmost || dialogNamed(topmost).open) return
    // Going back to an address with an anchor would take the focus from what opened the dialog.
    const opener = document.activeElement as HTMLElement
    addEventListener('popstate', () => setTimeout(() => opener.focus({ preventScroll: true })), { once: true })
    history.back()
  }, { capture: true })
  addEventListener('popstate', () => {
    for (const dialog of all<HTMLDialogElement>('dialog[open]')) {
      if (!dialogsInHistory().includes(dialog.dataset.dialog!)) dialog.close()
    }
  })
}
