import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

const base = game('values: { goal: 10 }')

test('additions stack, and an expansion wins over one that it requires', () => {
  expectClean(
    base,
    expansion('fog', 'values: { goal: 12 }'),
    expansion('mud', 'values: { goal: [{ add: 1 }] }'),
    expansion('rain', 'requiresExpansions: [fog]\nvalues: { goal: 14 }'),
  )
})

test('an earlier case that holds settles it', () => {
  const rain = expansion('rain', 'values: { goal: [{ add: 2, when: { with: [fog] } }, { set: 13 }] }')
  expectClean(base, expansion('fog', 'values: { goal: 12 }'), rain)
})

test('two expansions that set one value at one count clash', () => {
  expectProblems(
    [base, expansion('fog', 'values: { goal: { 2: 12, 3: 11 } }'), expansion('rain', 'values: { ‸goal: { 3: 14, 4: 15 } }')],
    /"rain" and "fog" both set the value "goal".*3 players/,
  )
})
