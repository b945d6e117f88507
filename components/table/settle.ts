const afterPaint = (): Promise<void> => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))

let latest = 0

/**
 * Lets the browser paint what is in sight first. The sections' rules are already right; only their layout
 * and `finish` wait, a section a frame, so that the page keeps answering.
 */
export async function settleSections(sections: HTMLElement[], finish: (section: HTMLElement) => void): Promise<void> {
  const run = ++latest
  for (const section of sections) section.dataset.settling = ''
  for (const section of sections) {
    await afterPaint()
    if (run !== latest) return
    finish(section)
    delete section.dataset.settling
  }
}
