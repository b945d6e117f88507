import { splitList } from './language.ts'
import type { Language, Word } from './language.ts'
import type { SearchData } from './types.ts'
import { WEIGHTS } from './weights.ts'

/** A word or a known phrase in a text. Its term is its stems, with spaces between them. */
export interface Span {
  term: string
  start: number
  end: number
}

export interface Thesaurus {
  /** Every word that is not ignored, and every known phrase, overlapping or not. */
  findSpans: (words: Word[]) => Span[]
  /** The terms that may stand for this one, and how surely, up to 1. */
  alternativesOf: (term: string) => ReadonlyMap<string, number>
}

/** Joins the language's synonyms with the names that the game's glossary gives to one thing. */
export function createThesaurus({ words, passages }: SearchData, language: Language): Thesaurus {
  const alternatives = new Map<string, Map<string, number>>()
  /** Every way that a known phrase starts. */
  const openings = new Set<string>()
  const phrases = new Set<string>()

  const toTerm = (phrase: string): string => {
    const stems = language.read(phrase).map(word => word.stem)
    for (let length = 1; length < stems.length; length++) openings.add(stems.slice(0, length).join(' '))
    if (stems.length > 1) phrases.add(stems.join(' '))
    return stems.join(' ')
  }
  const link = (said: string[], meant: string[], weight: number): void => {
    const targets = meant.map(toTerm)
    for (const term of said.map(toTerm)) {
      const found = alternatives.get(term) ?? new Map<string, number>()
      alternatives.set(term, found)
      for (const target of targets) {
        if (target !== term) found.set(target, Math.max(weight, found.get(target) ?? 0))
      }
    }
  }

  for (const group of words.synonyms.map(splitList)) link(group, group, WEIGHTS.synonym)
  for (const [said, meant] of Object.entries(words.hints)) link(splitList(said), splitList(meant), WEIGHTS.hint)
  for (const { list, title, aliases = [] } of passages) {
    if (!title || (list !== 'terms' && !aliases.length)) continue
    link(aliases, [title], WEIGHTS.alias)
    link([title, ...aliases], aliases, WEIGHTS.otherAlias)
  }

  const findSpans = (text: Word[]): Span[] => {
    const spans: Span[] = []
    text.forEach(({ stem, isIgnored }, start) => {
      if (!isIgnored) spans.push({ term: stem, start, end: start + 1 })
      for (let term = stem, end = start + 1; end < text.length && openings.has(term);) {
        term += ` ${text[end++]!.stem}`
        if (phrases.has(term)) spans.push({ term, start, end })
      }
    })
    return spans
  }
  return { findSpans, alternativesOf: term => alternatives.get(term) ?? new Map() }
}
