import { test } from 'vitest'
import { expectClean, expectProblems, game } from '../samples.ts'

const showing = (cell: string) => game(`rules:
  - id: oil
    text: A.
    images: [{ alt: A board, board: { grid: hex, rows: ["forest, hills"], marks: [{ at: ${cell}, mark: legal }] } }]`)

test('a possible diagram is accepted', () => {
  expectClean(showing('a1'))
})

test('a mark off the board is reported where it is written', () => {
  expectProblems([showing('‸d9')], /^error: .*d9/)
})
