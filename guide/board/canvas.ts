import { BORDER, INK } from './art/palette.ts'
import type { Point } from './geometry.ts'
import { box, FONT, transform, type Drawing } from './svg.ts'

const MARGIN = 12
/** A narrow diagram is padded to 4:3, up to this width, so that filling a column does not blow it up. */
const LEAST_WIDTH = 230
const PIXELS_PER_UNIT = 1.5

/** Collects the shapes that a diagram repeats, and grows to hold whatever is drawn. */
export class Canvas {
  readonly #ids = new Map<string, string>()
  #left = Infinity
  #right = -Infinity
  #top = Infinity
  #bottom = -Infinity

  /** Draws markup, centred on the origin, at a point. Equal markup is stored once. */
  stamp(markup: string, at: Point, scale = 1, turn = 0): string {
    if (!markup) return ''
    const id = this.#ids.get(markup) ?? `s${this.#ids.size}`
    this.#ids.set(markup, id)
    return `<use href="#${id}" ${transform(at, scale, turn)}/>`
  }

  include(at: Point, halfWidth: number, halfHeight = halfWidth): void {
    this.#left = Math.min(this.#left, at.x - halfWidth)
    this.#right = Math.max(this.#right, at.x + halfWidth)
    this.#top = Math.min(this.#top, at.y - halfHeight)
    this.#bottom = Math.max(this.#bottom, at.y + halfHeight)
  }

  finish(body: string, backing: string): Drawing {
    if (this.#left === Infinity) this.include({ x: 0, y: 0 }, 20)
    const down = Math.ceil((this.#bottom - this.#top) / 2 + MARGIN) * 2
    const padded = Math.min(LEAST_WIDTH, (down * 4) / 3)
    const across = Math.ceil(Math.max(padded, this.#right - this.#left + MARGIN * 2) / 2) * 2
    const centre = { x: Math.round((this.#left + this.#right) / 2), y: Math.round((this.#top + this.#bottom) / 2) }
    const width = across * PIXELS_PER_UNIT
    const height = down * PIXELS_PER_UNIT
    const shapes = [...this.#ids].map(([markup, id]) => `<g id="${id}">${markup}</g>`).join('')
    const svg
      = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" `
        + `viewBox="${centre.x - across / 2} ${centre.y - down / 2} ${across} ${down}" ${FONT} `
        + `stroke="${INK}" stroke-linejoin="round" stroke-linecap="round"><defs>${shapes}</defs>`
        + `${box(centre, across - 1, down - 1, 10, `fill="${backing}" stroke="${BORDER}" stroke-opacity=".35"`)}`
        + `${body}</svg>`
    return { svg, width, height }
  }
}
