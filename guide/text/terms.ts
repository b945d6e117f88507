import type { Entry } from '../merge/types.ts'

/** Everything that one name can mean. Two expansions may each have a term of that name. */
export interface Term {
  ids: string[]
  /** Replacements that call it something else. */
  renames: { id: string, name: string }[]
}

interface Mention {
  start: number
  end: number
  term: Term
}

export type FindMentions = (text: string) => Mention[]

const WORD = /[\p{L}\p{N}]+/gu
const WORD_CHARACTER = /[\p{L}\p{N}]/u

/** The name and its likely plurals, whether the language inflects the last word or the first. */
function formsOf(name: string): string[] {
  const [first, ...rest] = name.split(' ')
  const plurals = (word: string): string[] => [`${word}s`, `${word}es`, word.replace(/y$/, 'ies')]
  return [...new Set([name, ...plurals(name), ...plurals(first!).map(word => [word, ...rest].join(' '))])]
}

/** Whether a text has a name or its plural, as whole words: "ore" is not in "score". */
export function hasName(text: string, name: string): boolean {
  const spaced = (words: string): string => ` ${words.toLowerCase().match(WORD)?.join(' ')} `
  return formsOf(name).some(form => spaced(text).includes(spaced(form)))
}

/** Finds the glossary's names in a text, the longest where two start together. */
export function createMentionFinder(entries: readonly Entry[]): FindMentions {
  const versions = entries.filter(entry => entry.list === 'terms' && entry.title && !entry.amends)
  const replacementsOf = Map.groupBy(versions, entry => entry.original)
  const byFirstWord = new Map<string, { form: string, term: Term }[]>()

  for (const [name, named] of Map.groupBy(versions, entry => entry.title!.toLowerCase())) {
    const renames = [...new Set(named.flatMap(entry => replacementsOf.get(entry.original ?? entry.id) ?? []))]
      .filter(entry => entry.title!.toLowerCase() !== name)
    const term = { ids: named.map(({ id }) => id), renames: renames.map(({ id, title }) => ({ id, name: title! })) }
    for (const form of formsOf(name)) {
      const firstWord = form.match(WORD)?.[0] ?? ''
      byFirstWord.set(firstWord, [...byFirstWord.get(firstWord) ?? [], { form, term }])
    }
  }
  for (const forms of byFirstWord.values()) forms.sort((a, b) => b.form.length - a.form.length)

  function find(text: string): Mention[] {
    const mentions: Mention[] = []
    if (!byFirstWord.size) return mentions
    for (const { 0: word, index: start } of text.matchAll(WORD)) {
      if (start < (mentions.at(-1)?.end ?? 0)) continue
      const match = byFirstWord.get(word.toLowerCase())?.find(({ form }) =>
        text.slice(start, start + form.length).toLowerCase() === form
        && !WORD_CHARACTER.test(text[start + form.length] ?? ''))
      if (match) mentions.push({ start, end: start + match.form.length, term: match.term })
    }
    return mentions
  }
  const found = new Map<string, Mention[]>()
  return text => found.get(text) ?? found.set(text, find(text)).get(text)!
}
