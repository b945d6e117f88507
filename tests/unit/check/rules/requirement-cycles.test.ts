import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game } from '../samples.ts'

test('two ways to one requirement are no cycle', () => {
  expectClean(game(), expansion('a'), expansion('b', 'requiresExpansions: [a]'), expansion('c', 'requiresExpansions: [a, b]'))
})

test('a cycle is reported once, with its members', () => {
  expectProblems([
    game(),
    expansion('a', 'requiresExpansions: [‸b]'),
    expansion('b', 'requiresExpansions: [c]'),
    expansion('c', 'requiresExpansions: [a]'),
    expansion('d', 'requiresExpansions: [a]'),
  ], /cycle: a → b → c → a/)
})

test('an expansion cannot require itself', () => {
  expectProblems([game(), expansion('a', 'requiresExpansions: [‸a]')], /a → a/)
})
