import { expect, it } from 'vitest'
import { CORNERS, EDGES } from '../../../guide/board/cell.ts'
import { layOut } from '../../../guide/board/layout.ts'
import { findPlaces } from '../../../guide/board/places.ts'

function countSpots(grid: 'hex' | 'square', lengths: number[]) {
  const layout = layOut({ grid, rows: lengths.map(length => Array(length).fill('land').join()) })
  const count = (part: string, directions: Iterable<string>) => {
    const addresses = [...directions].flatMap(direction => layout.cells.map(cell => `${cell.name} ${direction} ${part}`))
    return new Set(findPlaces(layout, addresses).map(place => place.key)).size
  }
  return { corners: count('corner', CORNERS[grid].keys()), edges: count('edge', EDGES[grid].keys()) }
}

it('gives every name of a shared edge or corner one spot', () => {
  expect(countSpots('hex', [3, 4, 5, 4, 3])).toEqual({ corners: 54, edges: 72 })
  expect(countSpots('hex', [3, 4, 5, 6, 5, 4, 3])).toEqual({ corners: 80, edges: 109 })
  expect(countSpots('square', [3, 3])).toEqual({ corners: 12, edges: 17 })
})

it('moves a row that would not interlock half a cell to the right', () => {
  const layout = layOut({ grid: 'hex', rows: ['land, land', 'land, land', 'land, land'] })
  const places = findPlaces(layout, ['a1 se edge', 'b1 nw edge', 'b1 sw edge', 'c1 ne edge'])
  expect(places[0]!.key).toBe(places[1]!.key)
  expect(places[2]!.key).toBe(places[3]!.key)
})

it('reads an address whatever its case and spacing', () => {
  const [loose, tidy] = findPlaces(layOut({ grid: 'hex', rows: ['land'] }), [' A1  NE Corner', 'a1 ne corner'])
  expect(loose).toEqual(tidy)
})

it('lays the tracks of a double link apart, whichever way round they are written', () => {
  const points = [{ name: 'A', x: 0, y: 0 }, { name: 'B', x: 50, y: 0 }]
  const layout = layOut({ grid: 'map', points, links: [{ from: 'A', to: 'B' }, { from: 'B', to: 'A' }] })
  expect(findPlaces(layout, ['B to A', 'A to B 2']).map(place => Math.round(place.at.y))).toEqual([-8, 8])
})
