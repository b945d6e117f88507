import type { Trail } from './hits.ts'
import type { Clue } from './question.ts'
import type { Ranked } from './rank.ts'
import type { TableView } from './view.ts'
import { LIMITS, WEIGHTS } from './weights.ts'

const MOST_RULINGS = 8
const MOST_ELSEWHERE = 3
/** As many rulings as a reader takes in before looking further. */
const AT_A_GLANCE = 3

const isAbsent = ({ uses }: Trail): boolean => uses < LIMITS.usesOfAbsentWord

function firstOfEach<Key>(ranked: Ranked[], keyOf: (item: number) => Key): Ranked[] {
  return [...Map.groupBy(ranked, ({ item }) => keyOf(item)).values()].map(([first]) => first!)
}

/** The more strange words a question has beside familiar ones, the likelier it is to be about something else. */
function keepFitting(ranked: Ranked[], kinds: Clue['kind'][]): Ranked[] {
  const count = (wanted: Clue['kind']): number => kinds.filter(kind => kind === wanted).length
  const familiar = count('plain') + LIMITS.thingTrust * count('thing')
  const doubt = count('strange') && Math.min(1, count('strange') / familiar)
  const least = LIMITS.coverage + doubt * (LIMITS.coverageInDoubt - LIMITS.coverage)
  return ranked.filter(({ coverage, titleAsked }) => Math.max(coverage, titleAsked) >= least)
}

/** A word that only other tables have is strange at this one. */
function kindAtTable({ clue, uses, strengths }: Trail): Clue['kind'] {
  return !uses && strengths.size && clue.kind !== 'minor' ? 'strange' : clue.kind
}

/** The best item of each expansion that is off and answers clearly better than the table does. */
function findAway(fitting: Ranked[], shown: Ranked[], trails: Trail[], view: TableView): Ranked[] {
  const subjectHere = Math.max(0, ...shown.slice(0, AT_A_GLANCE).map(({ subject }) => subject))
  const hasAbsentWord = trails.some(trail => ['thing', 'plain'].includes(trail.clue.kind) && isAbsent(trail))
  const lead = hasAbsentWord ? LIMITS.subjectLeadAbsent : LIMITS.subjectLeadAway
  const leastSubject = Math.max(LIMITS.subjectAway, subjectHere + lead)
  const leastScore = (shown[0]?.score ?? 0) * LIMITS.scoreLeadAway
  const away = fitting.filter(({ item, score, subject }) =>
    score > leastScore && subject >= leastSubject && view.boxOf(item))
  return firstOfEach(away.filter(({ score }) => score >= away[0]!.score * LIMITS.shareOfBestAway), view.boxOf)
}

/** Moves down what restates a ruling above it, so that a wrong first answer is not given three times. */
function spreadOut(ranked: Ranked[], view: TableView): Ranked[] {
  const said = new Set<number>()
  return ranked.map((match) => {
    const grounds = view.groundsOf(match.item)
    const isRepeat = grounds.length ? grounds.every(item => said.has(item)) : said.has(match.item)
    for (const item of [match.item, ...grounds]) said.add(item)
    return isRepeat ? { ...match, score: match.score * WEIGHTS.repeated } : match
  }).sort((a, b) => b.score - a.score)
}

/** The matches that are worth showing: at this table, and in expansions that are off. */
export function choose(ranked: Ranked[], trails: Trail[], view: TableView): Record<'here' | 'away', Ranked[]> {
  const shown = keepFitting(ranked.filter(({ item }) => view.has(item)), trails.map(kindAtTable))
  const away = findAway(keepFitting(ranked, trails.map(({ clue }) => clue.kind)), shown, trails, view)
  // Asked about a thing that is not on the table, a ruling about something else would mislead.
  const isAboutAbsentThing = trails.some(trail => trail.clue.kind === 'thing' && isAbsent(trail))
  const leastScore = away[0]
    ? away[0].score * (isAboutAbsentThing ? LIMITS.shareOfAway : LIMITS.shareOfBest)
    : (shown[0]?.score ?? 0) * LIMITS.shareOfBest
  const here = firstOfEach(shown.filter(({ score }) => score >= leastScore), item => view.threadOf(item)[0])
  return { here: spreadOut(here, view).slice(0, MOST_RULINGS), away: away.slice(0, MOST_ELSEWHERE) }
}
