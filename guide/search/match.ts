import { rarity } from './hits.ts'
import type { Hit, Trail } from './hits.ts'
import type { Language } from './language.ts'
import { isHeading } from './postings.ts'
import type { Line, Postings } from './postings.ts'
import { WEIGHTS } from './weights.ts'

/** How one item fits a question. Each measure runs from 0 to 1. */
export interface Match {
  item: number
  /** BM25 over all fields, as a share of the most that the question could score. */
  relevance: number
  /** How surely it has each clue. */
  found: number[]
  /** How much of the question it has at all, rare words counting most. */
  coverage: number
  /** How much of the question each of its lines has. */
  lines: Map<Line, number>
  /** How nearly its title, and its best keyword, say the same as the question. */
  titleAsked: number
  keywordAsked: number
  /** How many of the question's neighbouring words stand close together in it. */
  pairs: number
}

/** What two words count for as a pair, by how far the second stands after the first. */
const CLOSENESS = new Map([[1, 1], [0, 0.6], [2, 0.6], [-1, 0.6], [-2, 0.6]])

function closeness(firsts: Hit[], seconds: Hit[]): number {
  let best = 0
  for (const first of firsts) {
    for (const second of seconds) {
      if (first.line !== second.line) continue
      best = Math.max(best, first.strength * second.strength * (CLOSENESS.get(second.start - first.start) ?? 0))
    }
  }
  return best
}

type Matcher = (trails: Trail[], items: number[]) => Match[]

export function createMatcher({ mentions, lengths }: Postings, language: Language): Matcher {
  const weightsOf = new WeakMap<Line, number[]>()
  const weighWords = (line: Line): number[] => {
    const weights = line.stems.map(stem =>
      rarity(mentions.get(stem)!.size, lengths.length) * (language.isMinor(stem) ? WEIGHTS.minorWord : 1))
    const total = weights.reduce((sum, weight) => sum + weight, 0)
    return weights.map(weight => weight / total)
  }

  /** How much of a line the question has. */
  const shareAsked = (line: Line, hits: Hit[]): number => {
    if (!weightsOf.has(line)) weightsOf.set(line, weighWords(line))
    const strengths = line.stems.map(() => 0)
    for (const { start, end, strength } of hits.filter(hit => hit.line === line)) {
      for (let at = start; at < end; at++) strengths[at] = Math.max(strength, strengths[at]!)
    }
    return weightsOf.get(line)!.reduce((sum, weight, at) => sum + weight * strengths[at]!, 0)
  }

  const measure = (item: number, trails: Trail[]): Match => {
    const match: Match = {
      item, relevance: 0, found: [], coverage: 0, lines: new Map(), titleAsked: 0, keywordAsked: 0, pairs: 0,
    }
    const dilution = 1 + WEIGHTS.lengthPenalty * (lengths[item]! - 1)
    const headingHits: Hit[] = []
    const hitsByClue = trails.map(({ strengths, hitsIn }) => strengths.has(item) ? hitsIn(item) : [])
    hitsByClue.forEach((hits, at) => {
      const { share } = trails[at]!
      match.found[at] = 0
      if (!hits.length) return
      const byLine = new Map<Line, number>()
      for (const { line, strength } of hits) byLine.set(line, Math.max(strength, byLine.get(line) ?? 0))
      let frequency = 0
      let found = 0
      for (const [line, strength] of byLine) {
        frequency += strength * WEIGHTS[line.field] / (line.field === 'text' ? dilution : 1)
        found = Math.max(found, strength * Math.min(1, WEIGHTS[line.field] * 1.5))
        match.lines.set(line, (match.lines.get(line) ?? 0) + share * strength)
      }
      match.found[at] = found
      match.coverage += share * found
      // Many loose synonyms must not add up to the word itself.
      match.relevance += share * Math.sqrt(found) * frequency / (frequency + WEIGHTS.saturation)
      if (at) match.pairs += closeness(hitsByClue[at - 1]!, hits) * Math.min(share, trails[at - 1]!.share)
      headingHits.push(...hits.filter(hit => isHeading(hit.line)))
    })
    for (const line of new Set(headingHits.map(hit => hit.line))) {
      const measured = line.field === 'title' ? 'titleAsked' : 'keywordAsked'
      match[measured] = Math.max(match[measured], Math.sqrt(match.lines.get(line)!) * shareAsked(line, headingHits))
    }
    return match
  }

  return (trails, items) => items.map(item => measure(item, trails))
}
