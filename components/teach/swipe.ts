const LEAST_DISTANCE = 50

export function onSwipe(element: HTMLElement, handle: (direction: 'left' | 'right') => void): void {
  let start: Touch | undefined
  element.addEventListener('touchstart', ({ touches, target }) => {
    // Two fingers zoom, and a wide table scrolls.
    start = touches.length === 1 && !(target as Element).closest('.table-frame') ? touches[0] : undefined
  }, { passive: true })
  element.addEventListener('touchend', ({ changedTouches: [end] }) => {
    if (!start || !end) return
    const across = end.clientX - start.clientX
    if (Math.abs(across) > Math.max(LEAST_DISTANCE, 2 * Math.abs(end.clientY - start.clientY))) handle(across < 0 ? 'left' : 'right')
  })
}
