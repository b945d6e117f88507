import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('a count that only an expansion seats is accepted', () => {
  expectClean(game('rules: [{ id: oil, text: A., when: { players: [5] } }]'), expansion('more', 'players: { min: 5, max: 6 }'))
})

test('a when that holds at no table gets a warning', () => {
  expectProblems([game('rules: [{ id: oil, text: A., ‸when: { players: [5] } }]')], /^warning: .*no table/)
})

test('so does a change to an item that is never on its table', () => {
  expectProblems([
    game(),
    expansion('fog', 'rules: [{ id: damp, text: A. }]'),
    expansion('sun', 'conflicts: [fog]\nrules: [{ id: dry, amends: ‸damp, text: B. }]'),
  ], /^warning: .*does nothing/)
})
