import { test } from 'vitest'
import { check, expansion, expectClean, expectProblems, game } from '../samples.ts'

const asking = (options: string) => game(`values: { goal: 10 }\nrules: [{ id: oil, text: A., ${check(options)} }]`)
const adders = (count: number) => Array.from({ length: count }, (_, index) => expansion(`box-${index}`, 'values: { goal: [{ add: 2 }] }'))

test('options that differ at every table are accepted, however many expansions add to a value', () => {
  expectClean(asking('"{{goal}} points", 13 points'), ...adders(30))
})

test('a value that fills in as another option is an error', () => {
  expectProblems([asking('"{{goal}} points", ‸10 points')], /read the same with no expansion/)
})

test('so is one that does so only with some expansions together', () => {
  expectProblems([asking('"{{goal}} points", ‸14 points'), ...adders(30)], /read the same with box-\d+, box-\d+ and 2 players/)
})

test('a table on which the check is not asked does not count', () => {
  expectClean(asking('"{{goal}} points", 12 points'), expansion('fog', 'values: { goal: 12 }\nrules: [{ removes: oil }]'))
})
