import type { Shape } from '../../../schemas/board-words.ts'
import { line } from '../svg.ts'
import { INK } from './palette.ts'

export interface ShapeArt {
  /** The outline, about 24 units across and centred on the origin. */
  path: string
  /** How far below the centre the emblem or text sits, and how much room it has (1 is a full emblem). */
  badge: { y: number, scale: number }
  detail?: string
  scale?: number
  turn?: number
}

const MEEPLE = 'M0-12c4 0 5 4 4 7 4 1 8 3 8 5s-4 2-6 2c1 3 4 6 4 9H3L0 7l-3 4h-7c0-3 3-6 4-9-2 0-6 0-6-2s4-4 8-5c-1-3 0-7 4-7z'
const ON_CHEST = { y: 0.5, scale: 0.8 }
const CENTRED = { y: 0, scale: 1 }

export const SHAPE_ART: Record<Shape, ShapeArt> = {
  'house': { path: 'M-9 9V-2L0-11 9-2V9z', badge: { y: 2, scale: 1 } },
  'tower': { path: 'M-13 10V-8l6.5-7L0-8v6h13v12z', badge: { y: 4, scale: 1 }, detail: line('M-6.5-7v3', INK, 2) },
  'citadel': { path: 'M-14 11V-9l4-8 4 8v4h2v-7l4-8 4 8v7h2v-4l4-8 4 8v20z', badge: { y: 3.5, scale: 1 } },
  'wall': { path: 'M-18 17V3h5v4h5V3h5v4h6V3h5v4h5V3h5v14z', badge: { y: 13.5, scale: 0.6 } },
  'bar': { path: 'M-13-4h26v8h-26z', badge: { y: 0, scale: 0.75 } },
  'bridge': { path: 'M-14 6v-8q14-10 28 0v8H7q-7-8-14 0z', badge: { y: -2.5, scale: 0.7 } },
  'ship': { path: 'M-14 1h9v-16Q7-12 9-2H-3v3h17L9 11H-9z', badge: { y: 6, scale: 0.95 } },
  'pawn': { path: 'M-9 14v-3l4-2C-9 3-7-2-3.5-5a6 6 0 1 1 7 0C7-2 9 3 5 9l4 2v3z', badge: { y: 3, scale: 0.9 } },
  'cone': { path: 'M-10 11-2-5a4.5 4.5 0 1 1 4 0l8 16Q0 15-10 11z', badge: { y: 6, scale: 0.9 } },
  'meeple': { path: MEEPLE, badge: ON_CHEST },
  'lying-meeple': { path: MEEPLE, badge: ON_CHEST, turn: -90 },
  'big-meeple': { path: MEEPLE, badge: ON_CHEST, scale: 1.35 },
  'hatted-meeple': {
    path: 'M0-16 5-9 4-5l7 6-4 2 3 9h-20l3-9-4-2 7-6-1-4z',
    badge: { y: 4, scale: 0.9 },
    detail: line('M-4.5-8h9', INK, 1),
  },
  'shield': { path: 'M0-12q4 3 10 3V0Q10 8 0 13-10 8-10 0v-9q6 0 10-3z', badge: CENTRED },
  'cube': { path: 'M-8-4-4-8H8V4L4 8H-8z', badge: { y: 2, scale: 0.8 }, detail: line('M-8-4H4V8M4-4l4-4', INK, 0.7) },
  'disc': { path: 'M-10 0a10 10 0 1 0 20 0 10 10 0 1 0-20 0z', badge: CENTRED },
  'tile': { path: 'M-8-10H8q2 0 2 2V8q0 2-2 2H-8q-2 0-2-2V-8q0-2 2-2z', badge: { y: 0, scale: 1.3 } },
  'wagon': {
    path: 'M-12 5v-8q-2-8 5-8H7q7 0 5 8v8h-2a4 4 0 1 1-7 0h-6a4 4 0 1 1-7 0z',
    badge: { y: -4, scale: 0.9 },
    detail: line('M-12 2h24M-6.5 7h.1M6.5 7h.1', INK, 1.4),
  },
  'camel': { path: 'M-11 11V-1q2-11 6-4 4-8 8 2h3l1-8h5l3 4h-4L9 3 5 5v6H2V5h-10v6z', badge: { y: 0.5, scale: 0.7 } },
  'flag': { path: 'M-8 13v-26h2v1h18l-4 7 4 7H-6v11z', badge: { y: -5, scale: 0.9 } },
  'card': { path: 'M-7-13H7q2 0 2 2v22q0 2-2 2H-7q-2 0-2-2v-22q0-2 2-2z', badge: { y: 0, scale: 1.1 } },
  'die': { path: 'M-7-11H7q4 0 4 4V7q0 4-4 4H-7q-4 0-4-4V-7q0-4 4-4z', badge: CENTRED },
}

/** Each face as dots, to be stroked with round caps. */
export const PIPS: ReadonlyMap<string, string> = new Map([
  ['1', 'M0 0h.1'],
  ['2', 'M-5 5h.1M5-5h.1'],
  ['3', 'M-5 5h.1M0 0h.1M5-5h.1'],
  ['4', 'M-5 5h.1M5 5h.1M-5-5h.1M5-5h.1'],
  ['5', 'M-5 5h.1M5 5h.1M0 0h.1M-5-5h.1M5-5h.1'],
  ['6', 'M-5 5.5h.1M5 5.5h.1M-5 0h.1M5 0h.1M-5-5.5h.1M5-5.5h.1'],
])
