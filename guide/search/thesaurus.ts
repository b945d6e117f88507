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

type Links = Map<string, Map<string, number>>

export interface Thesaurus {
  /** Every word that is not ignored, and every known phrase, overlapping or not. */
  findSpans: (words: Word[]) => Span[]
  /** The terms that may stand for this one, and how surely, up to 1. */
  alternativesOf: (term: string) => ReadonlyMap<string, number>
  /** The glossary's names that have this word in one of their longer aliases. */
  namesAround: (stem: string) => string[]
  /** Whether the glossary or the box has a thing of this name. */
  isThing: (term: string) => boolean
  /** Whether it is a word of such a name, or of a name that a title writes with a capital. */
  isInName: (stem: string) => boolean
  /** Whether it is the game's title, or an expansion's title of several words. */
  isTitle: (term: string) => boolean
}

/** Joins the language's synonyms with the names that the game's glossary gives to one thing. */
export function createThesaurus({ title, skeleton, words, passages }: SearchData, language: Language): Thesaurus {
  const phrases = new Set<string>()
  /** Every way that a known phrase starts. */
  const openings = new Set<string>()
  const toTerm = (phrase: string): string => {
    const stems = language.read(phrase).map(word => word.stem)
    for (let length = 1; length < stems.length; length++) openings.add(stems.slice(0, length).join(' '))
    if (stems.length > 1) phrases.add(stems.join(' '))
    return stems.join(' ')
  }

  const alternatives: Links = new Map()
  const link = (said: string[], meant: string[], weight: number): void => {
    for (const term of said) {
      const found = alternatives.get(term) ?? new Map<string, number>()
      alternatives.set(term, found)
      for (const target of meant) if (target !== term) found.set(target, Math.max(weight, found.get(target) ?? 0))
    }
  }
  const toTerms = (list: string): string[] => splitList(list).map(toTerm)
  for (const group of words.synonyms.map(toTerms)) link(group, group, WEIGHTS.synonym)
  for (const [said, meant] of Object.entries(words.hints)) link(toTerms(said), toTerms(meant), WEIGHTS.hint)

  const things = passages.filter(({ list, title, aliases }) => title && (aliases || list === 'terms' || list === 'components'))
    .map(passage => ({ passage, name: toTerm(passage.title!), aliases: (passage.aliases ?? []).map(toTerm) }))
  for (const { name, aliases } of things) {
    link(aliases, [name], WEIGHTS.alias)
    link([name, ...aliases], aliases, WEIGHTS.otherAlias)
  }
  const thingTerms = new Set(things.flatMap(({ name, aliases }) => [name, ...aliases]))
  const capitalised = passages.filter((_, item) => !skeleton.entries[item]!.from).flatMap(({ title }) => title?.match(/(?<=\p{L} )\p{Lu}\p{Ll}+/gu) ?? [])
  const nameWords = new Set([...things.flatMap(({ name }) => name.split(' ')), ...capitalised.map(toTerm)])
  const titles = new Set([toTerm(title), ...skeleton.expansions.map(box => toTerm(box.title)).filter(term => phrases.has(term))])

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

  // Players name one resource where the rule speaks of any. A definition starts with the kind: "The resource from…".
  for (const { passage, name, aliases } of things.filter(({ passage }) => passage.list === 'terms')) {
    const topics = language.read(passage.labels ?? '').map(word => word.stem)
    const spans = findSpans(language.read(passage.text))
    const kind = spans.findLast(({ term, start }) => start === spans[0]!.start && (thingTerms.has(term) || topics.includes(term)))
    if (kind) link([name, ...aliases], [kind.term], WEIGHTS.kind)
  }

  return {
    findSpans,
    alternativesOf: term => alternatives.get(term) ?? new Map(),
    namesAround: stem => things.filter(({ aliases }) => aliases.some(alias => alias.split(' ').includes(stem))).map(({ name }) => name),
    isThing: term => thingTerms.has(term),
    isInName: stem => nameWords.has(stem),
    isTitle: term => titles.has(term),
  }
}
