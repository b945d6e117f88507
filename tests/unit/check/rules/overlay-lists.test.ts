import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('the pitch can be amended from a list, and anything removed from any', () => {
  expectClean(game(), expansion('fog', 'setup: [{ id: damp, amends: pitch, text: A. }, { removes: oil }]'))
})

test('an item cannot be placed beside one of another list', () => {
  expectProblems([game(), expansion('fog', 'setup: [{ id: damp, after: ‸draw, text: A. }]')], /^error: .*"turn".*"setup"/)
})

test('a replacement under another list gets a warning', () => {
  expectProblems([game(), expansion('fog', 'setup: [{ id: damp, replaces: ‸oil, text: A. }]')], /^warning: .*show in "rules"/)
})
