import { blend, CREAM, INK } from './art/palette.ts'
import { PIPS, SHAPE_ART } from './art/shapes.ts'
import { ORIGIN } from './geometry.ts'
import { box, circle, flat, group, line, solid, type Drawing } from './svg.ts'

const WIDTH = 800
const HEIGHT = 600
const TILE = 100
const FALLBACK_ACCENT = '#b4481f'

/** Shapes for a 100-unit tile, centred on the origin, which make a pattern in any rotation. */
const PATTERNS = [
  'M-50-50A100 100 0 0 1 50 50H-50z',
  'M-50-50 50 50H-50z',
  'M-50 50a50 50 0 0 1 100 0zM-50 0a50 50 0 0 1 100 0z',
  'M0-50 50 0 0 50-50 0z',
  'M-50-50A100 100 0 0 1 50 50 100 100 0 0 1-50-50',
  'M-34 0a34 34 0 1 0 68 0 34 34 0 1 0-68 0M-16 0a16 16 0 1 1 32 0 16 16 0 1 1-32 0',
  'M0-50Q0 0 50 0 0 0 0 50 0 0-50 0 0 0 0-50',
]
const COMPANIONS = ['pawn', 'house', 'cone', 'shield', 'flag'] as const

/** Returns a picker whose choices depend on the text alone (FNV-1a feeding a linear congruential generator). */
function seededPicker(text: string): <Item>(items: readonly Item[]) => Item {
  let state = [...text].reduce((hash, character) => Math.imul(hash ^ character.codePointAt(0)!, 16777619), 2166136261)
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return items[Math.floor((state / 2 ** 32) * items.length)]!
  }
}

/** A cover for a game that has none: a tiled pattern in its accent, with no words, as the title stands beside it. */
export function drawCover(title: string, accent: string): Drawing {
  const pick = seededPicker(title)
  const base = /^#[\da-f]{6}$/i.test(accent) ? accent : FALLBACK_ACCENT
  const grounds = [base, blend(base, INK, 0.3), blend(base, INK, 0.55)]
  const figures = [blend(base, CREAM, 0.25), blend(base, CREAM, 0.55), blend(base, '#f2b843', 0.7)]
  const patterns = [pick(PATTERNS), pick(PATTERNS), pick(PATTERNS)]
  const tiles = Array.from({ length: 12 }, (_, index) => {
    const tile = flat('M-50-50h101v101H-50z', pick(grounds)) + flat(pick(patterns), pick(figures))
    const at = { x: ((index % 4) + 0.5) * TILE, y: (Math.floor(index / 4) + 0.5) * TILE }
    return group(tile, at, 1, pick([0, 90, 180, 270]))
  })
  const mirrors = [`-1 0 0 1 ${WIDTH} 0`, `1 0 0 -1 0 ${HEIGHT}`, `-1 0 0 -1 ${WIDTH} ${HEIGHT}`]
  const die = solid(SHAPE_ART.die.path, '#fff') + line(pick([...PIPS.values()]), INK, 4)
  const medallion
    = circle(ORIGIN, 196, `fill="${grounds[2]}" stroke="none"`)
      + circle(ORIGIN, 182, `fill="${CREAM}" stroke="none"`)
      + circle(ORIGIN, 167, `fill="none" stroke="${base}" stroke-width="5" stroke-dasharray="0 14.57"`)
      + box({ x: 0, y: 76 }, 250, 16, 8, `fill="${blend(base, CREAM, 0.75)}" stroke="none"`)
      + group(solid(SHAPE_ART[pick(COMPANIONS)].path, '#f2b843'), { x: -84, y: 8 }, 5)
      + group(solid(SHAPE_ART.meeple.path, base), { x: 0, y: -7 }, 7.4)
      + group(die, { x: 88, y: 36 }, 3.3, pick([-14, 10, 16]))
  const svg
    = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" `
      + `stroke="${INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">`
      + `${flat(`M0 0h${WIDTH}v${HEIGHT}H0z`, base)}<g id="quarter">${tiles.join('')}</g>`
      + mirrors.map(matrix => `<use href="#quarter" transform="matrix(${matrix})"/>`).join('')
      + `${group(medallion, { x: WIDTH / 2, y: HEIGHT / 2 })}</svg>`
  return { svg, width: WIDTH, height: HEIGHT }
}
