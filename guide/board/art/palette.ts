import type { Colour } from '../../../schemas/board-words.ts'

export const INK = '#33261c'
export const PAPER = '#f3e9d2'
export const CREAM = '#fffaec'
export const BORDER = '#8a7552'
export const SAND = '#f0dcab'
export const WATER = '#8fc6dc'
export const GLOW = '#ffe23d'
export const ALARM = '#c0271c'
export const APPROVAL = '#1d7a3c'
export const STONE = '#e9e2d2'
export const ROOF = '#c8502f'
export const TIMBER = '#8a5a33'

export interface Paint {
  fill: string
  /** For an emblem or text on the fill. */
  contrast: string
  /** A filled path about 8 units across, which tells this colour from the rest without hue. */
  emblem: string
}

export const PLAIN: Paint = { fill: '#4a4550', contrast: '#fff', emblem: '' }

export const PAINTS: Record<Colour, Paint> = {
  red: { fill: '#d3352b', contrast: '#fff', emblem: 'M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0' },
  blue: { fill: '#2563c0', contrast: '#fff', emblem: 'M0-4 4 0 0 4-4 0z' },
  white: {
    fill: '#fdfcf7',
    contrast: INK,
    emblem: 'M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-2 0a2 2 0 1 1 4 0 2 2 0 1 1-4 0',
  },
  orange: { fill: '#f58a1f', contrast: INK, emblem: 'M0-3.6 3.8 3H-3.8z' },
  green: { fill: '#23833f', contrast: '#fff', emblem: 'M-1.2-3.6h2.4v2.4h2.4v2.4H1.2v2.4h-2.4V1.2h-2.4v-2.4h2.4z' },
  yellow: { fill: '#f7cd2e', contrast: INK, emblem: 'M0-4.2 1.1-1.4 4.2-1.2 1.8.8 2.6 3.8 0 2.1-2.6 3.8-1.8.8-4.2-1.2-1.1-1.4z' },
  black: { fill: '#2e2b30', contrast: '#fff', emblem: 'M-2.7-2.7h5.4v5.4h-5.4z' },
  brown: { fill: '#84522c', contrast: '#fff', emblem: 'M-3.3-3h6.6v2h-6.6zM-3.3 1h6.6v2h-6.6z' },
  purple: { fill: '#7c44ad', contrast: '#fff', emblem: 'M2.5-3A3.7 3.7 0 1 0 2.5 3 3.1 3.1 0 0 1 2.5-3' },
  pink: { fill: '#f29bc0', contrast: INK, emblem: 'M0 3.6C-7-1-2.5-5.5 0-2 2.5-5.5 7-1 0 3.6' },
  grey: { fill: '#b3b0aa', contrast: INK, emblem: 'M-3.3-.8h6.6v1.6h-6.6z' },
  teal: { fill: '#45bdb8', contrast: INK, emblem: 'M-3.6-3 0-.4 3.6-3v3.4L0 3.2-3.6.4z' },
}

/** Mixes two #rrggbb colours; an amount of 1 gives the second. */
export function blend(from: string, to: string, amount: number): string {
  const channel = (colour: string, start: number): number => parseInt(colour.slice(start, start + 2), 16)
  const mixed = [1, 3, 5].map(start => Math.round(channel(from, start) * (1 - amount) + channel(to, start) * amount))
  return `#${mixed.map(value => value.toString(16).padStart(2, '0')).join('')}`
}
