import { didYouMean } from '../read/suggest.ts'

/** A sentence that offers the nearest known word, or all of them when none is near. */
export function suggest(word: string, known: readonly string[]): string {
  const nearest = didYouMean(word, known)
  return nearest ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(', ')}.`
}
