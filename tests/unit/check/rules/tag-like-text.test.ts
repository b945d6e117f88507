import { test } from 'vitest'
import { expectClean, expectProblems, saying } from '../samples.ts'

test('comparisons, hearts, code and autolinks are not tags', () => {
  expectClean(saying('If a < b and c > d, <3, `<b>` and <https://example.org>.'))
})

test('a tag gets one warning', () => {
  expectProblems([saying('Pay ‸<b onclick=x()>two</b> oil.')], /^warning: "<b onclick=x\(\)>" looks like an HTML tag/)
})
