import { join } from 'node:path'
import sharp from 'sharp'
import { drawCover } from '../../guide/board/cover.ts'
import { writeFile } from './files.ts'

const FOLDER = '/images/games/shared'
const ACCENTS = ['#B4472B', '#2B6CB4', '#3F8A4C', '#6B3FA0', '#A07A1F', '#1F8A8A']

export const COVER = `${FOLDER}/cover.svg`
/** Drawings, and two PNG files for the encoders to work on. */
export const PICTURES = ACCENTS.map((_, index) => `${FOLDER}/step-${index}.${index < 2 ? 'png' : 'svg'}`)

export const BOARDS = ['red', 'blue', 'green'].map(colour => ({
  grid: 'hex',
  rows: ['land 5, land 6', 'land 9, land 10, land 3'],
  pieces: [{ shape: 'house', colour, at: 'b2 n corner' }],
}))

export async function writeSharedPictures(publicDir: string): Promise<void> {
  writeFile(join(publicDir, COVER), drawCover('Cover', ACCENTS[0]!).svg)
  for (const [index, src] of PICTURES.entries()) {
    const { svg } = drawCover(`Step ${index}`, ACCENTS[index]!)
    writeFile(join(publicDir, src), src.endsWith('.png') ? await sharp(Buffer.from(svg)).resize(1200, 800).png().toBuffer() : svg)
  }
}
