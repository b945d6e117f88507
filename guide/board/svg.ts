import type { Point } from './geometry.ts'

export interface Drawing {
  svg: string
  width: number
  height: number
}

/** Arial and its metric twins are on every system, so that `textWidth` holds without shipping a font. */
export const FONT = 'font-family="Arial,Helvetica,sans-serif" font-weight="700" text-anchor="middle"'

function round(value: number): number {
  return Math.round(value * 10) / 10 + 0
}

export function pair(point: Point): string {
  return `${round(point.x)} ${round(point.y)}`
}

/** Also drops what XML forbids: one control character would stop the whole picture from showing. */
export function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
}

function characterWidth(character: string): number {
  if (/[ .,:;!'|ijlIft()-]/.test(character)) return 0.32
  if (/[MWmw@%]|[^\0-\u2E7F]/u.test(character)) return 0.98
  return /\p{Lu}/u.test(character) ? 0.73 : 0.59
}

export function textWidth(text: string, size: number): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character) * size, 0)
}

/** Text centred on a point. The baseline is worked out here, as renderers disagree on `dominant-baseline`. */
export function centredText(text: string, at: Point, size: number, fill: string, stroke = 'stroke="none"'): string {
  const position = `x="${round(at.x)}" y="${round(at.y + size * 0.36)}"`
  return `<text ${position} font-size="${round(size)}" fill="${fill}" ${stroke}>${escapeText(text)}</text>`
}

export function circle(at: Point, radius: number, attributes: string): string {
  return `<circle cx="${round(at.x)}" cy="${round(at.y)}" r="${round(radius)}" ${attributes}/>`
}

export function box(at: Point, width: number, height: number, radius: number, attributes: string): string {
  const position = `x="${round(at.x - width / 2)}" y="${round(at.y - height / 2)}"`
  return `<rect ${position} width="${round(width)}" height="${round(height)}" rx="${radius}" ${attributes}/>`
}

export function solid(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`
}

export function flat(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}" stroke="none"/>`
}

export function line(path: string, colour: string, width: number, attributes = ''): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${attributes && ` ${attributes}`}/>`
}

export function transform(at: Point, scale = 1, turn = 0): string {
  const rotation = round(turn) ? ` rotate(${round(turn)})` : ''
  return `transform="translate(${pair(at)})${rotation}${scale === 1 ? '' : ` scale(${Number(scale.toFixed(2))})`}"`
}

export function group(markup: string, at: Point, scale = 1, turn = 0): string {
  return `<g ${transform(at, scale, turn)}>${markup}</g>`
}
