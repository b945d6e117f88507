import type { BoardArrow, BoardLabel } from '../../../schemas/board.ts'
import { CREAM, INK } from '../art/palette.ts'
import type { Canvas } from '../canvas.ts'
import { bearingTo, COMPASS, distance, midpoint, shift, travel, type Point } from '../geometry.ts'
import { hasSmallSquares, HEX_RADIUS, type Layout } from '../layout.ts'
import { findPlaces, type Place } from '../places.ts'
import { box, centredText, line, pair, textWidth } from '../svg.ts'
import { beside } from './map.ts'

const TAG_SIZE = 13
const TAG_HEIGHT = 19
const HEAD_LENGTH = 10
const BOWS = { left: -1, none: 0, right: 1 }

function tagWidth(text: string): number {
  return Math.max(TAG_HEIGHT, textWidth(text, TAG_SIZE) + 10)
}

function paintTag(text: string, at: Point, canvas: Canvas): string {
  canvas.include(at, tagWidth(text) / 2, TAG_HEIGHT / 2)
  return box(at, tagWidth(text), TAG_HEIGHT, 7, `fill="${INK}" stroke="${CREAM}" stroke-width="1.2"`) + centredText(text, at, TAG_SIZE, CREAM)
}

function labelSpot(label: BoardLabel, place: Place, layout: Layout, isOccupied: boolean): Point {
  const next = (bearing: number, gap: number): Point => beside(place.at, bearing, gap, tagWidth(label.text), TAG_HEIGHT)
  const side = COMPASS.get(label.side ?? '')
  if (place.kind !== 'cell') return side !== undefined || isOccupied || place.stop || place.track ? next(side ?? 0, 14) : place.at
  if (side !== undefined) return next(side, (layout.grid === 'hex' && side % 180 === 0 ? HEX_RADIUS : layout.pitch / 2) + 3)
  const isBusy = isOccupied || place.cell?.token !== undefined
  return isBusy ? shift(place.at, 0, layout.grid === 'hex' && !isOccupied ? -14 : -22) : place.at
}

export function paintLabel(label: BoardLabel, layout: Layout, occupied: Set<string>, canvas: Canvas): string {
  return findPlaces(layout, label.at)
    .map(place => paintTag(label.text, labelSpot(label, place, layout, occupied.has(place.key)), canvas))
    .join('')
}

export function paintArrow(arrow: BoardArrow, layout: Layout, occupied: Set<string>, canvas: Canvas): string {
  const [from] = findPlaces(layout, arrow.from)
  const [to] = findPlaces(layout, arrow.to)
  if (!from || !to || from.key === to.key) return ''
  const length = distance(from.at, to.at)
  const heading = bearingTo(from.at, to.at)
  const bow = BOWS[arrow.bend ?? 'left']
  const control = travel(midpoint(from.at, to.at), heading + 90, bow * Math.min(44, Math.max(16, length * 0.3)))
  const clearance = (place: Place): number => {
    const wanted = occupied.has(place.key) || place.stop ? 14 : place.kind === 'cell' ? (hasSmallSquares(layout) ? 10 : 8) : 3
    return Math.min(wanted, length * 0.28)
  }
  const start = travel(from.at, bearingTo(from.at, control), clearance(from))
  const back = bearingTo(to.at, control)
  const tip = travel(to.at, back, clearance(to))
  const neck = travel(tip, back, HEAD_LENGTH)
  const shaft = `M${pair(start)}Q${pair(control)} ${pair(neck)}`
  const head = `M${pair(tip)} ${pair(travel(neck, back + 90, 5.5))} ${pair(travel(neck, back - 90, 5.5))}z`
  const middle = midpoint(midpoint(start, neck), control)
  for (const at of [start, middle, tip]) canvas.include(at, 6)
  // A tag would hide most of a short arrow, so there it steps outside the curve.
  const isShort = arrow.text !== undefined && distance(start, neck) < tagWidth(arrow.text) + 24
  const tagAt = isShort ? beside(middle, heading + 90 * (bow || -1), 4, tagWidth(arrow.text ?? ''), TAG_HEIGHT) : middle
  return (
    line(shaft, CREAM, 6)
    + line(head, CREAM, 4)
    + line(shaft, INK, 2.8, arrow.dashed ? 'stroke-dasharray="3 5.5"' : '')
    + `<path d="${head}" fill="${INK}"/>`
    + (arrow.text ? paintTag(arrow.text, tagAt, canvas) : '')
  )
}
