import { all, onClick } from '../ui/dom.ts'

/** A guide prints with its answers open and its pictures loaded. */
export function handlePrinting(): void {
  const loadPictures = (): HTMLImageElement[] => all<HTMLImageElement>('.place:not([hidden]) .item:not([hidden]) img')
    .map(picture => Object.assign(picture, { loading: 'eager' }))
  onClick('[data-print]', () => void Promise.allSettled(loadPictures().map(picture => picture.decode())).then(() => print()))

  addEventListener('beforeprint', () => {
    loadPictures()
    const closed = all<HTMLDetailsElement>('.place details:not([open])')
    for (const details of closed) details.open = true
    addEventListener('afterprint', () => closed.forEach(details => details.open = false), { once: true })
  })
}
