import type { Match } from './match.ts'
import type { Question } from './question.ts'
import type { Passage, SearchData } from './types.ts'
import { LIST_WEIGHTS, WEIGHTS } from './weights.ts'

export interface Ranked extends Match {
  score: number
}

function weightOf({ list }: Passage, { asks }: Question, match: Match): number {
  if (list === 'strategies' && asks.has('advice')) return LIST_WEIGHTS[list] + WEIGHTS.advice
  if (list === 'terms' && asks.has('meaning')) return LIST_WEIGHTS[list] + WEIGHTS.meaning * match.coverage
  return LIST_WEIGHTS[list]
}

/** Scores each match on its own, then lets items that rest on each other vouch for each other. Best first. */
export function rank(matches: Match[], question: Question, data: SearchData, linksOf: (item: number) => number[]): Ranked[] {
  const scoreAlone = (match: Match): number => {
    const passage = data.passages[match.item]!
    let sentence = 0
    for (const [{ field }, share] of match.lines) sentence = Math.max(sentence, share * Math.min(1, WEIGHTS[field]))
    const evidence = match.relevance
      + WEIGHTS.coverage * match.coverage
      + WEIGHTS.sentence * sentence
      + WEIGHTS.headingAsked * match.headingAsked
      + WEIGHTS.keywordAsked * match.keywordAsked
      + WEIGHTS.pairs * match.pairs
    const lift = (data.skeleton.entries[match.item]!.from ? WEIGHTS.expansion : 0)
      + (question.asks.has('figure') && /\d|\{\{/.test(passage.text) ? WEIGHTS.figure : 0)
    return evidence * weightOf(passage, question, match) * (1 + lift)
  }
  const scores = new Map(matches.map(match => [match.item, scoreAlone(match)]))
  return matches.map((match) => {
    const alone = scores.get(match.item)!
    const linked = Math.max(0, ...linksOf(match.item).map(other => scores.get(other) ?? 0))
    return { ...match, score: alone + WEIGHTS.linked * Math.sqrt(alone * linked) }
  }).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score || a.item - b.item)
}
