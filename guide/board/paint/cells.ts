import { COLOURS, TERRAINS, type Colour, type Terrain } from '../../../schemas/board-words.ts'
import { blend, BORDER, CREAM, INK, PAINTS, PAPER, SAND } from '../art/palette.ts'
import { TERRAIN_ART } from '../art/terrains.ts'
import type { Canvas } from '../canvas.ts'
import { isOneOf } from '../cell.ts'
import { ORIGIN, shift } from '../geometry.ts'
import { HEX_RADIUS, isLand, type Cell, type Layout } from '../layout.ts'
import { box, centredText, circle, flat, group, line } from '../svg.ts'
import { paintFeatures, paintRivers } from './features.ts'
import { hexGround, hexPath, TOKEN_DROP, tokenArt } from './hexes.ts'

const DASHED = `stroke="${BORDER}" stroke-dasharray="3 3"`

/** The outline of a cell centred on the origin, drawn `inset` units inside its edges. */
export function cellShape(layout: Layout, inset: number, attributes: string): string {
  if (layout.grid === 'hex') return `<path d="${hexPath(HEX_RADIUS - inset)}" ${attributes}/>`
  const size = layout.pitch - inset * 2
  return box(ORIGIN, size, size, inset ? 4 : 0, attributes)
}

function colouredTile(layout: Layout, cell: Cell, colour: Colour): string {
  const { fill, contrast, emblem } = PAINTS[colour]
  const motif = (paint: string): string => (cell.token ? '' : group(flat(emblem, paint), ORIGIN, layout.pitch / 19))
  if (cell.flags.has('ghost')) {
    return cellShape(layout, 2.5, `fill="${blend(fill, PAPER, 0.76)}" ${DASHED}`)
      + motif(blend(blend(fill, INK, 0.3), CREAM, 0.45))
  }
  return (
    cellShape(layout, 2, `fill="${fill}" stroke-width="1.4"`)
    + cellShape(layout, 5.5, `fill="none" stroke="${contrast}" opacity=".4"`)
    + motif(contrast)
  )
}

function terrainTile(layout: Layout, cell: Cell, terrain: Terrain, canvas: Canvas): string {
  const { fill, motif } = TERRAIN_ART[terrain]
  if (layout.grid === 'hex') {
    const ground = canvas.stamp(hexGround(fill, terrain === 'sea'), ORIGIN) + paintRivers(cell, layout.pitch / 2)
    const isRaised = cell.token !== undefined || cell.features.length > 0
    return ground + (isRaised ? canvas.stamp(motif, { x: 0, y: -14 }, 0.92) : canvas.stamp(motif, ORIGIN, 1.1))
  }
  const features = paintFeatures(cell, canvas)
  return (
    cellShape(layout, 0, `fill="${fill}" stroke="none"`)
    + (features || canvas.stamp(motif, ORIGIN, 1.1))
    + cellShape(layout, 0, 'fill="none" stroke-width="1.2"')
  )
}

function surfaceArt(layout: Layout, cell: Cell, canvas: Canvas): string {
  const { surface } = cell
  if (isOneOf(COLOURS, surface)) return colouredTile(layout, cell, surface)
  if (isOneOf(TERRAINS, surface)) {
    const tile = terrainTile(layout, cell, surface, canvas)
    if (!cell.flags.has('ghost')) return tile
    return `<g opacity=".45">${tile}</g>${cellShape(layout, 2, 'fill="none" stroke-width="1.5" stroke-dasharray="4 4"')}`
  }
  if (surface === 'plate') {
    return circle(ORIGIN, 34, `fill="${CREAM}"`)
      + circle(ORIGIN, 31, 'fill="none" stroke="#b08d57" stroke-width="2" stroke-dasharray="0 4.06"')
  }
  if (surface === 'back') {
    return cellShape(layout, 2, 'fill="#8d7b66"') + line('M0-20 20 0 0 20-20 0zM0-9 9 0 0 9-9 0z', SAND, 2)
  }
  return cellShape(layout, 2.5, `fill="${blend(PAPER, BORDER, 0.12)}" ${DASHED}`)
}

function paintToken(layout: Layout, cell: Cell, canvas: Canvas): string {
  const { token, surface } = cell
  if (!token) return ''
  if (layout.grid === 'hex') return canvas.stamp(tokenArt(token, cell.flags.has('lit')), shift(cell.at, 0, TOKEN_DROP))
  const text = token.replace('-', '−')
  if (isOneOf([...TERRAINS, 'back'], surface)) {
    return circle(cell.at, 14, `fill="${CREAM}"`) + centredText(text, cell.at, 14, INK)
  }
  const isSolid = isOneOf(COLOURS, surface) && !cell.flags.has('ghost')
  return centredText(text, cell.at, text.length > 3 ? 12 : 15, isSolid ? PAINTS[surface].contrast : INK)
}

export function paintCells(layout: Layout, canvas: Canvas, hasBeach: boolean): string {
  const drawn = layout.cells.filter(cell => cell.surface)
  const shore = hasBeach ? drawn.filter(isLand) : []
  const margin = hasBeach ? 8 : 0
  for (const cell of drawn) {
    canvas.include(cell.at, layout.pitch / 2 + margin, (layout.grid === 'hex' ? HEX_RADIUS : layout.pitch / 2) + margin)
  }
  const beach = [['#b9dfea', 20], [SAND, 9]].flatMap(([colour, width]) =>
    shore.map(cell => canvas.stamp(cellShape(layout, 0, `fill="none" stroke="${colour}" stroke-width="${width}"`), cell.at)),
  )
  // Water goes down first, so that every coast keeps its sandy rim.
  const tiles = [...drawn.filter(cell => !isLand(cell)), ...drawn.filter(isLand)].map((cell) => {
    const veil = cell.flags.has('dim') ? cellShape(layout, 0, `fill="${PAPER}" stroke="none" opacity=".6"`) : ''
    const surface = canvas.stamp(surfaceArt(layout, cell, canvas), cell.at)
    return surface + paintToken(layout, cell, canvas) + canvas.stamp(veil, cell.at)
  })
  return beach.join('') + tiles.join('')
}
