import { blend, ALARM, CREAM, GLOW, INK, SAND } from '../art/palette.ts'
import { CORNERS } from '../cell.ts'
import { ORIGIN, travel } from '../geometry.ts'
import { centredText, circle, flat, line, pair } from '../svg.ts'

export const TOKEN_RADIUS = 14
/** A token sits low, leaving the top of its hex to the motif. */
export const TOKEN_DROP = 12

export function hexPath(radius: number): string {
  return `M${[...CORNERS.hex.values()].map(bearing => pair(travel(ORIGIN, bearing, radius))).join(' ')}z`
}

export function hexGround(fill: string, isWater: boolean): string {
  const rim = `<path d="${hexPath(40)}" fill="${isWater ? '#cfe8f0' : SAND}" stroke="${isWater ? '#cfe8f0' : '#c9ad72'}"/>`
  if (isWater) return rim + flat(hexPath(39.5), fill)
  return (
    rim
    + `<path d="${hexPath(37)}" fill="${fill}" stroke="${blend(fill, INK, 0.35)}"/>`
    + flat('M-31.5 3Q-14-5 0 0t31.5-1V18.2L0 36.4l-31.5-18.2z', blend(fill, INK, 0.1))
  )
}

/** In how many ways two dice make this total. */
export function countOdds(text: string): number {
  return /^\d+$/.test(text) ? Math.max(0, 6 - Math.abs(7 - Number(text))) : 0
}

export function tokenArt(text: string, isLit = false): string {
  const odds = countOdds(text)
  const colour = odds === 5 ? ALARM : INK
  const dots = Array.from({ length: odds }, (_, index) => `M${pair({ x: (index - (odds - 1) / 2) * 3.4, y: 7.5 })}h.1`)
  return (
    circle(ORIGIN, TOKEN_RADIUS, isLit ? `fill="${GLOW}" stroke-width="2"` : `fill="${CREAM}"`)
    + centredText(text, { x: 0, y: odds ? -2.2 : 0 }, text.length > 2 ? 12 : 16, colour)
    + (odds ? line(dots.join(''), colour, 2.4) : '')
  )
}
