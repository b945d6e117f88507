import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { drawSheet } from '../../../tools/draw.ts'

async function draw(name: string, text?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-sheet-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {})
  vi.spyOn(console, 'log').mockImplementation(() => {})
  if (text) writeFileSync(join(folder, name), text)
  const sheet = join(folder, 'sheet.png')
  await drawSheet([join(folder, name)], sheet)
  return { sheet, printed: errors.mock.calls.map(([line]) => String(line).slice(folder.length + 1)) }
}

afterEach(() => {
  vi.restoreAllMocks()
  process.exitCode = undefined
})

it('draws a diagram in front matter at phone width', async () => {
  const { sheet, printed } = await draw('game.md', `---
image:
  board:
    grid: map
    points: [{ name: 1, x: 0, y: 0 }]
    labels: [{ text: +2, at: 1, side: null }]
---
An introduction: [not YAML.
`)
  expect(printed).toEqual([])
  expect(await sharp(sheet).metadata()).toMatchObject({ format: 'png', width: 360 })
})

it('prints a fault with its line and its item, and fails', async () => {
  const { printed } = await draw('rules.yml', '- id: woods\n  board:\n    grid: hex\n    rows:\n      - forrest\n')
  expect(printed).toEqual([expect.stringMatching(/^rules\.yml:5:9 {2}woods, board\.rows\.0: .*Did you mean "forest"/)])
  expect(process.exitCode).toBe(1)
})

it('reads a diagram as leniently as the checker does', async () => {
  const { sheet, printed } = await draw('rules.yml', '- board:\n    Grid: Hex\n    rows: forest 5\n')
  expect(printed).toEqual([])
  expect(existsSync(sheet)).toBe(true)
})

it('names a file that it cannot read, and writes nothing', async () => {
  const { sheet, printed } = await draw('missing.yml')
  expect(printed[0]).toContain('missing.yml  Cannot read this file')
  expect(existsSync(sheet)).toBe(false)
})
