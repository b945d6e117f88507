import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('two games may use the same ids', () => {
  expectClean(game(), game('', 'candles'))
})

test('each repeat of an id names its first use', () => {
  expectProblems([game('rules: [{ id: ‸deal, text: A. }, { id: ‸deal, text: B. }]')], /^error: .*used at \S+lanterns.md:8\./, /"deal"/)
})

test('an id is unique across expansions, even those that conflict', () => {
  expectProblems([
    game(),
    expansion('fog', 'conflicts: [rain]\nrules: [{ id: wet, text: Wet. }]'),
    expansion('rain', 'rules: [{ id: ‸wet, text: Wet. }]'),
  ], /already used at \S+fog.md:6/)
})

test('a replacement that takes its target\'s id is told to have its own', () => {
  expectProblems([game(), expansion('fog', 'rules: [{ id: ‸oil, replaces: oil, text: New. }]')], /an id of its own/)
})

test('the ids of page sections are reserved', () => {
  expectProblems([game('rules: [{ id: ‸section-faq, text: Mine. }]')], /reserved/)
})
