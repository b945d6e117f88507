import type { WordList } from '../../i18n/words/types.ts'
import { splitList, splitWords } from './language.ts'
import type { Language } from './language.ts'
import type { Guess, Speller } from './spelling.ts'
import type { Thesaurus } from './thesaurus.ts'
import type { SearchData } from './types.ts'
import { WEIGHTS } from './weights.ts'

/** One word of a question. */
export interface Clue {
  /** The terms that would match it, and how surely, up to 1. */
  terms: Map<string, number>
  isMinor: boolean
}

export interface Question {
  clues: Clue[]
  asks: Set<keyof WordList['asks']>
}

const MOST_CHARACTERS = 400

const spaced = (text: string): string => ` ${splitWords(text).join(' ')} `

export function createQuestionReader(
  data: SearchData, language: Language, thesaurus: Thesaurus, speller: Speller,
): (query: string) => Question {
  const askingPhrases = Object.entries(data.words.asks)
    .map(([kind, phrases]) => ({ kind: kind as keyof WordList['asks'], phrases: splitList(phrases).map(spaced) }))

  const guessWords = (query: string): Guess[][] => language.read(query).map((word, at, words) => {
    const isUnfinished = at === words.length - 1 && /\p{L}$/u.test(query)
    if (speller.isKnown(word)) return [{ word, confidence: 1 }]
    const guesses = speller.guess(word.written, isUnfinished)
    return guesses.length ? guesses : [{ word, confidence: 1 }]
  })

  const addTerm = ({ terms }: Clue, term: string, confidence: number): void => {
    for (const [match, weight] of [[term, 1] as const, ...thesaurus.alternativesOf(term)]) {
      terms.set(match, Math.max(weight * confidence, terms.get(match) ?? 0))
    }
  }

  return (typed) => {
    const query = typed.slice(0, MOST_CHARACTERS)
    const guesses = guessWords(query)
    const words = guesses.map(([likeliest]) => likeliest!.word)
    const clues = words.map(({ stem, isIgnored }, at): Clue | undefined => {
      if (isIgnored) return undefined
      const clue = { terms: new Map(), isMinor: language.isMinor(stem) }
      guesses[at]!.forEach(({ word, confidence }, rank) => addTerm(clue, word.stem, confidence * (rank ? WEIGHTS.synonym : 1)))
      return clue
    })
    // A phrase's other names match for each of its words.
    for (const { term, start, end } of thesaurus.findSpans(words)) {
      if (end - start === 1) continue
      if (!clues.slice(start, end).some(Boolean)) clues[start] = { terms: new Map(), isMinor: true }
      for (const clue of clues.slice(start, end)) if (clue) addTerm(clue, term, 1)
    }

    const wording = spaced(query)
    return {
      clues: clues.filter((clue, at): clue is Clue => !!clue && words.findIndex(({ stem }) => stem === words[at]!.stem) === at),
      asks: new Set(askingPhrases.filter(({ phrases }) => phrases.some(phrase => wording.includes(phrase))).map(({ kind }) => kind)),
    }
  }
}
