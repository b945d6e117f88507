import { blend, CREAM, GLOW, INK, PAINTS, PAPER, type Paint } from '../art/palette.ts'
import type { Canvas } from '../canvas.ts'
import { angleBetween, bearingTo, COMPASS, distance, ORIGIN, shift, travel, type Point } from '../geometry.ts'
import type { Layout, Stop, Track } from '../layout.ts'
import { box, centredText, circle, flat, group, line, pair, textWidth } from '../svg.ts'

export const STOP_RADIUS = 9
const NAME_SIZE = 13
/** The least length at which a space still shows its emblem. */
export const LEAST_SPACE = 11

export function spaceLength(track: Track): number {
  return (distance(track.from, track.to) - 2 * (STOP_RADIUS + 3)) / (track.link.spaces ?? 1)
}

function clearest(choices: number[], taken: number[], enough: number): number {
  const room = (bearing: number): number => Math.min(enough, ...taken.map(other => angleBetween(bearing, other)))
  return choices.reduce((best, bearing) => (room(bearing) > room(best) ? bearing : best))
}

/** The bearings, clear of links and of each other, for a point's name and for the pieces standing on it. */
function freeSides(layout: Layout, stop: Stop): { name: number, pieces: number } {
  const links = layout.tracks
    .filter(track => track.ends.includes(stop))
    .map(track => bearingTo(stop.at, track.ends.find(end => end !== stop)!.at))
  const chosen = COMPASS.get(stop.point.side ?? '')
  const pieces = clearest([0, 180, 90, 270, 45, 315, 135, 225], chosen === undefined ? links : [...links, chosen], 75)
  // A row of pieces is wide, so it takes up the bearings on each side of its own as well.
  const taken = stop.hasPieces ? [...links, pieces - 25, pieces + 25] : links
  return { pieces, name: chosen ?? clearest([180, 0, 90, 270, 135, 225, 45, 315], taken, 70) }
}

/** Keeps whatever lies along a line from being upside down. */
export function uprightTurn(bearing: number): number {
  return (((bearing % 180) + 180) % 180) - 90
}

export function trackGlow(track: Track): string {
  const path = `M${pair(track.from)} ${pair(track.to)}`
  const width = track.link.spaces ? 19 : 11
  return line(path, '#a67c00', width + 2) + line(path, GLOW, width)
}

function spaceArt(length: number, paint: Paint, isClaimed: boolean): string {
  if (!isClaimed) {
    const fill = blend(paint.fill, CREAM, 0.18)
    return box(ORIGIN, length, 10, 2, `fill="${fill}" stroke-width=".7"`)
      + group(flat(paint.emblem, paint.contrast), ORIGIN, 0.8)
  }
  const wheels = [-1, 1].map(side =>
    circle({ x: side * length * 0.28, y: 5 }, 2.6, `fill="${INK}" stroke="${CREAM}" stroke-width=".8"`),
  )
  return (
    box({ x: 0, y: -1.5 }, length, 12, 3, `fill="${paint.fill}" stroke-width="1.8"`)
    + group(flat(paint.emblem, paint.contrast), { x: 0, y: -1.5 }, 0.85)
    + wheels.join('')
  )
}

function paintTrack(track: Track, canvas: Canvas): string {
  const { spaces, colour, owner } = track.link
  const paint = PAINTS[owner ?? colour ?? 'grey']
  const path = `M${pair(track.from)} ${pair(track.to)}`
  const bearing = bearingTo(track.from, track.to)
  if (!spaces && !owner && !colour) return line(path, '#75644c', 2.5)
  if (!spaces) {
    const middle = travel(track.from, bearing, distance(track.from, track.to) / 2)
    const badge = circle(ORIGIN, 6, `fill="${paint.fill}"`) + flat(paint.emblem, paint.contrast)
    return line(path, INK, owner ? 7.5 : 5) + line(path, paint.fill, owner ? 5.5 : 3) + canvas.stamp(badge, middle)
  }
  const length = spaceLength(track)
  const art = spaceArt(Math.max(2, length - 2.5), paint, owner !== undefined)
  const centres = Array.from({ length: spaces }, (_, index) =>
    travel(track.from, bearing, STOP_RADIUS + 3 + length * (index + 0.5)),
  )
  return line(path, '#75644c', 1.2) + centres.map(at => canvas.stamp(art, at, 1, uprightTurn(bearing))).join('')
}

/** The centre of a box that sits `gap` away from a point. */
export function beside(at: Point, bearing: number, gap: number, width: number, height: number): Point {
  const step = travel(ORIGIN, bearing, 1)
  return shift(travel(at, bearing, gap), (Math.round(step.x) * width) / 2, (Math.round(step.y) * height) / 2)
}

export function nameBox(layout: Layout, stop: Stop): { at: Point, halfWidth: number, halfHeight: number } {
  const width = textWidth(stop.point.name, NAME_SIZE)
  const at = beside(stop.at, freeSides(layout, stop).name, STOP_RADIUS + 5, width, NAME_SIZE)
  return { at, halfWidth: width / 2, halfHeight: NAME_SIZE / 2 }
}

/** The centre of the pieces on a point. Where they would crowd its name, they stand beyond it. */
export function huddleSpot(layout: Layout, stop: Stop, width: number, height: number): Point {
  const { name, pieces } = freeSides(layout, stop)
  if (angleBetween(name, pieces) > 45) return beside(stop.at, pieces, STOP_RADIUS + 4, width, height)
  const { at, halfHeight } = nameBox(layout, stop)
  return beside(at, angleBetween(pieces, 0) <= 90 ? 0 : 180, halfHeight + 3, width, height)
}

function paintStop(stop: Stop, layout: Layout, canvas: Canvas): string {
  const { name, colour } = stop.point
  const paint = colour && PAINTS[colour]
  const { at: nameAt, halfWidth, halfHeight } = nameBox(layout, stop)
  canvas.include(stop.at, STOP_RADIUS + 4)
  canvas.include(nameAt, halfWidth, halfHeight)
  const art
    = circle(ORIGIN, STOP_RADIUS, `fill="${paint?.fill ?? CREAM}" stroke-width="2"`)
      + (paint ? flat(paint.emblem, paint.contrast) : circle(ORIGIN, 3, `fill="${INK}"`))
  const halo = `stroke="${PAPER}" stroke-width="3" paint-order="stroke"`
  return canvas.stamp(art, stop.at) + centredText(name, nameAt, NAME_SIZE, INK, halo)
}

export function paintMap(layout: Layout, canvas: Canvas): string {
  return [
    ...layout.tracks.filter(track => track.link.lit).map(trackGlow),
    ...layout.tracks.map(track => paintTrack(track, canvas)),
    ...layout.stops.map(stop => paintStop(stop, layout, canvas)),
  ].join('')
}
