import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('a replacement can be replaced in turn', () => {
  expectClean(
    game(),
    expansion('fog', 'rules: [{ id: damp, replaces: oil, text: A. }]'),
    expansion('rain', 'rules: [{ id: wet, replaces: damp, text: B. }]'),
  )
})

test('items that lean on each other are reported once', () => {
  expectProblems([
    game(),
    expansion('fog', 'rules: [{ id: damp, replaces: ‸wet, text: A. }]'),
    expansion('rain', 'rules: [{ id: wet, after: damp, text: B. }]'),
  ], /cycle: damp → wet → damp/)
})

test('an item cannot amend itself', () => {
  expectProblems([game(), expansion('fog', 'rules: [{ id: damp, amends: ‸damp, text: A. }]')], /itself/)
})
