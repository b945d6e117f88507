import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game, saying } from '../samples.ts'

const values = 'values: { goal: 10, hand: { 2: 5, 3: 4, 4: 3 } }'

test('plain values, by-count values and named counts are accepted', () => {
  expectClean(saying('Reach {{goal}} with {{ hand }} cards, or {{hand.3}}, or {{goal.2}}. `{{code}}`', values))
})

test('a misspelt value gets the likely name', () => {
  expectProblems([saying('Reach {{goal}} or ‸{{gaol}}.', values)], /^error: There is no value "gaol". Did you mean "goal"\?/)
})

test('a named count must have a figure', () => {
  expectProblems([saying('Draw ‸{{hand.5}} or ‸{{goal.9}}.', values)], /"hand" has no figure for 5/, /"goal" has no figure for 9/)
})

test('a value that only an expansion sets cannot be used without it', () => {
  expectProblems([saying('Pay ‸{{toll}}.'), expansion('fog', 'values: { toll: 2 }')], /^error: .*not set with no expansion/)
  expectClean(game('rules: [{ id: oil, text: "Pay {{toll}}.", when: { with: [fog] } }]'), expansion('fog', 'values: { toll: 2 }'))
})

test('a count that an expansion seats, and that has no figure, gets a warning', () => {
  const more = expansion('more', 'players: { min: 5, max: 5 }')
  expectProblems([saying('Draw ‸{{hand}}.', values), more], /^warning: .*no figure with more and 5 players/)
})
