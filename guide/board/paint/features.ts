import { ARMS, CATHEDRAL, CHAPEL, COTTAGE, GARDEN, INN } from '../art/buildings.ts'
import { CREAM, STONE } from '../art/palette.ts'
import type { Canvas } from '../canvas.ts'
import type { CellContent, Feature } from '../cell.ts'
import { angleBetween, distance, ORIGIN, travel, type Point } from '../geometry.ts'
import { TILE_SIZE } from '../layout.ts'
import { circle, flat, line, pair } from '../svg.ts'

const HALF = TILE_SIZE / 2
const SQUARE_ENDS = 'stroke-linecap="butt"'
const RIVER = '#62b0dc'
const GRASS = line('M-25-20l-2-4m2 4 2-4M24-14l-2-4m2 4 2-4M-17 27l-2-4m2 4 2-4M27 25l-2-4m2 4 2-4', '#74a64b', 1.2)
const DIAGONALS = [45, 135, 225, 315]

function ofKind(cell: CellContent, kind: Feature['kind']): number[][] {
  return cell.features.filter(feature => feature.kind === kind).map(feature => feature.sides)
}

function course(sides: number[], reach: number, end = ORIGIN): string {
  const mouths = sides.map(side => pair(travel(ORIGIN, side, reach)))
  if (mouths.length === 2) return `M${mouths[0]}Q0 0 ${mouths[1]}`
  return mouths.map(mouth => `M${mouth}Q0 0 ${pair(end)}`).join('')
}

export function paintRivers(cell: CellContent, reach: number): string {
  return ofKind(cell, 'river')
    .map((sides) => {
      const path = course(sides, reach)
      const pool = sides.length === 1 ? circle(ORIGIN, 14, `fill="${RIVER}" stroke="#2f6f96"`) : ''
      const ripples = line(path, '#e3f4fa', 1, 'stroke-dasharray="0 5 6 3"')
      return line(path, '#2f6f96', 13, SQUARE_ENDS) + pool + line(path, RIVER, 11, SQUARE_ENDS) + ripples
    })
    .join('')
}

function paintRoads(cell: CellContent): string {
  const citySides = cell.flags.has('chapel') ? [] : ofKind(cell, 'city').flat()
  const paths = ofKind(cell, 'road').map((sides) => {
    const gate = citySides.find(side => angleBetween(side, sides[0]!) === 180) ?? citySides[0]
    return course(sides, HALF, sides.length === 1 && gate !== undefined ? travel(ORIGIN, gate, 22) : ORIGIN)
  })
  if (paths.length === 0) return ''
  return line(paths.join(''), '#7a6844', 9, SQUARE_ENDS) + line(paths.join(''), CREAM, 6.6, SQUARE_ENDS)
}

function corner(bearing: number): Point {
  return travel(ORIGIN, bearing, HALF * Math.SQRT2)
}

/** The wall from the end of one city side, clockwise past `skipped` open sides, to the start of the next. */
function wall(side: number, skipped: number): string {
  const end = pair(corner(side + 45 + skipped * 90))
  if (skipped === 2) return `Q${pair(travel(ORIGIN, side - 45, 9))} ${end}`
  if (skipped === 1) return `C${pair(travel(ORIGIN, side + 32, 19))} ${pair(travel(ORIGIN, side + 148, 19))} ${end}`
  return `C${pair(travel(ORIGIN, side + 85, 22))} ${pair(travel(ORIGIN, side - 85, 22))} ${end}`
}

function paintCity(unordered: number[], canvas: Canvas): string {
  const sides = unordered.toSorted((first, second) => first - second)
  let ground = `M${pair(corner(sides[0]! - 45))}`
  let walls = ''
  sides.forEach((side, index) => {
    const skipped = ((sides[index + 1] ?? sides[0]! + 360) - side) / 90 - 1
    const curve = skipped ? wall(side, skipped) : ''
    ground += `L${pair(corner(side + 45))}${curve}`
    if (curve) walls += `M${pair(corner(side + 45))}${curve}`
  })
  const homes = sides.flatMap(side => [travel(ORIGIN, side - 25, 31), travel(ORIGIN, side + 8, 23)])
  const battlements = line(walls, STONE, 3.2, `${SQUARE_ENDS} stroke-dasharray="5 1.2"`)
  return (
    flat(ground, '#dba968')
    + homes.map(home => canvas.stamp(COTTAGE, home, 0.9)).join('')
    + (walls && line(walls, '#5c4a38', 5, SQUARE_ENDS) + battlements)
  )
}

/** Spots for small buildings, the clearest of cities first; with `byRoad`, those next to a road come first. */
function openSpots(cell: CellContent, byRoad: boolean): Point[] {
  const touching = (kind: Feature['kind'], bearing: number): number =>
    ofKind(cell, kind).flat().filter(side => angleBetween(side, bearing) === 45).length
  const crowding = (bearing: number): number =>
    touching('city', bearing) * 4 + touching('river', bearing) + Math.min(1, touching('road', bearing)) * (byRoad ? -2 : 1)
  return DIAGONALS.toSorted((first, second) => crowding(first) - crowding(second)).map((bearing) => {
    const city = ofKind(cell, 'city').flat().find(side => angleBetween(side, bearing) === 45)
    const spot = travel(ORIGIN, bearing, 28)
    return city === undefined ? spot : travel(travel(spot, city, -14), bearing, 5)
  })
}

function paintBuildings(cell: CellContent, canvas: Canvas): string {
  const { flags } = cell
  const [city] = ofKind(cell, 'city')
  const inn = flags.has('inn') ? openSpots(cell, true)[0] : undefined
  const garden = openSpots(cell, false).find(spot => !inn || distance(spot, inn) > 1)!
  const hasVillage = !flags.has('chapel')
    && ofKind(cell, 'road').some(sides => sides.length > 2 || (sides.length === 1 && !city))
  const village = [{ x: 0, y: -5 }, { x: -6, y: 4 }, { x: 6, y: 4 }]
  return [
    hasVillage && circle(ORIGIN, 11, 'fill="#dcc99a" stroke="#7a6844"'),
    hasVillage && village.map(at => canvas.stamp(COTTAGE, at)).join(''),
    flags.has('chapel') && canvas.stamp(CHAPEL, ORIGIN),
    flags.has('cathedral') && canvas.stamp(CATHEDRAL, ORIGIN),
    inn && canvas.stamp(INN, inn),
    flags.has('garden') && canvas.stamp(GARDEN, garden),
    flags.has('shield') && city && canvas.stamp(ARMS, travel(ORIGIN, city[0]! + 30, 31.5), 0.9),
  ].filter(Boolean).join('')
}

/** What stands on a square tile, centred on the origin. */
export function paintFeatures(cell: CellContent, canvas: Canvas): string {
  const cities = ofKind(cell, 'city').map(sides => paintCity(sides, canvas))
  const features = paintRivers(cell, HALF) + paintRoads(cell) + cities.join('') + paintBuildings(cell, canvas)
  // A nested picture trims the ends of walls to the tile.
  const frame = `x="${-HALF}" y="${-HALF}" width="${TILE_SIZE}" height="${TILE_SIZE}"`
  const viewBox = `viewBox="${-HALF} ${-HALF} ${TILE_SIZE} ${TILE_SIZE}"`
  return features && `<svg ${frame} ${viewBox}>${canvas.stamp(GRASS, ORIGIN)}${features}</svg>`
}
