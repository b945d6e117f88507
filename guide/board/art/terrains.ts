import type { Terrain } from '../../../schemas/board-words.ts'
import { flat, group, line, solid } from '../svg.ts'
import { CREAM, INK, ROOF, STONE, TIMBER } from './palette.ts'

export interface TerrainArt {
  fill: string
  /** About 48 units wide and 28 tall, centred on the origin. */
  motif: string
}

function at(markup: string, x: number, y: number, scale = 1, turn = 0): string {
  return group(markup, { x, y }, scale, turn)
}

const TREE
  = solid('M-1.5 8h3v5h-3z', TIMBER)
    + solid('M0-14 6-5H3.5L8 2H5l5 7h-20l5-7h-3l4.5-7H-6z', '#1f6238')
    + flat('M0-12.5V8.5h-9L-4 1.5h-3L-2.5-5.5H-5z', '#82c072')

const SHEEP
  = line('M-6 6v6M5 6v6', INK, 2.2)
    + solid('M-10-4a5 5 0 0 1 7-4 5 5 0 0 1 8 0 5 5 0 0 1 6 7 5 5 0 0 1-5 8 5 5 0 0 1-8 1 5 5 0 0 1-7-3 5 5 0 0 1-1-9z', CREAM)
    + solid('M8-6c4-3 8 1 8 6 0 4-6 4-7-1L5-2z', '#4a4048')
    + flat('M11.5-2.5a1 1 0 1 0 2 0 1 1 0 1 0-2 0', CREAM)

const GRAINS = [-3, 2, 7].map(y => `M0 ${y}q-6-1-5-7 5 1 5 7 0-6 5-7 1 6-5 7z`).join('')
const EAR = line('M0 6v8', INK, 1.3) + solid(`M0-5q-4-5 0-10 4 5 0 10z${GRAINS}`, '#fff0b0')

const FISH = solid('M-13 0Q-3-11 7-2l6-5v14L7 2Q-3 11-13 0z', CREAM)
  + line('M-8-1h.1', INK, 2)
  + line('M-4-3q2 3 0 6', INK, 0.8)

const NUGGET = solid('M-8 3-5-5 3-7 8-1 6 6h-10z', '#ffd83d') + flat('M-4.5-4.3 2.7-6.2 1-1-6.5 1.5z', '#fff6c2')
const SPARK = flat('M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5', CREAM)
const WAVE = 'q3.5 4 7 0 3.5 4 7 0 3.5 4 7 0'
const TUFT = 'l-2-4m2 4v-6m0 6 2-4'

export const TERRAIN_ART: Record<Terrain, TerrainArt> = {
  forest: { fill: '#4c9455', motif: at(TREE, -15, 3, 0.78) + at(TREE, 15, 3, 0.78) + TREE },
  hills: {
    fill: '#d9814f',
    motif:
      solid('M-21 4h14v8h-14zM-7 4H7v8H-7zM7 4h14v8H7zM-14-4H0v8h-14zM0-4h14v8H0zM-7-12H7v8H-7z', '#a93c22')
      + line('M-18 6.5h8m6 0h8m6 0h8M-11-1.5h8m6 0h8M-4-9.5h8', '#e8946a', 1.2),
  },
  pasture: { fill: '#a9d16c', motif: at(SHEEP, -1, 0) + line(`M-20 11${TUFT}M20 12${TUFT}`, '#4f8a35', 1.2) },
  fields: { fill: '#edbf45', motif: at(EAR, -12, 2, 0.85, -20) + at(EAR, 12, 2, 0.85, 20) + EAR },
  mountains: {
    fill: '#a5abb8',
    motif:
      solid('M2 12 13-6l11 18z', '#7b8397')
      + solid('M-23 12-14-2l3 3 8-15 16 26z', '#646c82')
      + solid('M-3-14 3.5-3.5 0-5l-3 3-2-3-3.5 1z', CREAM),
  },
  desert: {
    fill: '#ead6a0',
    motif:
      solid('M-23 12q12-13 24-3 10-8 22 3z', '#d3b06a')
      + solid('M-3 11V3q-7 0-7-6v-3q2-3 4 0 0 5 3 5v-10q3-4 6 0v7q3 0 3-5 2-3 4 0v3q0 6-7 6v11z', '#6d9c55'),
  },
  sea: { fill: '#5fa9cc', motif: line(`M-17-7${WAVE}M-4 1${WAVE}M-15 9${WAVE}`, '#e3f4fa', 1.6) },
  gold: {
    fill: '#b9892c',
    motif: at(NUGGET, 0, -3, 1.1)
      + at(NUGGET, -9, 6)
      + at(NUGGET, 9, 6, 0.9)
      + at(SPARK, -16, -6)
      + at(SPARK, 15, -7, 0.8),
  },
  fog: {
    fill: '#cfd3d6',
    motif: solid('M-13 6a6 6 0 0 1 0-12 9 9 0 0 1 17-1 6.5 6.5 0 1 1 7 13z', '#f7f7f4')
      + line('M-18 11H2m5 0h10', '#7d858c', 1.6),
  },
  lake: { fill: '#66bfc4', motif: at(FISH, 0, -2, 1.15) + line(`M-11 10${WAVE}`, '#e3f4fa', 1.4) },
  swamp: {
    fill: '#8a9a63',
    motif: solid('M-20 9a20 4.5 0 1 0 40 0 20 4.5 0 1 0-40 0', '#6aa6a6')
      + line('M-9 9-11-8M0 10v-22M9 9l2-15', INK, 1.2) + line('M-10.5-3-11-8M0-6v-6M10.4-1l.6-5', '#5b3519', 4),
  },
  oasis: {
    fill: '#ecd391',
    motif: solid('M-19 9a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0', '#5fa9cc') + solid('M-4 9Q-4 0-1-7h2Q-1 0 0 9z', TIMBER)
      + solid('M0-7q-9-2-14 4 1-10 11-7l-5-4q6-2 8 4 3-6 9-4l-5 4q10-2 10 8-5-7-14-5z', '#3c8c47'),
  },
  castle: {
    fill: '#b7c98a',
    motif: solid('M-18 12v-22h3v3h4v-3h3v8h3v-11h3v3h4v-3h3v11h3v-8h3v3h4v-3h3v22z', STONE)
      + solid('M-4 12V6a4 4 0 0 1 8 0v6z', TIMBER),
  },
  quarry: {
    fill: '#c2b5a3',
    motif: solid('M-20 1h15v11h-15zM-5 1h15v11H-5zM-13-10H2V1h-15z', CREAM)
      + line('M14 11 17-9', TIMBER, 2.4)
      + solid('M8-7q9-7 17 3-8-4-17-3z', '#646c82'),
  },
  workshop: {
    fill: '#c9a9b8',
    motif: solid('M7-13h5v12H7z', '#a93c22')
      + solid('M-14-1h28v13h-28z', STONE)
      + solid('M-18 0-9-9H7L18 0z', ROOF)
      + solid('M-4 12V7a4 4 0 0 1 8 0v5z', '#f58a1f'),
  },
  meadow: { fill: '#9cc765', motif: line(`M-13 4${TUFT}M1-3${TUFT}M12 9${TUFT}`, '#5f9340', 1.2) },
  land: { fill: '#d8cf9c', motif: '' },
}
