import type { WordList } from '../../i18n/words/types.ts'
import { splitList, splitWords } from './language.ts'
import type { Language, Word } from './language.ts'
import type { Postings } from './postings.ts'
import { createSpeller } from './spelling.ts'
import type { Guess } from './spelling.ts'
import type { Thesaurus } from './thesaurus.ts'
import type { SearchData } from './types.ts'
import { WEIGHTS } from './weights.ts'

/** One word of a question. */
export interface Clue {
  /** The terms that would match it, and how surely, up to 1. */
  terms: Map<string, number>
  /** A `thing` is in the game's glossary or box. A `strange` word is in neither the guide nor the word list. */
  kind: 'thing' | 'number' | 'plain' | 'minor' | 'strange'
  /** Below 1 for a word of a phrase that says one thing in several words. */
  part: number
}

export interface Question {
  clues: Clue[]
  asks: Set<keyof WordList['asks']>
  /** Whether it has one subject at most, or is just two key words. */
  isBare: boolean
  /** Its key words as they were typed, with spaces between them. */
  keyWords: string
}

const MOST_CHARACTERS = 400
/** A word in no more items than this may be a clipped alias: "cars" for "train cars". */
const FEW_USES = 2

const spaced = (text: string): string => ` ${splitWords(text).join(' ')} `

export function createQuestionReader(
  data: SearchData, language: Language, thesaurus: Thesaurus, postings: Postings,
): (query: string) => Question {
  const usesOf = (stem: string): number => postings.mentions.get(stem)?.size ?? 0
  const speller = createSpeller(language, usesOf)
  const askingPhrases = Object.entries(data.words.asks)
    .map(([kind, phrases]) => ({ kind: kind as keyof WordList['asks'], phrases: splitList(phrases).map(spaced) }))

  const guessWords = (query: string): Guess[][] => language.read(query).flatMap((word, at, words) => {
    if (speller.isKnown(word)) return [[{ word, confidence: 1 }]]
    const guesses = speller.guess(word.written, at === words.length - 1 && /\p{L}$/u.test(query))
    const halves = (guesses[0]?.confidence ?? 0) < WEIGHTS.slip && speller.split(word.written)
    if (halves) return halves.map(half => [{ word: half, confidence: WEIGHTS.likelySlip }])
    return [guesses.length ? guesses : [{ word, confidence: 0 }]]
  })

  const addTerm = ({ terms }: Clue, term: string, confidence: number): void => {
    for (const [match, weight] of [[term, 1] as const, ...thesaurus.alternativesOf(term)]) {
      terms.set(match, Math.max(weight * confidence, terms.get(match) ?? 0))
    }
  }

  const kindOf = ({ word: { stem }, confidence }: Guess): Clue['kind'] => {
    if (/^\d+$/.test(stem)) return language.isMinor(stem) ? 'minor' : 'number'
    if (confidence < WEIGHTS.slip) return /^[a-z]$/.test(stem) ? 'minor' : 'strange'
    if (thesaurus.isThing(stem)) return 'thing'
    if (language.isMinor(stem)) return 'minor'
    return thesaurus.isInName(stem) ? 'thing' : 'plain'
  }

  const toClue = (guesses: Guess[]): Clue | undefined => {
    const likeliest = guesses[0]!
    const { stem, isIgnored } = likeliest.word
    if (isIgnored && likeliest.confidence >= WEIGHTS.slip && guesses.length === 1) return undefined
    const clue: Clue = { terms: new Map(), kind: isIgnored ? 'minor' : kindOf(likeliest), part: 1 }
    guesses.forEach(({ word, confidence }, rank) => addTerm(clue, word.stem, confidence * (rank ? WEIGHTS.synonym : 1)))
    if (usesOf(stem) <= FEW_USES) {
      for (const name of thesaurus.namesAround(stem)) addTerm(clue, name, WEIGHTS.hint * likeliest.confidence)
    }
    return clue
  }

  /** Changes `clues`, which stand at the places of `words`, for the phrases among them. */
  const readPhrases = (words: Word[], clues: (Clue | undefined)[]): void => {
    const spans = thesaurus.findSpans(words)
    for (const { term, start, end } of spans.filter(span => span.end - span.start > 1)) {
      if (!clues.slice(start, end).some(Boolean)) clues[start] = { terms: new Map(), kind: 'minor', part: 1 }
      const members = clues.slice(start, end).filter(clue => !!clue)
      // A phrase's other names match for each of its words.
      for (const clue of members) {
        addTerm(clue, term, 1)
        clue.part = Math.min(clue.part, members.length ** -WEIGHTS.phraseDamping)
        if (thesaurus.isThing(term) && clue.kind === 'plain') clue.kind = 'thing'
      }
    }
    // Naming the game or a box says where to look, and not what for.
    for (const { term, start, end } of spans) {
      if (!thesaurus.isTitle(term) || thesaurus.isThing(term)) continue
      clues.fill(undefined, start, end)[start] = { terms: new Map([[term, 1]]), kind: 'minor', part: 1 }
    }
  }

  return (typed) => {
    const query = typed.slice(0, MOST_CHARACTERS)
    const guesses = guessWords(query)
    const words = guesses.map(([likeliest]) => likeliest!.word)
    const placed = guesses.map(toClue)
    readPhrases(words, placed)

    const firstPlaceOf = (stem: string): number => words.findIndex((word, at) => placed[at] && word.stem === stem)
    const clues = placed.flatMap((clue, at) => clue && firstPlaceOf(words[at]!.stem) === at ? clue : [])
    const subjects = clues.filter(({ kind }) => kind !== 'minor').length
    const wording = spaced(query)
    const asked = askingPhrases.filter(({ phrases }) => phrases.some(phrase => wording.includes(phrase)))
    return {
      clues,
      asks: new Set(asked.map(({ kind }) => kind)),
      isBare: subjects <= (words.length === clues.length ? 2 : 1),
      keyWords: words.filter((_, at) => placed[at] && placed[at].kind !== 'minor').map(word => word.written).join(' '),
    }
  }
}
