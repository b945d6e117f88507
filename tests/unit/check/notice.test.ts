import { expect, test } from 'vitest'
import { describeProblems } from '../../../guide/check/notice.ts'

const place = { file: 'lanterns.md', line: 1, column: 1 }
const warning = { ...place, severity: 'warning', message: 'Odd.' } as const
const error = { ...place, severity: 'error', message: 'Wrong.' } as const

test('errors are urgent, and come before warnings', () => {
  expect(describeProblems([warning, error])).toEqual({
    heading: expect.stringContaining('1 error and 1 warning'),
    report: expect.stringMatching(/Wrong[^]*Odd/),
    isUrgent: true,
  })
})

test('warnings alone are not urgent, and no problems make no notice', () => {
  expect(describeProblems([warning])).toMatchObject({ heading: 'Found 1 warning.', isUrgent: false })
  expect(describeProblems([])).toBeUndefined()
})
