import { test } from 'vitest'
import { check, expectClean, expectProblems, game } from '../samples.ts'

const asking = (answers: number[], mark = '') => game(`rules:\n${answers.map((answer, index) =>
  `  - { id: rule-${index}, text: A., ${check(`${index ? '' : mark}The longest of all, Short, Middling`, answer)} }`).join('\n')}`)

test('a few checks prove nothing', () => {
  expectClean(asking([0, 0, 0, 0]))
})

test('the longest option may be right about as often as by chance', () => {
  expectClean(asking([0, 1, 0, 2, 0, 1, 0, 2, 0, 1]))
})

test('checks whose longest option is nearly always right get one warning', () => {
  expectProblems([asking([0, 0, 0, 1, 0, 0, 0, 0], '‸')], /^warning: .*longest option is the right one in 7 of 8/)
})
