import type { Trail } from './hits.ts'
import { splitWords } from './language.ts'
import type { Match } from './match.ts'
import type { Question } from './question.ts'
import type { Passage, SearchData } from './types.ts'
import type { TableView } from './view.ts'
import { LIST_WEIGHTS, WEIGHTS } from './weights.ts'

export interface Ranked extends Pick<Match, 'item' | 'coverage' | 'titleAsked'> {
  score: number
  /** Its coverage without the minor words. */
  subject: number
}

function weighList({ list }: Passage, { asks, isBare }: Question, match: Match): number {
  if (list === 'faq' && isBare) return LIST_WEIGHTS[list] * WEIGHTS.narrowCase
  if (list === 'pitch') return LIST_WEIGHTS[list] + WEIGHTS.overview * match.keywordAsked ** 2
  if (list === 'strategies' && asks.has('advice')) return LIST_WEIGHTS[list] + WEIGHTS.advice
  if (list === 'terms' && asks.has('meaning')) return LIST_WEIGHTS[list] + WEIGHTS.meaning * match.coverage
  return LIST_WEIGHTS[list]
}

/** Stems cannot tell a card called "Wall Building" from the rule on building a wall. */
function isNamed({ list, title }: Passage, { keyWords }: Question): boolean {
  return list === 'rules' && !!title?.split('(').some(name => splitWords(name).join(' ') === keyWords)
}

function weighEvidence(match: Match): number {
  let sentence = 0
  for (const [line, share] of match.lines) sentence = Math.max(sentence, share * Math.min(1, WEIGHTS[line.field]))
  return match.relevance
    + WEIGHTS.coverage * match.coverage
    + WEIGHTS.sentence * sentence
    + WEIGHTS.titleAsked * match.titleAsked
    + WEIGHTS.keywordAsked * match.keywordAsked
    + WEIGHTS.echo * match.titleAsked ** 4
    + WEIGHTS.pairs * match.pairs
}

/** Scores the matches, best first. Items that rest on each other vouch for each other, and lend each other words. */
export function rank(matches: Match[], trails: Trail[], question: Question, data: SearchData, view: TableView): Ranked[] {
  const evidence = new Map(matches.map(match => [match.item, { match, alone: weighEvidence(match) }]))
  const subjectShares = trails.map(({ clue, share }) => clue.kind === 'minor' ? 0 : share)
  const wholeSubject = subjectShares.reduce((sum, share) => sum + share, 0) || 1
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
    const lift = data.skeleton.entries[match.item]!.from ? WEIGHTS.expansion : 0
    const total = alone + WEIGHTS.linked * Math.sqrt(alone * linked) + WEIGHTS.borrowed * borrowed
      + (isNamed(passage, question) ? WEIGHTS.named : 0)
    const { item, coverage, titleAsked } = match
    const subject = subjectShares.reduce((sum, share, at) => sum + share * match.found[at]!, 0) / wholeSubject
    return { item, coverage, subject, titleAsked, score: total * weighList(passage, question, match) * (1 + lift) }
  }).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score || a.item - b.item)
}
