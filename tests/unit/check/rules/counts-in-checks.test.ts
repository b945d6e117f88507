import { test } from 'vitest'
import { check, expansion, expectClean, expectProblems, game } from '../samples.ts'

const asking = (option: string) =>
  game(`values: { goal: 10, hand: { 2: 5, 3: 4, 4: 3 } }\nrules: [{ id: oil, text: "Draw {{hand}}.", ${check(`"${option}", None`)} }]`)

test('a check may use a plain value, or name the count', () => {
  expectClean(asking('{{goal}} and {{hand.3}}'))
})

test('a by-count value in a check must name the count', () => {
  expectProblems([asking('Just ‸{{hand}}')], /must name the count, as in \{\{hand\.2\}\}/)
})

test('so must one that an expansion makes depend on the count, unless it replaces the check', () => {
  const values = 'values: { goal: { 2: 12, 3: 11, 4: 10 } }'
  expectProblems([asking('Just ‸{{goal}}'), expansion('fog', values)], /player count with fog/)
  expectClean(asking('Just {{goal}}'), expansion('fog', `${values}\nrules: [{ id: damp, replaces: oil, text: New. }]`))
})
