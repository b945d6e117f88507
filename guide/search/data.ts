import { wordListOf } from '../../i18n/words/index.ts'
import { toSkeleton } from '../merge/merge.ts'
import type { Entry, Merged } from '../merge/types.ts'
import { plainBlocks, plainLine } from '../text/plain.ts'
import { findProperNames } from './proper-names.ts'
import type { Passage, SearchData } from './types.ts'

function toPassage({ list, title, text, count, aliases, keywords, source, basis, topic, tags, check }: Entry): Passage {
  const name = title && plainLine(title)
  return {
    list,
    title: name,
    // The count is what a question about a piece most often asks for.
    text: [count && plainLine(`${count} × ${title ?? ''}`), plainBlocks(text)].filter(Boolean).join('\n'),
    aliases,
    keywords,
    source: source && plainLine(source),
    basis,
    labels: [topic ?? [], tags ?? []].flat().join('\n') || undefined,
    check: check && `${plainLine(check.question)}\n${plainBlocks(check.explanation)}`,
  }
}

/** All that search needs for one game in one locale, ready for JSON. The index is built where it is used. */
export function buildSearchData(merged: Merged): SearchData {
  const { title, age, language } = merged.family.game
  // An expansion with no translation is asked about in its own language, whose small words must not count.
  const languages = new Set([language, ...merged.family.expansions.map(expansion => expansion.language)])
  const words = { ...wordListOf(language), ignored: [...languages].map(code => wordListOf(code).ignored).join(', ') }
  const passages = merged.entries.map(toPassage)
  return { title, age, skeleton: toSkeleton(merged), passages, words, properNames: findProperNames(passages) }
}
