import type { Mention, Postings } from './postings.ts'
import type { Clue } from './question.ts'
import { WEIGHTS } from './weights.ts'

export interface Hit extends Mention {
  strength: number
}

/** Where one clue is found. */
export interface Trail {
  clue: Clue
  /** By item: how surely the best of its words stands for the clue. */
  strengths: Map<number, number>
  hitsIn: (item: number) => Hit[]
  /** How many items of the scope have it; a loose synonym counts as a fraction. */
  uses: number
  /** The clue's part in the question. The shares of all clues add up to 1. */
  share: number
}

/** Which items the statistics are taken from: a word may be rare at one table and common at another. */
export interface Scope {
  size: number
  has: (item: number) => boolean
}

const SHORTLIST = 120

export function rarity(uses: number, size: number): number {
  return Math.log(1 + (size + 1 - uses) / (uses + 1)) ** WEIGHTS.rarityPower
}

function follow({ terms, kind, part }: Clue, postings: Postings, scope: Scope): Omit<Trail, 'clue'> {
  const strengths: Trail['strengths'] = new Map()
  const sources = [...terms].flatMap(([term, strength]) => {
    const byItem = postings.mentions.get(term)
    return byItem ? [{ byItem, strength, isInHeading: postings.headingTerms.has(term) }] : []
  }).sort((a, b) => a.strength - b.strength)
  for (const { byItem, strength } of sources) for (const item of byItem.keys()) strengths.set(item, strength)

  let uses = 0
  for (const [item, strength] of strengths) if (scope.has(item)) uses += strength ** 2
  const inHeadings = sources.findLast(source => source.isInHeading)?.strength ?? 0
  const byKind = { thing: WEIGHTS.thingWord, number: WEIGHTS.numberWord, minor: WEIGHTS.minorWord, plain: 1, strange: 1 }
  const byUse = sources.length ? WEIGHTS.passingWord + (1 - WEIGHTS.passingWord) * inHeadings : WEIGHTS.unknownWord
  const hitsIn = (item: number): Hit[] => {
    const hits: Hit[] = []
    for (const { byItem, strength } of sources) {
      for (const { line, start, end } of byItem.get(item) ?? []) hits.push({ line, start, end, strength })
    }
    return hits
  }
  return { strengths, hitsIn, uses, share: rarity(uses, scope.size) * byKind[kind] * byUse * part }
}

const totalOf = (trails: Trail[]): number => trails.reduce((sum, { share }) => sum + share, 0)

export function followClues(clues: Clue[], postings: Postings, scope: Scope): Trail[] {
  const trails = clues.map(clue => ({ clue, ...follow(clue, postings, scope) }))
  const minor = trails.filter(({ clue }) => clue.kind === 'minor')
  const room = (totalOf(trails) - totalOf(minor)) * WEIGHTS.minorWords / totalOf(minor)
  if (minor.length < trails.length && room < 1) for (const trail of minor) trail.share *= room
  const total = totalOf(trails)
  return trails.map(trail => ({ ...trail, share: trail.share / total }))
}

/** The items that are worth measuring closely: those with the most of the question, in the scope and outside it. */
export function shortlist(trails: Trail[], scope: Scope): number[] {
  const telling = trails.filter(({ clue }) => clue.kind !== 'minor')
  const items = new Set((telling.length ? telling : trails).flatMap(({ strengths }) => [...strengths.keys()]))
  const ranked = [...items]
    .map(item => ({ item, share: trails.reduce((sum, trail) => sum + trail.share * (trail.strengths.get(item) ?? 0), 0) }))
    .sort((a, b) => b.share - a.share)
    .map(({ item }) => item)
  const outside = ranked.filter(item => !scope.has(item))
  return [...ranked.filter(scope.has).slice(0, SHORTLIST), ...outside.slice(0, SHORTLIST / 3)]
}
