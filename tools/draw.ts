import { mkdir, readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import sharp from 'sharp'
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type YAMLMap } from 'yaml'
import { findBoardFaults, type BoardFault } from '../guide/board/check.ts'
import { drawBoard } from '../guide/board/draw.ts'
import { escapeText, type Drawing } from '../guide/board/svg.ts'
import { boardSchema } from '../schemas/board.ts'

/** The text column of a 360 px phone. */
const COLUMN = 328
const GAP = 16
const CAPTION = 22
const MOST_COLUMNS = 4
const NUMBER_KEYS = new Set(['x', 'y', 'count', 'spaces'])
const BOOLEAN_KEYS = new Set(['lit', 'dashed'])

interface Sample {
  caption: string
  drawing: Drawing
  hasFaults: boolean
}

/** Scalars are read as typed, so that `text: +2` keeps its sign, and converted only where a board asks. */
function convert(key: unknown, value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (['', '~', 'null'].includes(value)) return undefined
  if (NUMBER_KEYS.has(String(key)) && !Number.isNaN(Number(value))) return Number(value)
  return BOOLEAN_KEYS.has(String(key)) && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value
}

function report(line: string): void {
  console.error(line)
  process.exitCode = 1
}

async function readSamples(file: string): Promise<Sample[]> {
  const text = (await readFile(file, 'utf8')).replace(/^\uFEFF/, '')
  const yaml = file.endsWith('.md') ? (/^---\r?\n[\s\S]*?(?=^---)/m.exec(text)?.[0] ?? '') : text
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, prettyErrors: false })
  const locate = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}:${lineCounter.linePos(offset).col}`
  for (const error of document.errors) report(`${locate(error.pos[0])}  ${error.message}`)

  const samples: Sample[] = []
  const addSample = (node: YAMLMap, id: unknown): void => {
    const parsed = boardSchema.safeParse(node.toJS(document, { reviver: convert }))
    const faults: BoardFault[] = parsed.success
      ? findBoardFaults(parsed.data)
      : parsed.error.issues.map(({ path, message }) => ({ path: path.filter(key => typeof key !== 'symbol'), message }))
    const caption = typeof id === 'string' ? id : `line ${lineCounter.linePos(node.range?.[0] ?? 0).line}`
    for (const { path, message } of faults) {
      const culprit = node.getIn(path, true)
      const position = locate((isNode(culprit) ? culprit : node).range?.[0])
      report(`${position}  ${caption}, ${['board', ...path].join('.')}: ${message}`)
    }
    if (parsed.success) samples.push({ caption, drawing: drawBoard(parsed.data), hasFaults: faults.length > 0 })
  }
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      if (!isScalar(key) || key.value !== 'board' || !isMap(value)) return
      addSample(value, ancestors.filter(isMap).findLast(map => map.has('id'))?.get('id'))
    },
  })
  return samples
}

async function renderSample({ caption, drawing, hasFaults }: Sample): Promise<{ input: Buffer, height: number }> {
  const height = Math.ceil((drawing.height * COLUMN) / drawing.width)
  const picture = drawing.svg.replace(/width="\d+" height="\d+"/, `y="${CAPTION}" width="${COLUMN}" height="${height}"`)
  const svg
    = `<svg xmlns="http://www.w3.org/2000/svg" width="${COLUMN}" height="${height + CAPTION}">`
      + `<text y="15" font-family="Arial,sans-serif" font-size="13" fill="${hasFaults ? '#c0271c' : '#33261c'}">`
      + `${escapeText(caption)}${hasFaults ? ' (has faults)' : ''}</text>${picture}</svg>`
  return { input: await sharp(Buffer.from(svg)).png().toBuffer(), height: height + CAPTION }
}

/** Writes one PNG of every diagram in some guide files. Faults are printed, and set the exit code. */
export async function drawSheet(files: string[], outFile: string): Promise<void> {
  const samples: Sample[] = []
  for (const file of files) {
    try {
      samples.push(...(await readSamples(file)))
    }
    catch (error) {
      report(`${file}  Cannot read this file: ${(error as Error).message}`)
    }
  }
  if (samples.length === 0) return report('There is no diagram to draw. Name a guide file that has a "board".')

  const bottoms = Array<number>(Math.min(MOST_COLUMNS, samples.length)).fill(GAP)
  const layers = (await Promise.all(samples.map(renderSample))).map(({ input, height }) => {
    const top = Math.min(...bottoms)
    const column = bottoms.indexOf(top)
    bottoms[column] = top + height + GAP
    return { input, top, left: GAP + column * (COLUMN + GAP) }
  })
  const size = { width: GAP + bottoms.length * (COLUMN + GAP), height: Math.max(...bottoms) }
  await mkdir(dirname(outFile), { recursive: true })
  await sharp({ create: { ...size, channels: 3, background: '#faf5ea' } }).composite(layers).png().toFile(outFile)
  console.log(`Drew ${samples.length} ${samples.length === 1 ? 'diagram' : 'diagrams'} in ${outFile}`)
}
