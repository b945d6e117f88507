import { test } from 'vitest'
import { expectClean, expectProblems, game, saying, SVG } from '../samples.ts'

const files = { 'public/oil.svg': SVG }

test('an icon beside its own word needs no alt text', () => {
  expectClean(files, saying('Pay 1 ![](/oil.svg) oil, then 2 ![oil](/oil.svg).'))
})

test('a figure, or an icon alone in its cell, needs alt text', () => {
  expectProblems([files, saying('The oil:\n\n‸![](/oil.svg)')], /^error: .*no alt text/)
  expectProblems([files, saying('| Oil | Cost |\n| - | - |\n| oil | 2 ‸![](/oil.svg) |')], /^error: .*no alt text/)
})

test('an icon that stands in for its word gets a warning', () => {
  expectProblems([files, saying('Pay two ‸![](/oil.svg) to light one.')], /^warning: .*no alt text/)
})

test('an item\'s picture needs alt text', () => {
  expectProblems([files, game('rules: [{ id: oil, text: A., images: [{ src: /oil.svg, alt: ‸"" }] }]')], /^error: .*alt/)
})
