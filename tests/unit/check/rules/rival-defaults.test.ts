import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('each group may have its default', () => {
  expectClean(game(), expansion('fog', 'group: sky\ndefault: true'), expansion('mud', 'group: ground\ndefault: true'))
})

test('a group cannot have two', () => {
  expectProblems(
    [game(), expansion('fog', 'group: sky\ndefault: true'), expansion('rain', 'group: sky\ndefault: ‸true')],
    /"fog" and "rain" are both the default of the group "sky"/,
  )
})
