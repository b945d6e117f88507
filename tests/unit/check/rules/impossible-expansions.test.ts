import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

const both = expansion('both', '‸requiresExpansions: [fog, rain]')

test('requirements that fit on one table are accepted', () => {
  expectClean(game(), expansion('fog', 'players: { min: 3, max: 6 }'), expansion('rain'), expansion('both', 'requiresExpansions: [fog, rain]'))
})

test.each([
  ['conflicts: [rain]', '', /conflict/],
  ['group: weather', 'group: weather', /one group/],
  ['players: { min: 1, max: 1 }', 'players: { min: 5, max: 6 }', /no player count/],
])('an expansion can never be on when it needs one with %s', (fog, rain, reason) => {
  expectProblems([game(), both, expansion('fog', fog), expansion('rain', rain)], reason)
})

test('what requires an impossible expansion is not reported too', () => {
  const others = [expansion('fog', 'conflicts: [rain]'), expansion('rain'), expansion('more', 'requiresExpansions: [both]')]
  expectProblems([game(), both, ...others], /"both" can never be on/)
})
