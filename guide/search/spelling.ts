import SearchableMap from 'minisearch/SearchableMap'
import type { Language, Word } from './language.ts'
import { WEIGHTS } from './weights.ts'

export interface Guess {
  word: Word
  /** Up to 1. */
  confidence: number
}

export interface Speller {
  isKnown: (word: Word) => boolean
  /** What an unknown word may be a slip for, or, where `isUnfinished`, the start of. The likeliest comes first. */
  guess: (written: string, isUnfinished: boolean) => Guess[]
  /** The two known words that an unknown one is made of, if there are such. */
  split: (written: string) => Word[] | undefined
}

const MOST_GUESSES = 6
const LONGEST_WORD = 30

const withoutDoubles = (word: string): string => word.replace(/(.)\1+/g, '$1')

/** The word as typed, and with each pair of neighbouring letters swapped, which counts as one slip. */
function swapsOf(word: string): string[] {
  return Array.from(word.slice(1), (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2))
}

/** Knows the words that `language` has read so far. `usesOf` says in how many items a stem stands. */
export function createSpeller(language: Language, usesOf: (stem: string) => number): Speller {
  const dictionary = new SearchableMap<Word>()
  const stems = new Set<string>()
  for (const [written, [word]] of language.known) {
    dictionary.set(written, word!)
    stems.add(word!.stem)
  }

  const findSlips = (written: string): [string, number][] => {
    const swaps = swapsOf(written).filter(swap => dictionary.has(swap))
    const slips = swaps.map((swap): [string, number] => [swap, WEIGHTS.likelySlip])
    if (written.length < 4) return slips
    for (const [meant, [, distance]] of dictionary.fuzzyGet(written, written.length < 7 ? 1 : 2)) {
      if (withoutDoubles(meant) === withoutDoubles(written)) slips.push([meant, WEIGHTS.likelySlip])
      // People seldom miss the first letter, and a short word with one letter changed is mostly another word.
      else if (meant[0] !== written[0] && written.length < 6) continue
      else if (distance === 1 && meant.length > written.length) slips.push([meant, WEIGHTS.likelySlip])
      else if (distance === 1) slips.push([meant, written.length > 5 ? WEIGHTS.slip : WEIGHTS.doubtfulSlip])
      else if (meant[0] === written[0]) slips.push([meant, WEIGHTS.doubtfulSlip])
    }
    return slips
  }

  const guess = (written: string, isUnfinished: boolean): Guess[] => {
    if (/\d/.test(written) || written.length > LONGEST_WORD) return []
    const candidates = findSlips(written)
    if (written.length > (isUnfinished ? 1 : 3)) {
      const confidence = isUnfinished ? WEIGHTS.completion : WEIGHTS.doubtfulSlip
      for (const meant of dictionary.atPrefix(written).keys()) candidates.push([meant, confidence])
    }
    const guesses = candidates.map(([meant, confidence]) => ({ word: dictionary.get(meant)!, confidence }))
      .sort((a, b) => b.confidence - a.confidence || usesOf(b.word.stem) - usesOf(a.word.stem))
    return [...Map.groupBy(guesses, ({ word }) => word.stem).values()].slice(0, MOST_GUESSES).map(([best]) => best!)
  }

  const split = (written: string): Word[] | undefined => {
    for (let at = 1; at < Math.min(written.length, LONGEST_WORD); at++) {
      const halves = [written.slice(0, at), written.slice(at)]
      if (!halves.every(half => dictionary.has(half) && (half.length > 2 || /^\d+$/.test(half)))) continue
      // A long number is no pair of short ones.
      if (/\D/.test(written)) return halves.map(half => dictionary.get(half)!)
    }
    return undefined
  }
  return { isKnown: ({ stem }) => stems.has(stem), guess, split }
}
