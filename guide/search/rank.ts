import type { Trail } from './hits.ts'
import type { Match } from './match.ts'
import type { Question } from './question.ts'
import type { Passage, SearchData } from './types.ts'
import type { TableView } from './view.ts'
import { LIST_WEIGHTS, WEIGHTS } from './weights.ts'

export interface Ranked extends Match {
  score: number
}

function weighList({ list }: Passage, { asks }: Question, match: Match): number {
  if (list === 'strategies' && asks.has('advice')) return LIST_WEIGHTS[list] + WEIGHTS.advice
  if (list === 'terms' && asks.has('meaning')) return LIST_WEIGHTS[list] + WEIGHTS.meaning * match.coverage
  return LIST_WEIGHTS[list]
}

function weighEvidence(match: Match, { turns }: Question): number {
  let sentence = 0
  let wording = 0
  for (const [line, share] of match.lines) {
    sentence = Math.max(sentence, share * Math.min(1, WEIGHTS[line.field]))
    if (line.turns) wording = turns.filter(turn => line.turns!.has(turn)).length / (turns.length || 1)
  }
  return match.relevance
    + WEIGHTS.coverage * match.coverage
    + WEIGHTS.sentence * sentence
    + WEIGHTS.titleAsked * match.titleAsked
    + WEIGHTS.keywordAsked * match.keywordAsked
    + WEIGHTS.pairs * match.pairs
    + WEIGHTS.wording * wording
}

/** Scores the matches, best first. Items that rest on each other vouch for each other, and lend each other words. */
export function rank(matches: Match[], trails: Trail[], question: Question, data: SearchData, view: TableView): Ranked[] {
  const evidence = new Map(matches.map(match => [match.item, { match, alone: weighEvidence(match, question) }]))
  return [...evidence.values()].map(({ match, alone }) => {
    const passage = data.passages[match.item]!
    let linked = 0
    let borrowed = 0
    for (const other of view.linksOf(match.item)) {
      const neighbour = evidence.get(other)
      if (!neighbour) continue
      linked = Math.max(linked, neighbour.alone * LIST_WEIGHTS[data.passages[other]!.list])
      borrowed = Math.max(borrowed, trails.reduce((sum, { share }, at) =>
        sum + share * Math.max(0, neighbour.match.found[at]! - match.found[at]!), 0))
    }
    const lift = (data.skeleton.entries[match.item]!.from ? WEIGHTS.expansion : 0)
      + (question.asks.has('figure') && /\d|\{\{/.test(passage.text) ? WEIGHTS.figure : 0)
    const total = alone + WEIGHTS.linked * Math.sqrt(alone * linked) + WEIGHTS.borrowed * borrowed
    return { ...match, score: total * weighList(passage, question, match) * (1 + lift) }
  }).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score || a.item - b.item)
}
