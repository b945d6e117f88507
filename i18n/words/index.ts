import { en } from './en.ts'
import { es } from './es.ts'
import type { WordList } from './types.ts'

const WORD_LISTS = new Map<string, WordList>(Object.entries({ en, es }))

const NO_WORDS: WordList = {
  ignored: '',
  minor: '',
  spellings: {},
  synonyms: [],
  hints: {},
  asks: { meaning: '', advice: '' },
  overview: '',
}

/** A regional locale such as `es-mx` uses its language's list. With no list, search goes by spelling alone. */
export function wordListOf(locale: string): WordList {
  return WORD_LISTS.get(locale.split('-')[0]!) ?? NO_WORDS
}
