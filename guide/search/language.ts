import type { WordList } from '../../i18n/words/types.ts'

type Stem = (word: string) => string

export interface Word {
  /** In lower case, without accents. */
  written: string
  stem: string
  isIgnored: boolean
}

export interface Language {
  read: (text: string) => Word[]
  /** Every word read so far, the word list's own included. */
  known: ReadonlyMap<string, Word[]>
  isMinor: (stem: string) => boolean
}

const STEMMERS: Record<NonNullable<WordList['stemmer']>, () => Promise<{ stemmer: Stem }>> = {
  english: () => import('@orama/stemmers/english'),
  spanish: () => import('@orama/stemmers/spanish'),
}

// A ratio is one word, and so is each character of a script that is written without spaces.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`
const WORD = new RegExp(String.raw`\d+:\d+|[&${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu')

export function splitWords(text: string): string[] {
  return text.normalize('NFKD').toLowerCase().replace(/[\u0300-\u036F'’`]/g, '').match(WORD) ?? []
}

export function splitList(list: string): string[] {
  return list.split(',').map(phrase => phrase.trim()).filter(Boolean)
}

export async function loadLanguage(list: WordList, properNames: string[] = []): Promise<Language> {
  const stemPlain: Stem = list.stemmer ? (await STEMMERS[list.stemmer]()).stemmer : word => word
  const names = new Set(properNames)
  // One more letter makes a name's plural or possessive.
  const stem: Stem = word => [word.slice(0, -1), word].find(form => names.has(form)) ?? stemPlain(word)
  const ignored = new Set(splitWords(list.ignored))
  const standardOf = new Map(Object.entries(list.spellings)
    .flatMap(([standard, others]) => splitWords(others).map(other => [other, splitWords(standard)])))
  const known = new Map<string, Word[]>()

  const readWord = (written: string): Word[] => {
    if (!known.has(written)) {
      known.set(written, (standardOf.get(written) ?? [written]).map((standard) => {
        const isIgnored = ignored.has(standard)
        // Marked, since a word that matters may have the same stem: "us" and "used".
        return { written, stem: isIgnored ? `~${standard}` : stem(standard), isIgnored }
      }))
    }
    return known.get(written)!
  }
  const read = (text: string): Word[] => splitWords(text).flatMap(readWord)
  const minor = new Set(read(list.minor).map(word => word.stem))
  for (const written of [...ignored, ...standardOf.keys()]) readWord(written)
  return { read, known, isMinor: stem => minor.has(stem) }
}
