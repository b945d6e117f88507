import type { Language } from './language.ts'
import type { Line, Mention, Postings } from './postings.ts'
import type { Clue } from './question.ts'
import { WEIGHTS } from './weights.ts'

/** How one item fits a question. Each measure runs from 0 to 1. */
export interface Match {
  item: number
  /** BM25 over all fields, as a share of the most that the question could score. */
  relevance: number
  /** How much of the question it has at all, rare words counting most. */
  coverage: number
  /** How much of the question each of its lines has. */
  lines: Map<Line, number>
  /** How much of its title, and of its best keyword, the question has. */
  headingAsked: number
  keywordAsked: number
  /** How many of the question's neighbouring words stand close together in it. */
  pairs: number
}

interface Hit extends Mention {
  strength: number
}

/** Which items the statistics are taken from: a word may be rare at one table and common at another. */
export interface Scope {
  size: number
  has: (item: number) => boolean
  rarities: Map<string, number>
}

const NEAR = 2

const rarity = (uses: number, size: number): number => Math.log(1 + (size + 1 - uses) / (uses + 1))
const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0)

export function createMatcher(postings: Postings, language: Language): (clues: Clue[], scope: Scope) => Match[] {
  const rarityOf = (stem: string, scope: Scope): number => {
    if (!scope.rarities.has(stem)) {
      const uses = [...postings.mentions.get(stem)?.keys() ?? []].filter(scope.has).length
      scope.rarities.set(stem, rarity(uses, scope.size) * (language.isMinor(stem) ? WEIGHTS.minorWord : 1))
    }
    return scope.rarities.get(stem)!
  }

  const findHits = ({ terms }: Clue): Map<number, Hit[]> => {
    const hits = new Map<number, Hit[]>()
    for (const [term, strength] of terms) {
      for (const [item, mentions] of postings.mentions.get(term) ?? []) {
        if (!hits.has(item)) hits.set(item, [])
        for (const { line, start, end } of mentions) hits.get(item)!.push({ line, start, end, strength })
      }
    }
    return hits
  }

  const weigh = (clue: Clue, hits: Map<number, Hit[]>, scope: Scope): number => {
    let uses = 0
    for (const [item, found] of hits) if (scope.has(item)) uses += Math.max(...found.map(hit => hit.strength)) ** 2
    return rarity(uses, scope.size) * (clue.isMinor ? WEIGHTS.minorWord : hits.size ? 1 : WEIGHTS.unknownWord)
  }

  const shareAsked = (line: Line, hits: Hit[], scope: Scope): number => {
    const rarities = line.stems.map(stem => rarityOf(stem, scope))
    const strengthAt = (at: number): number =>
      Math.max(0, ...hits.map(hit => hit.line === line && hit.start <= at && at < hit.end ? hit.strength : 0))
    return sum(rarities.map((weight, at) => weight * strengthAt(at))) / (sum(rarities) || 1)
  }

  const measure = (item: number, hitsByClue: Hit[][], shares: number[], scope: Scope): Match => {
    const match: Match = { item, relevance: 0, coverage: 0, lines: new Map(), headingAsked: 0, keywordAsked: 0, pairs: 0 }
    const dilution = 1 + WEIGHTS.lengthPenalty * (postings.lengths[item]! - 1)
    hitsByClue.forEach((hits, clue) => {
      const share = shares[clue]!
      const byLine = new Map<Line, number>()
      for (const { line, strength } of hits) byLine.set(line, Math.max(strength, byLine.get(line) ?? 0))
      let frequency = 0
      let best = 0
      for (const [line, strength] of byLine) {
        frequency += strength * WEIGHTS[line.field] / (line.field === 'text' ? dilution : 1)
        best = Math.max(best, strength * Math.min(1, WEIGHTS[line.field] * 1.5))
        match.lines.set(line, (match.lines.get(line) ?? 0) + share * strength)
      }
      match.coverage += share * best
      match.relevance += share * Math.sqrt(best) * frequency / (frequency + WEIGHTS.saturation)
      let together = 0
      for (const before of hitsByClue[clue - 1] ?? []) {
        for (const { line, start, strength } of hits) {
          const gap = line === before.line ? Math.abs(start - before.start) : Infinity
          if (gap <= NEAR) together = Math.max(together, strength * before.strength * (start - before.start === 1 ? 1 : 0.6))
        }
      }
      match.pairs += together * Math.min(share, shares[clue - 1] ?? 0)
    })
    const hits = hitsByClue.flat()
    for (const [line, share] of match.lines) {
      if (line.field !== 'title' && line.field !== 'keyword') continue
      const measured = line.field === 'title' ? 'headingAsked' : 'keywordAsked'
      match[measured] = Math.max(match[measured], Math.sqrt(share) * shareAsked(line, hits, scope))
    }
    return match
  }

  return (clues, scope) => {
    const hits = clues.map(findHits)
    const weights = clues.map((clue, at) => weigh(clue, hits[at]!, scope))
    const shares = weights.map(weight => weight / sum(weights))
    const telling = hits.filter((_, at) => !clues[at]!.isMinor)
    const items = new Set((telling.length ? telling : hits).flatMap(found => [...found.keys()]))
    return [...items].map(item => measure(item, hits.map(found => found.get(item) ?? []), shares, scope))
  }
}
