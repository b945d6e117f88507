import { didYouMean as findMisspelt } from '../read/suggest.ts'

const sortParts = (word: string): string => word.split('-').sort().join('-')

/** The name that `word` is most likely a slip for: a near spelling, its parts in another order, or a prefix left off. */
export function closest(word: string, names: Iterable<string>): string | undefined {
  const known = [...names]
  const parts = sortParts(word)
  return findMisspelt(word, known)
    ?? known.find(name => name.endsWith(`-${word}`) || (name.length === word.length && sortParts(name) === parts))
}

/** A sentence to append to a message, with its leading space; empty where no name is close. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const name = closest(word, names)
  return name === undefined ? '' : ` Did you mean "${name}"?`
}
