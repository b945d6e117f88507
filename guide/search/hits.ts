import type { Mention, Postings } from './postings.ts'
import type { Clue } from './question.ts'
import { WEIGHTS } from './weights.ts'

export interface Hit extends Mention {
  strength: number
}

/** Where one clue is found. */
export interface Trail {
  clue: Clue
  hits: Map<number, Hit[]>
  /** The clue's part in the question. The shares of all clues add up to 1. */
  share: number
}

/** Which items the statistics are taken from: a word may be rare at one table and common at another. */
export interface Scope {
  size: number
  has: (item: number) => boolean
}

export const isHeading = ({ line }: Mention): boolean => line.field === 'title' || line.field === 'keyword'

export function rarity(uses: number, size: number): number {
  return Math.log(1 + (size + 1 - uses) / (uses + 1)) ** WEIGHTS.rarityPower
}

function findHits({ terms }: Clue, postings: Postings): Trail['hits'] {
  const hits: Trail['hits'] = new Map()
  for (const [term, strength] of terms) {
    for (const [item, mentions] of postings.mentions.get(term) ?? []) {
      if (!hits.has(item)) hits.set(item, [])
      for (const { line, start, end } of mentions) hits.get(item)!.push({ line, start, end, strength })
    }
  }
  return hits
}

function weigh({ kind }: Clue, hits: Trail['hits'], scope: Scope): number {
  let uses = 0
  let inHeadings = 0
  for (const [item, found] of hits) {
    let strongest = 0
    for (const hit of found) {
      strongest = Math.max(strongest, hit.strength)
      if (isHeading(hit)) inHeadings = Math.max(inHeadings, hit.strength)
    }
    if (scope.has(item)) uses += strongest ** 2
  }
  const byKind = { thing: WEIGHTS.thingWord, number: WEIGHTS.numberWord, minor: WEIGHTS.minorWord, plain: 1, strange: 1 }
  const byUse = hits.size ? WEIGHTS.passingWord + (1 - WEIGHTS.passingWord) * inHeadings : WEIGHTS.unknownWord
  return rarity(uses, scope.size) * byKind[kind] * byUse
}

export function followClues(clues: Clue[], postings: Postings, scope: Scope): Trail[] {
  const trails = clues.map((clue) => {
    const hits = findHits(clue, postings)
    return { clue, hits, share: weigh(clue, hits, scope) }
  })
  const total = trails.reduce((sum, { share }) => sum + share, 0)
  return trails.map(trail => ({ ...trail, share: trail.share / total }))
}
