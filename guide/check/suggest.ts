/** Longer words are never typing slips, and comparing them costs their lengths multiplied. */
const LONGEST_WORD = 200

/** Edits from one word to the other, a swap of neighbours being one, or `limit` + 1 where it takes more. */
function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1
  let older: number[] = []
  let last = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? older[j - 2]! + 1 : Infinity
      row.push(Math.min(last[j]! + 1, row[j - 1]! + 1, last[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1), swap))
    }
    if (Math.min(...row) > limit) return limit + 1
    older = last
    last = row
  }
  return last[b.length]!
}

const sortParts = (word: string): string => word.split('-').sort().join('-')

/** The name that `word` is most likely a slip for: a near spelling, its parts in another order, or a prefix left off. */
export function closest(word: string, names: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined
  const typed = word.toLowerCase()
  const parts = sortParts(typed)
  let limit = Math.min(3, Math.max(1, Math.floor(typed.length / 3)))
  let near: string | undefined
  let related: string | undefined
  for (const name of names) {
    const known = name.toLowerCase()
    const edits = distance(typed, known, limit)
    if (edits <= limit) {
      near = name
      limit = edits - 1
    }
    else if (known.endsWith(`-${typed}`) || (known.length === typed.length && sortParts(known) === parts)) {
      related ??= name
    }
  }
  return near ?? related
}

/** A sentence to append to a message, with its leading space; empty where no name is close. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const name = closest(word, names)
  return name === undefined ? '' : ` Did you mean "${name}"?`
}
