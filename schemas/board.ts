import { z } from 'zod'
import { COLOURS, SHAPES, SURFACES, TERRAINS } from './board-words.ts'

const ADDRESS_HELP
  = 'A cell ("b2": second row, second cell), part of one ("b2 ne"), "b2 ne edge" or "b2 n corner"; '
    + 'on a map, a point ("Avon") or a link ("Avon to Brill").'

const address = z.string().min(1).max(60)
const addresses = z
  .union([address, z.array(address).min(1).max(60)])
  .describe(`Where it goes: one place, or a list of places. ${ADDRESS_HELP}`)
const colour = z.enum(COLOURS)
const pointName = z.string().min(1).max(20)

const pieceSchema = z.strictObject({
  shape: z.enum(SHAPES).describe('What the piece looks like.'),
  at: addresses,
  colour: colour.optional().describe('Its colour, which also gives it an emblem. Left out, it is dark and plain.'),
  text: z.string().min(1).max(3).optional().describe('Up to 3 characters on the piece, in place of the emblem.'),
  count: z.number().int().min(1).max(9).optional().describe('How many stand on each cell or point. Default 1.'),
  state: z
    .enum(['lit', 'ghost'])
    .optional()
    .describe('"lit" glows (just placed, or active); "ghost" is a dashed outline (was here, or could go here).'),
})

const markSchema = z.strictObject({
  mark: z.enum(['legal', 'illegal', 'highlight']).describe('A tick, a cross, or a glow around the place.'),
  at: addresses,
})

const portSchema = z.strictObject({
  at: address.describe('A coastal edge ("a1 nw edge"), or a coastal corner ("a1 n corner"), of a hex.'),
  text: z.string().min(1).max(3).describe('Up to 3 characters on the badge, such as "3:1" or "?".'),
  surface: z.enum(TERRAINS).optional().describe('Gives the badge this surface\'s colour and motif.'),
})

const arrowSchema = z.strictObject({
  from: address.describe(`Where the arrow starts. ${ADDRESS_HELP}`),
  to: address.describe('Where it points, written like "from".'),
  text: z.string().min(1).max(12).optional().describe('A few characters at the middle of the arrow, such as "+2".'),
  bend: z.enum(['left', 'right', 'none']).optional().describe('The side it bows to as it travels. Default left.'),
  dashed: z.boolean().optional().describe('Draws a dashed arrow. Default false.'),
})

const labelSchema = z.strictObject({
  text: z.string().min(1).max(24).describe('Short plain text. Prefer digits: it is not translated.'),
  at: addresses,
  side: z
    .enum(['n', 'e', 's', 'w'])
    .optional()
    .describe('Puts the label beside the place. Left out, it sits on the place, or by whatever is there.'),
})

const pointSchema = z.strictObject({
  name: pointName.describe('Shown beside the point, and used as its address.'),
  x: z.number().min(0).max(100).describe('From 0 (left) to 100 (right).'),
  y: z.number().min(0).max(100).describe('From 0 (top) down, in the same units as x.'),
  colour: colour.optional().describe('The colour of the point. Left out, it is plain.'),
  side: z.enum(['n', 'e', 's', 'w']).optional().describe('Where the name goes. Left out, the clearest side.'),
})

const linkSchema = z.strictObject({
  from: pointName.describe('The name of a point.'),
  to: pointName.describe('The name of another point. List a pair twice for a double link.'),
  spaces: z.number().int().min(1).max(9).optional().describe('How many spaces long. Left out, a plain line.'),
  colour: colour.optional().describe('The colour of the spaces or the line. Default grey.'),
  owner: colour.optional().describe('Fills the link with this player\'s pieces.'),
  lit: z.boolean().optional().describe('Makes the link glow. Default false.'),
})

export const boardSchema = z
  .strictObject({
    grid: z.enum(['hex', 'square', 'map']).describe('"hex" and "square" take rows; "map" takes points and links.'),
    rows: z
      .array(z.string().min(1).max(600))
      .min(1)
      .max(14)
      .optional()
      .describe(
        'A line for each row, top first, with commas between cells: "forest 5, hills 6 lit, ., sea". '
        + `"." is a gap. Surfaces: ${SURFACES.join(', ')}.`,
      ),
    backing: z.enum(['paper', 'sea']).optional().describe('What lies around the cells. Default paper.'),
    points: z.array(pointSchema).min(1).max(30).optional().describe('The named places of a map.'),
    links: z.array(linkSchema).max(60).optional().describe('The lines or routes between the points of a map.'),
    ports: z.array(portSchema).max(20).optional().describe('Badges moored off the coast of a hex grid.'),
    pieces: z.array(pieceSchema).max(60).optional().describe('Playing pieces.'),
    marks: z.array(markSchema).max(30).optional().describe('Ticks, crosses and highlights.'),
    arrows: z.array(arrowSchema).max(24).optional().describe('Arrows from one place to another.'),
    labels: z.array(labelSchema).max(30).optional().describe('Short captions on places.'),
  })
  .describe('A diagram drawn from data. See docs/diagrams.md.')

export type Board = z.infer<typeof boardSchema>
export type BoardPiece = z.infer<typeof pieceSchema>
export type BoardPort = z.infer<typeof portSchema>
export type BoardArrow = z.infer<typeof arrowSchema>
export type BoardLabel = z.infer<typeof labelSchema>
export type BoardPoint = z.infer<typeof pointSchema>
export type BoardLink = z.infer<typeof linkSchema>
