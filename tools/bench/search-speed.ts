import { brotliCompressSync } from 'node:zlib'
import { resolveTable } from '../../guide/merge/table.ts'
import type { Merged } from '../../guide/merge/types.ts'
import { buildSearchData } from '../../guide/search/data.ts'
import { createSearcher } from '../../guide/search/searcher.ts'
import type { Translate } from '../../i18n/translate.ts'

const KEYSTROKE_TARGET = 16
/** A keystroke's time is its least over this many passes, which leaves out other programs' turns on the processor. */
const PASSES = 3

const milliseconds = (time: number): string => `${time.toFixed(1)} ms`
const kilobytes = (bytes: Buffer): string => `${Math.round(bytes.length / 1000)} kB`

/** Types the questions a letter at a time, with as many of the game's expansions on as go together. */
export async function measureSpeed(merged: Merged, questions: string[], t: Translate): Promise<Record<string, string>> {
  const picks = { with: resolveTable(merged, { with: merged.expansions.map(({ name }) => name) }).on }
  const json = JSON.stringify(buildSearchData(merged))

  const opened = process.threadCpuUsage()
  const { search } = await createSearcher(JSON.parse(json), t)
  search(questions[0] ?? '', picks)
  const { user, system } = process.threadCpuUsage(opened)

  const typed = questions.flatMap(question => Array.from(question, (_, at) => question.slice(0, at + 1)))
  const passes = Array.from({ length: PASSES }, () => typed.map((query) => {
    const pressed = performance.now()
    search(query, picks)
    return performance.now() - pressed
  }))
  const times = typed.map((_, at) => Math.min(...passes.map(pass => pass[at]!))).sort((a, b) => a - b)
  const slow = times.filter(time => time > KEYSTROKE_TARGET)
  const percentile = (share: number): string => milliseconds(times[Math.floor(share * (times.length - 1))] ?? 0)

  return {
    'Items': `${merged.entries.length}, with ${picks.with.length} of ${merged.expansions.length} expansions on`,
    'Data': `${kilobytes(Buffer.from(json))}; ${kilobytes(brotliCompressSync(json))} with Brotli`,
    'First use, main-thread time': milliseconds((user + system) / 1000),
    'Keystroke, median': percentile(0.5),
    'Keystroke, 99th percentile': percentile(0.99),
    'Keystroke, slowest': percentile(1),
    [`Keystrokes over ${KEYSTROKE_TARGET} ms`]: `${slow.length} of ${times.length}`,
  }
}
