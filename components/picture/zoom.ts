import { dialogNamed } from '../ui/dialogs.ts'
import { create, onClick, one } from '../ui/dom.ts'

/** With scripts off, the same link opens the picture by itself. */
export function handleZoom(): void {
  onClick('[data-zoom]', (link, event) => {
    event.preventDefault()
    const dialog = dialogNamed('zoom')
    const { alt, width, height } = one<HTMLImageElement>('img', link)
    // A wide picture already fills a phone, so enlarged it is wider than the screen and scrolls.
    const size = width > height && width > innerWidth * 0.7 ? 'w-[170vw] max-w-none' : 'w-full'
    const picture = create('img', { src: link.getAttribute('href')!, alt, className: `${size} max-h-[80dvh] object-contain` })
    const body = one('[data-body]', dialog)
    body.replaceChildren(picture)
    one('h2', dialog).textContent = link.parentElement!.textContent || alt || dialog.ariaLabel
    picture.dataset.close = ''
    dialog.showModal()
    body.scrollLeft = (body.scrollWidth - body.clientWidth) / 2
  })
}
