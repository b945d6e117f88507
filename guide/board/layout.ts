import { TERRAINS } from '../../schemas/board-words.ts'
import type { Board, BoardLink, BoardPoint } from '../../schemas/board.ts'
import { isOneOf, readCell, type CellContent, type Grid } from './cell.ts'
import { bearingTo, distance, travel, type Point } from './geometry.ts'

export const HEX_RADIUS = 40
export const TILE_SIZE = 72
const SMALL_SQUARE_SIZE = 36
const MAP_SCALE = 3
const TRACK_GAP = 16

export interface Cell extends CellContent {
  name: string
  row: number
  at: Point
}

export interface Stop {
  point: BoardPoint
  at: Point
  hasPieces: boolean
}

export interface Track {
  link: BoardLink
  ends: [Stop, Stop]
  from: Point
  to: Point
}

export interface Layout {
  grid: Board['grid']
  /** The distance between the centres of neighbouring cells. */
  pitch: number
  cells: Cell[]
  stops: Stop[]
  tracks: Track[]
}

export function rowLetter(row: number): string {
  return String.fromCharCode(97 + row)
}

function choosePitch(rows: CellContent[][], grid: Grid): number {
  if (grid === 'hex') return HEX_RADIUS * Math.sqrt(3)
  const needsRoom = rows.flat().some(({ surface }) => isOneOf([...TERRAINS, 'plate', 'back'], surface))
  return needsRoom ? TILE_SIZE : SMALL_SQUARE_SIZE
}

function layCells(texts: string[], grid: Grid): Pick<Layout, 'pitch' | 'cells'> {
  const rows = texts.map(text => text.split(',').map(cell => readCell(cell, grid)))
  const pitch = choosePitch(rows, grid)
  const cells = rows.flatMap((contents, row) => {
    const interlocks = (contents.length + row) % 2 === rows[0]!.length % 2
    const start = grid === 'hex' ? (1 - contents.length) / 2 + (interlocks ? 0 : 0.5) : 0
    const y = row * (grid === 'hex' ? HEX_RADIUS * 1.5 : pitch)
    return contents.map((content, column) => ({
      ...content,
      name: `${rowLetter(row)}${column + 1}`,
      row,
      at: { x: (start + column) * pitch, y },
    }))
  })
  return { pitch, cells }
}

function plainName(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase()
}

export function findStop(stops: Stop[], name: string): Stop | undefined {
  return stops.find(stop => plainName(stop.point.name) === plainName(name))
}

export function joins(track: Pick<Track, 'ends'>, first: Stop, second: Stop): boolean {
  return track.ends.includes(first) && track.ends.includes(second)
}

function layTracks(links: BoardLink[], stops: Stop[]): Track[] {
  const known = links.flatMap((link): Pick<Track, 'link' | 'ends'>[] => {
    const from = findStop(stops, link.from)
    const to = findStop(stops, link.to)
    return from && to && from !== to ? [{ link, ends: [from, to] }] : []
  })
  return known.map((track) => {
    const parallel = known.filter(other => joins(other, ...track.ends))
    // Twins take their direction from the first, so that they part whichever way round each is written.
    const [from, to] = parallel[0]!.ends
    const across = bearingTo(from.at, to.at) + 90
    const offset = (parallel.indexOf(track) - (parallel.length - 1) / 2) * TRACK_GAP
    return { ...track, from: travel(from.at, across, offset), to: travel(to.at, across, offset) }
  })
}

export function layOut(board: Board): Layout {
  const { grid } = board
  if (grid !== 'map') return { grid, ...layCells(board.rows ?? [], grid), stops: [], tracks: [] }
  const held = (board.pieces ?? []).flatMap(piece => piece.at).map(plainName)
  const stops = (board.points ?? []).map(point => ({
    point,
    at: { x: point.x * MAP_SCALE, y: point.y * MAP_SCALE },
    hasPieces: held.includes(plainName(point.name)),
  }))
  return { grid, pitch: 0, cells: [], stops, tracks: layTracks(board.links ?? [], stops) }
}

export function hasSmallSquares(layout: Layout): boolean {
  return layout.pitch === SMALL_SQUARE_SIZE
}

export function neighbour(layout: Layout, cell: Cell, side: number): Cell | undefined {
  const at = travel(cell.at, side, layout.pitch)
  return layout.cells.find(other => distance(other.at, at) < 1)
}

export function isLand(cell: Cell): boolean {
  return cell.surface !== undefined && !isOneOf(['sea', 'fog', 'empty'], cell.surface)
}

/** The cells that share an edge or a corner, given its position. */
export function cellsAround(layout: Layout, at: Point): Cell[] {
  return layout.cells.filter(cell => distance(cell.at, at) < layout.pitch * 0.72)
}
