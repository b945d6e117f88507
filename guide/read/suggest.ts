import { fold } from './names.ts'

const LONGEST_WORD = 100

/** Edits from one word to the other, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  let older: number[] = []
  let last = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] && i > 1 && j > 1 ? older[j - 2]! + 1 : Infinity
      row[j] = Math.min(last[j]! + 1, row[j - 1]! + 1, last[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1), swap)
    }
    older = last
    last = row
  }
  return last[b.length]!
}

/** The candidate that `word` is most likely a slip for, if any is close enough to be worth naming. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(word)
  if (!typed || typed.length > LONGEST_WORD) return undefined
  const allowed = Math.min(3, Math.max(1, Math.floor(typed.length / 3)))
  let best: string | undefined
  let bestScore = Infinity
  for (const candidate of candidates) {
    const known = fold(candidate)
    const gap = Math.abs(known.length - typed.length)
    let score = gap <= allowed ? distance(typed, known) : Infinity
    if (score > allowed) {
      const [short, long] = known.length < typed.length ? [known, typed] : [typed, known]
      const isPart = short.length >= 3 && short.length * 3 >= long.length && long.startsWith(short)
      score = isPart ? allowed + gap : Infinity
    }
    if (score < bestScore) [best, bestScore] = [candidate, score]
  }
  return best
}
