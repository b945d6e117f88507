import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

const replacing = (name: string, keys = '', when = '', mark = '') =>
  expansion(name, `${keys}\nrules: [{ id: ${name}-oil, replaces: ${mark}oil, text: New., when: { ${when} } }]`)

test('two expansions that replace one item clash', () => {
  expectProblems([game(), replacing('fog'), replacing('rain', '', '', '‸')], /^error: "rain" and "fog" both replace "oil"/)
})

test.each([
  ['a conflict', [replacing('fog', 'conflicts: [rain]'), replacing('rain')]],
  ['a requirement', [replacing('fog'), expansion('mud', 'requiresExpansions: [fog]'), replacing('rain', 'requiresExpansions: [mud]')]],
  ['a group', [replacing('fog', 'group: sky'), replacing('rain', 'group: sky')]],
  ['a when', [replacing('fog', '', 'without: [rain]'), replacing('rain')]],
  ['player counts', [replacing('fog', '', 'players: [2]'), replacing('rain', '', 'players: [3, 4]')]],
  ['a range', [replacing('fog', '', 'players: [2]'), replacing('rain', 'players: { min: 3, max: 6 }')]],
  ['a conflict with a requirement', [replacing('fog', 'conflicts: [mud]'), expansion('mud'), replacing('rain', 'requiresExpansions: [mud]')]],
  ['a default that is always on', [replacing('fog', '', 'without: [mud]'), expansion('mud', 'requiresExpansions: [rain]\ndefault: true'), replacing('rain')]],
])('%s settles it', (_, parts) => {
  expectClean(game(), ...parts)
})

test('a clash that needs a third expansion and a player count names them', () => {
  expectProblems([
    game(),
    replacing('fog', '', 'players: [5]'),
    expansion('more', 'players: { min: 5, max: 6 }'),
    replacing('rain', '', '', '‸'),
  ], /with fog, more, rain and 5 players/)
})

test('two changes of one expansion can clash', () => {
  const rules = 'rules:\n  - { id: a, replaces: oil, text: A., when: { players: [2, 3] } }\n  - { id: b, replaces: ‸oil, text: B., when: { players: [3] } }'
  expectProblems([game(), expansion('fog', rules)], /This and "a" both replace "oil" with fog and 3 players/)
})

test('the one clash among sixty free expansions is found', () => {
  const names = Array.from({ length: 60 }, (_, index) => `box-${index}`)
  const when = `with: [${names.slice(0, 30)}], without: [${names.slice(30)}]`
  expectProblems([game(), ...names.map(name => expansion(name)), replacing('fog', '', when), replacing('rain', '', '', '‸')], /both replace/)
})
