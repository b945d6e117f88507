import { test } from 'vitest'
import { check, expansion, expectClean, expectProblems, game, question } from '../samples.ts'

const base = game(`faq: [${question('why', 'see: [oil]')}]`)
const fog = (yaml: string, mark = '') => expansion('fog', `rules: [{ id: damp, replaces: ${mark}oil, text: New. }]\n${yaml}`)

test('a question on a replaced rule is stale', () => {
  expectProblems([base, fog('', '‸')], /^error: "fog" replaces "oil", which leaves the question "why" stale.*lanterns.md:12.*"keeps"/)
})

test('so are tips and checks, but not plain steps', () => {
  const items = `rules: [{ id: oil, text: A. }, { id: plain, text: B., see: [oil] }, { id: quiz, text: C., see: [oil], ${check('a, b')} }]
strategies: [{ id: hint, level: beginner, title: A, text: B., see: [oil] }]`
  expectProblems([game(items), fog('', '‸‸')], /the check of "quiz"/, /the tip "hint"/)
})

test.each([
  'keeps: [why]',
  'faq: [{ id: anew, replaces: why, answer: No., see: [oil] }]',
  'faq: [{ id: also, amends: why, answer: But. }]',
  'faq: [{ removes: why }]',
])('%s settles it', (yaml) => {
  expectClean(base, fog(yaml))
})

test('a change to the question must hold wherever the rule is replaced', () => {
  expectProblems([base, fog('faq: [{ removes: why, when: { players: [2] } }]', '‸')], /"why" stale/)
})

test('an item that does not show with the expansion is not stale', () => {
  expectClean(game(`faq: [${question('why', 'see: [oil], when: { without: [fog] }')}]`), fog(''))
})

test('an item vanishes with its only rule, but is stale when it has another', () => {
  expectClean(base, expansion('fog', 'rules: [{ removes: oil }]'))
  expectProblems(
    [game(`faq: [${question('why', 'see: [oil, wick]')}]`), expansion('fog', 'rules: [{ removes: ‸oil }]')],
    /"fog" removes "oil"/,
  )
})

test('an item of another expansion counts unless it knows of the change', () => {
  const rain = (yaml: string) => expansion('rain', `faq: [${question('wet', 'see: [oil]')}]\n${yaml}`)
  expectProblems([game(), fog('', '‸'), rain('')], /"wet" stale.*rain.md/)
  for (const yaml of ['requiresExpansions: [fog]', 'conflicts: [fog]', 'keeps: [wet]']) expectClean(game(), fog(''), rain(yaml))
  expectClean(game(), fog('keeps: [wet]'), rain(''))
})

test('an item kept by one expansion is stale again when the next replaces the replacement', () => {
  const rain = expansion('rain', 'requiresExpansions: [fog]\nrules: [{ id: wet, replaces: ‸damp, text: Newer. }]')
  expectProblems([base, fog('keeps: [why]'), rain], /"rain" replaces "oil"/)
})
