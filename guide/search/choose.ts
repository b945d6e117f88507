import type { Question } from './question.ts'
import type { Ranked } from './rank.ts'
import type { TableView } from './view.ts'
import { WEIGHTS } from './weights.ts'

const MOST_RULINGS = 8
const MOST_ELSEWHERE = 3

function firstOfEach<Key>(ranked: Ranked[], keyOf: (item: number) => Key): Ranked[] {
  return [...Map.groupBy(ranked, ({ item }) => keyOf(item)).values()].map(([first]) => first!)
}

/** With strange words, and no more things of this game than those, it may be about something else altogether. */
function isInDoubt({ clues }: Question): boolean {
  const count = (kind: string): number => clues.filter(clue => clue.kind === kind).length
  return count('strange') > count('thing')
}

/** Moves down what restates a ruling above it, so that a wrong first answer is not given three times. */
function spreadOut(ranked: Ranked[], view: TableView): Ranked[] {
  const said = new Set<number>()
  return ranked.map((match) => {
    const grounds = [match.item, ...view.groundsOf(match.item)]
    const isRepeat = grounds.every(item => item === match.item || said.has(item)) && grounds.some(item => said.has(item))
    grounds.forEach(item => said.add(item))
    return isRepeat ? { ...match, score: match.score * WEIGHTS.repeated } : match
  }).sort((a, b) => b.score - a.score)
}

/** The matches that are worth showing: at this table, and in expansions that are off. */
export function choose(ranked: Ranked[], question: Question, view: TableView): Record<'here' | 'away', Ranked[]> {
  const leastCoverage = isInDoubt(question) ? WEIGHTS.leastCoverageInDoubt : WEIGHTS.leastCoverage
  const fitting = ranked.filter(({ coverage, titleAsked }) => Math.max(coverage, titleAsked) >= leastCoverage)
  const shown = fitting.filter(({ item }) => view.has(item))
  const best = shown[0]?.score ?? 0
  const here = firstOfEach(shown.filter(({ score }) => score >= best * WEIGHTS.leastShareOfBest), item => view.threadOf(item)[0])
  const away = fitting.filter(({ item, score, coverage }) =>
    score > best * WEIGHTS.elsewhereLead && coverage >= WEIGHTS.leastCoverageElsewhere && view.boxOf(item))
  return {
    here: spreadOut(here, view).slice(0, MOST_RULINGS),
    away: firstOfEach(away, view.boxOf).slice(0, MOST_ELSEWHERE),
  }
}
