import { VALUE_PATTERN } from '../text/figures.ts'
import { splitList } from './language.ts'
import type { Language } from './language.ts'
import { splitSentences } from './sentences.ts'
import type { Thesaurus } from './thesaurus.ts'
import type { SearchData } from './types.ts'

export type Field = 'title' | 'keyword' | 'text' | 'label' | 'box' | 'check' | 'replaced'

/** A title, a keyword or a sentence. */
export interface Line {
  field: Field
  /** Its place among the lines of its field. */
  number: number
  /** The stems of its words, without the ignored ones. */
  stems: string[]
}

/** Where a term stands: in `line.stems`, from `start` up to `end`. */
export interface Mention {
  line: Line
  start: number
  end: number
}

export const isHeading = ({ field }: Line): boolean => field === 'title' || field === 'keyword'

export interface Postings {
  /** For each term, its mentions by the item's position in the data. */
  mentions: Map<string, Map<number, Mention[]>>
  /** The terms that some title or keyword has. */
  headingTerms: Set<string>
  /** The length of each item's text against the average. */
  lengths: number[]
}

const ITEMS_AT_A_TIME = 150

/** Each item's lines, by field. A change is also found by the words of the item that it changes. */
function listFields({ skeleton, passages, words }: SearchData): Record<Field, string[]>[] {
  const passageOf = new Map(skeleton.entries.map(({ id }, item) => [id, passages[item]!]))
  const titleOf = new Map(skeleton.expansions.map(({ name, title }) => [name, title]))
  return skeleton.entries.map(({ from, replaces, amends }, item) => {
    const { list, title, text, keywords = [], aliases = [], labels, check } = passages[item]!
    const target = passageOf.get(replaces ?? amends ?? '')
    const heading = title ?? target?.title
    return {
      title: heading ? [heading] : [],
      keyword: [
        ...aliases,
        ...keywords,
        ...replaces ? target?.keywords ?? [] : [],
        ...list === 'pitch' && !from ? splitList(words.overview) : [],
      ],
      text: splitSentences(text),
      label: labels ? [labels] : [],
      box: from ? [titleOf.get(from)!] : [],
      check: splitSentences(check ?? ''),
      replaced: target ? [target.title ?? '', replaces ? target.text : ''] : [],
    }
  })
}

export async function buildPostings(data: SearchData, language: Language, thesaurus: Thesaurus): Promise<Postings> {
  const mentions: Postings['mentions'] = new Map()
  const headingTerms = new Set<string>()
  const figuresOf = (_: string, name: string): string => {
    const cases = data.skeleton.values.flatMap(({ values }) => Object.entries(values))
      .flatMap(([valueName, valueCases]) => valueName === name.split('.')[0] ? valueCases : [])
    return [...new Set(cases.flatMap(({ set }) => set ?? []))].join(' ')
  }

  const addLine = (item: number, field: Field, number: number, text: string): number => {
    const words = language.read(text.replace(VALUE_PATTERN, figuresOf))
    const line: Line = { field, number, stems: [] }
    const places = words.map(word => word.isIgnored ? line.stems.length : line.stems.push(word.stem) - 1)
    // A lone "No." opens half of all answers, and says nothing of their subject.
    if (field === 'text' && words.length === 1 && language.isMinor(words[0]!.stem)) return 0
    for (const { term, start, end } of thesaurus.findSpans(words)) {
      // An item is not about each word of its box's title.
      if (field === 'box' && end - start < words.length) continue
      if (isHeading(line)) headingTerms.add(term)
      if (!mentions.has(term)) mentions.set(term, new Map())
      const byItem = mentions.get(term)!
      if (!byItem.has(item)) byItem.set(item, [])
      byItem.get(item)!.push({ line, start: places[start]!, end: places[end] ?? line.stems.length })
    }
    return line.stems.length
  }

  const lengths: number[] = []
  for (const [item, fields] of listFields(data).entries()) {
    // The reader is typing while this runs.
    if (item % ITEMS_AT_A_TIME === ITEMS_AT_A_TIME - 1) await new Promise(resolve => setTimeout(resolve))
    let length = 0
    for (const [field, lines] of Object.entries(fields) as [Field, string[]][]) {
      lines.forEach((text, number) => {
        const words = addLine(item, field, number, text)
        if (field === 'text') length += words
      })
    }
    lengths.push(length)
  }
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1
  return { mentions, headingTerms, lengths: lengths.map(length => length / average) }
}
