export interface Point {
  x: number
  y: number
}

export const ORIGIN: Point = { x: 0, y: 0 }

export function shift(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y }
}

/** Bearings are degrees clockwise from north, as the compass words in addresses are. */
export function travel(point: Point, bearing: number, length: number): Point {
  const radians = (bearing * Math.PI) / 180
  return shift(point, Math.sin(radians) * length, -Math.cos(radians) * length)
}

export function bearingTo(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI
}

export function angleBetween(first: number, second: number): number {
  const turn = Math.abs(first - second) % 360
  return Math.min(turn, 360 - turn)
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

export function midpoint(from: Point, to: Point): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }
}

export const COMPASS: ReadonlyMap<string, number> = new Map(
  ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'].map((word, index) => [word, index * 45]),
)
