import type { Board } from '../../schemas/board.ts'
import { PAPER, WATER } from './art/palette.ts'
import { Canvas } from './canvas.ts'
import { layOut } from './layout.ts'
import { paintCells } from './paint/cells.ts'
import { Crowd } from './paint/crowd.ts'
import { paintMap } from './paint/map.ts'
import { paintGlows, paintVerdicts } from './paint/marks.ts'
import { paintArrow, paintLabel } from './paint/notes.ts'
import { paintPieces, standPieces } from './paint/pieces.ts'
import { paintPort } from './paint/ports.ts'
import type { Drawing } from './svg.ts'

/** Draws a diagram as a standalone SVG. Whatever `findBoardFaults` would report is left out rather than thrown. */
export function drawBoard(board: Board): Drawing {
  const layout = layOut(board)
  const canvas = new Canvas()
  const isAtSea = board.backing === 'sea'
  const standing = standPieces(board.pieces ?? [], layout)
  const crowd = new Crowd(layout, standing)
  const layers = [
    paintCells(layout, canvas, isAtSea),
    ...(board.ports ?? []).map(port => paintPort(port, layout, canvas)),
    paintGlows(board, layout, canvas),
    paintMap(layout, canvas),
    paintPieces(standing, canvas),
    paintVerdicts(board, layout, crowd, canvas),
    ...(board.arrows ?? []).map(arrow => paintArrow(arrow, layout, crowd, canvas)),
    ...(board.labels ?? []).map(label => paintLabel(label, layout, crowd, canvas)),
  ]
  return canvas.finish(layers.join(''), isAtSea ? WATER : PAPER)
}
