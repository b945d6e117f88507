import { describe, expect, it } from 'vitest'
import { findBoardFaults } from '../../../guide/board/check.ts'
import type { Board } from '../../../schemas/board.ts'

const island: Board = { grid: 'hex', rows: ['forest 5, hills 6', 'pasture 9, fields 10, sea'] }
const map: Board = {
  grid: 'map',
  points: [{ name: 'Avon', x: 0, y: 0 }, { name: 'Gate 2', x: 50, y: 0 }, { name: 'Corfe', x: 50, y: 40 }],
  links: [{ from: 'Avon', to: 'Gate 2', spaces: 4 }, { from: 'Gate 2', to: 'Avon', spaces: 4 }],
}
const hexes = (...rows: string[]): Board => ({ grid: 'hex', rows })
const squares = (...rows: string[]): Board => ({ grid: 'square', rows })
const marked = (board: Board, ...at: string[]): Board => ({ ...board, marks: [{ mark: 'illegal', at }] })

describe('an impossible diagram is reported where the fault is, with the mend', () => {
  it.each<[string, Board, string, string]>([
    ['no rows', { grid: 'hex' }, 'grid', 'needs "rows"'],
    ['rows on a map', { ...map, rows: ['sea'] }, 'rows', 'Remove them, or change "grid"'],
    [
      'a misspelt surface',
      hexes('sea', 'sea, forrest 5'),
      'rows.1',
      'Cell b2: "forrest" is not a word for a cell. Did you mean "forest"?',
    ],
    ['an unknown surface', hexes('xyzzy'), 'rows.0', 'Use one of: forest'],
    ['a missing comma', hexes('forest hills'), 'rows.0', 'Put a comma between cells'],
    ['two tokens', hexes('forest 5 6'), 'rows.0', 'two tokens'],
    ['a spare comma', hexes('forest,'), 'rows.0', 'remove the spare comma'],
    ['a row too wide', squares(Array(17).fill('red').join()), 'rows.0', 'Keep it to 16 cells'],
    ['a road with no sides', squares('road'), 'rows.0', 'needs the sides'],
    ['a side used twice', squares('road n s city n'), 'rows.0', 'n side is used twice'],
    ['a shield with no city', squares('road n s shield'), 'rows.0', 'stands in a city'],
    ['sides that differ', squares('city s', 'road n s'), 'rows.1', 'The city of a1 meets the road of b1'],
    ['a cell past the row', marked(island, 'a1', 'a3'), 'marks.0.at.1', 'row a runs from a1 to a2'],
    ['a row past the end', marked(island, 'c1'), 'marks.0.at.0', 'the last row is b'],
    ['an edge that hexes lack', marked(island, 'a1 n edge'), 'marks.0.at.0', 'Use ne, e, se, sw, w, nw'],
    ['a corner that squares lack', marked(squares('red'), 'a1 n corner'), 'marks.0.at.0', 'Use ne, se, sw, nw'],
    ['an inland port', { ...island, ports: [{ at: 'a1 e edge', text: '3:1' }] }, 'ports.0.at', 'not on a coast'],
    [
      'an arrow to itself',
      { ...island, arrows: [{ from: 'a1 e edge', to: 'a2 w edge' }] },
      'arrows.0.to',
      'ends where it starts',
    ],
    ['a bar on a corner', { ...island, pieces: [{ shape: 'bar', at: 'a1 n corner' }] }, 'pieces.0.at', 'along an edge'],
    [
      'a count on a corner',
      { ...island, pieces: [{ shape: 'cube', count: 2, at: 'a1 n corner' }] },
      'pieces.0.at',
      'holds one piece',
    ],
    [
      'an overfull cell',
      { ...island, pieces: [{ shape: 'cube', count: 5, at: ['a1', 'a1'] }] },
      'pieces.0.at.1',
      'would hold 10',
    ],
    [
      'two pieces on one corner, named from different cells',
      { ...island, pieces: [{ shape: 'house', at: 'b2 n corner' }, { shape: 'tower', at: 'a1 se corner' }] },
      'pieces.1.at',
      'already holds a house (as "b2 n corner")',
    ],
    ['a misspelt point', { ...map, links: [{ from: 'Avon', to: 'Corf' }] }, 'links.0.to', 'Did you mean "Corfe"?'],
    ['a link that is not there', marked(map, 'Avon to Corfe'), 'marks.0.at.0', 'No link joins Avon and Corfe'],
    ['a third track', marked(map, 'Avon to Gate 2 3'), 'marks.0.at.0', 'from 1 to 2'],
    ['too many spaces', { ...map, links: [{ from: 'Gate 2', to: 'Corfe', spaces: 9 }] }, 'links.0.spaces', 'further apart'],
    ['a name used twice', { ...map, points: [...map.points!, { name: 'avon', x: 0, y: 50 }] }, 'points.3.name', 'Rename one'],
    ['points that overlap', { ...map, points: [...map.points!, { name: 'Deal', x: 2, y: 2 }] }, 'points.3', 'overlaps "Avon"'],
  ])('%s', (_, board, path, words) => {
    const faults = findBoardFaults(board).map(fault => [fault.path.join('.'), fault.message])
    expect(faults).toEqual([[path, expect.stringContaining(words)]])
  })
})

describe('a possible diagram has no fault', () => {
  it.each<[string, Board]>([
    [
      'a wall under a tower',
      { ...island, pieces: [{ shape: 'wall', at: 'a1 s corner' }, { shape: 'tower', at: 'a1 s corner' }] },
    ],
    [
      'a ghost beside a piece',
      { ...island, pieces: [{ shape: 'house', state: 'ghost', at: 'a1 s corner' }, { shape: 'tower', at: 'a1 s corner' }] },
    ],
    [
      'ports by sea cells and by the outside',
      { ...island, ports: [{ at: 'b3 w edge', text: '?' }, { at: 'a1 n corner', text: '4' }] },
    ],
    ['a mismatch crossed out on its edge', marked(squares('city s', 'road n s'), 'b1 n edge')],
    ['a mismatch crossed out on its tile', marked(squares('city s', 'road n s'), 'b1')],
    ['a mark on a gap', marked(squares('red, .'), 'a2')],
    ['a point whose name ends in a number', marked(map, 'gate 2', 'Avon to Gate 2', 'Avon to Gate 2 2')],
  ])('%s', (_, board) => {
    expect(findBoardFaults(board)).toEqual([])
  })
})
