import { shift, type Point } from '../geometry.ts'
import type { Layout } from '../layout.ts'
import { TOKEN_DROP, TOKEN_RADIUS } from './hexes.ts'
import { nameBox } from './map.ts'
import type { Standing } from './pieces.ts'

interface Patch {
  at: Point
  halfWidth: number
  halfHeight: number
}

const PIECE_REACH = 10
/** Hiding a number or a name loses more than hiding the end of a piece does. */
const TEXT_WEIGHT = 2

function overlap(first: Patch, second: Patch): number {
  const across = first.halfWidth + second.halfWidth - Math.abs(first.at.x - second.at.x)
  const down = first.halfHeight + second.halfHeight - Math.abs(first.at.y - second.at.y)
  return Math.max(0, across) * Math.max(0, down)
}

/** Knows what is already drawn, so that marks and labels can go where they hide the least. */
export class Crowd {
  readonly #patches: (Patch & { weight: number })[] = []
  readonly #held = new Set<string>()

  constructor(layout: Layout, standing: Standing[]) {
    for (const cell of layout.cells.filter(({ token }) => token)) {
      const at = shift(cell.at, 0, layout.grid === 'hex' ? TOKEN_DROP : 0)
      this.#patches.push({ at, halfWidth: TOKEN_RADIUS - 1, halfHeight: TOKEN_RADIUS - 1, weight: TEXT_WEIGHT })
    }
    for (const stop of layout.stops) this.#patches.push({ ...nameBox(layout, stop), weight: TEXT_WEIGHT })
    for (const { at, scale, place } of standing) {
      this.settle([at], PIECE_REACH * scale)
      this.hold(place.key)
    }
  }

  hold(placeKey: string): void {
    this.#held.add(placeKey)
  }

  isHeld(placeKey: string): boolean {
    return this.#held.has(placeKey)
  }

  /** Takes the clearest of some centres for a box; of equally clear ones, the first. */
  settle(choices: Point[], halfWidth: number, halfHeight = halfWidth): Point {
    const costs = choices.map(at => Math.round(
      this.#patches.reduce((sum, patch) => sum + overlap(patch, { at, halfWidth, halfHeight }) * patch.weight, 0),
    ))
    const at = choices[costs.indexOf(Math.min(...costs))]!
    this.#patches.push({ at, halfWidth, halfHeight, weight: 1 })
    return at
  }
}
