import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import sharp from 'sharp'
import { PACKAGE_ROOT } from '../../../tools/setup/processes.js'

export const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><circle cx="20" cy="15" r="12" fill="#a31"/></svg>'

function game(title: string, keys: string) {
  return `---
title: ${title}
summary: Pick the most fruit.
players: { min: 2, max: 4 }
duration: { min: 20, max: 30 }
lastReviewed: 2026-03-25
quickStart:
  pitch: Plant trees and pick fruit.
  setup:
    - { id: plant, text: Plant four trees. }
  turn:
    - id: roll
      title: Roll
      text: Roll the die.
      check: { question: How many dice?, options: [One die, Two dice], answer: 0, explanation: There is only one. }
  winning: The fullest basket wins.
${keys}
---
`
}

/** Two games, the first with an expansion, a photograph and a drawing. `meal` is the rule that a release corrects. */
export async function smallLibrary(meal = 'one apple') {
  return {
    'content/games/en/orchard.md': game('Orchard', `rules:
  - id: crow
    topic: Birds
    title: The crow
    text: The crow eats ${meal}.
    images:
      - { src: /images/crow.png, alt: The crow on a branch. }
      - { src: /images/apple.svg, alt: A red apple. }`),
    'content/games/en/vineyard.md': game('Vineyard', ''),
    'content/expansions/en/orchard/bees.md': `---
title: Bees
summary: Adds bees.
game: orchard
rules:
  - { id: hive, topic: Insects, title: The hive, text: A hive makes honey. }
---
`,
    'public/images/apple.svg': DRAWING,
    'public/images/crow.png': await sharp({ create: { width: 1100, height: 200, channels: 3, background: '#357' } }).png().toBuffer(),
  }
}

/** Runs the real command in `cwd`, and gives what it printed. */
export async function generate(cwd: string, settings: Record<string, string>) {
  const env = { PATH: process.env.PATH, SITE_URL: 'https://example.org/guides/', ...settings }
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(PACKAGE_ROOT, 'tools/tableside.js'), 'generate'], { cwd, env })
  return stdout + stderr
}
