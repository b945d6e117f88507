import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

const base = game('values: { goal: 10, deck: thick }')

test('a number can be added to, and text set anew', () => {
  expectClean(base, expansion('fog', 'values: { goal: [{ add: 2 }], deck: thin }'))
})

test('text cannot be added to, even where another expansion makes it text', () => {
  expectProblems([base, expansion('fog', 'values: { deck: [{ add: ‸2 }] }')], /"add" needs a number/)
  expectProblems([base, expansion('fog', 'values: { goal: [{ add: ‸2 }] }'), expansion('rain', 'values: { goal: many }')], /with fog, rain/)
})

test('an addition needs a value to add to', () => {
  expectProblems([base, expansion('fog', 'values: { ‸gaol: [{ add: 2 }] }')], /^error: .*Did you mean "goal"/)
})

test('setting a misspelt value gets a warning', () => {
  expectProblems([base, expansion('fog', 'values: { gaol: ‸12 }')], /^warning: .*Did you mean "goal"/)
})
