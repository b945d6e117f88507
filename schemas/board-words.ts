/** The vocabulary of diagrams. Every word is a look, never a game's name for it. */

export const COLOURS = [
  'red', 'blue', 'white', 'orange', 'green', 'yellow', 'black', 'brown', 'purple', 'pink', 'grey', 'teal',
] as const

export const TERRAINS = [
  'forest', 'hills', 'pasture', 'fields', 'mountains', 'desert', 'sea', 'gold', 'fog', 'lake', 'swamp', 'oasis',
  'castle', 'quarry', 'workshop', 'meadow', 'land',
] as const

export const SURFACES = [...TERRAINS, ...COLOURS, 'empty', 'back', 'plate'] as const

export const SHAPES = [
  'house', 'tower', 'citadel', 'wall', 'bar', 'bridge', 'ship', 'pawn', 'cone', 'meeple', 'lying-meeple',
  'big-meeple', 'hatted-meeple', 'shield', 'cube', 'disc', 'tile', 'wagon', 'camel', 'flag', 'card', 'die',
] as const

export type Colour = (typeof COLOURS)[number]
export type Terrain = (typeof TERRAINS)[number]
export type Surface = (typeof SURFACES)[number]
export type Shape = (typeof SHAPES)[number]
