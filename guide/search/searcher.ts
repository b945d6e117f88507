import type { Translate } from '../../i18n/translate.ts'
import type { Picks } from '../merge/types.ts'
import { loadLanguage } from './language.ts'
import { createMatcher } from './match.ts'
import { buildPostings } from './postings.ts'
import { createQuestionReader } from './question.ts'
import { rank } from './rank.ts'
import type { Ranked } from './rank.ts'
import { createWriter } from './ruling.ts'
import { createSpeller } from './spelling.ts'
import { createThesaurus } from './thesaurus.ts'
import type { Answers, SearchData, Searcher } from './types.ts'
import { viewTable } from './view.ts'
import type { TableView } from './view.ts'
import { WEIGHTS } from './weights.ts'

export type { Answers, Elsewhere, Ruling, SearchData, Searcher } from './types.ts'

const MOST_RULINGS = 8
const MOST_ELSEWHERE = 3

function firstOfEach<Key>(ranked: Ranked[], keyOf: (item: number) => Key): Ranked[] {
  return [...Map.groupBy(ranked, ({ item }) => keyOf(item)).values()].map(([first]) => first!)
}

export async function createSearcher(data: SearchData, t: Translate): Promise<Searcher> {
  const language = await loadLanguage(data.words)
  const thesaurus = createThesaurus(data, language)
  const postings = buildPostings(data, language, thesaurus)
  const speller = createSpeller(language, stem => postings.mentions.get(stem)?.size ?? 0)
  const readQuestion = createQuestionReader(data, language, thesaurus, speller)
  const findMatches = createMatcher(postings, language)

  let last: { key: string, view: TableView } | undefined
  const viewOf = (picks: Picks): TableView => {
    const key = JSON.stringify([picks.with, picks.players])
    if (last?.key !== key) last = { key, view: viewTable(data.skeleton, picks) }
    return last.view
  }

  const search = (query: string, picks: Picks): Answers => {
    const view = viewOf(picks)
    const question = readQuestion(query)
    const matches = findMatches(question.clues, view)
    const ranked = rank(matches, question, data, view.linksOf).filter(({ coverage }) => coverage >= WEIGHTS.leastCoverage)
    const here = ranked.filter(({ item }) => view.has(item))
    const best = here[0]?.score ?? 0
    const away = ranked.filter(({ item, score }) => score > best * WEIGHTS.elsewhereLead && view.boxOf(item))

    const writer = createWriter(data, view, t)
    const matchOf = new Map(matches.map(match => [match.item, match]))
    return {
      rulings: firstOfEach(here.filter(({ score }) => score >= best * WEIGHTS.leastShareOfBest), item => view.threadOf(item)[0])
        .slice(0, MOST_RULINGS)
        .map(({ item }) => writer.write(item, other => matchOf.get(other))),
      elsewhere: firstOfEach(away, view.boxOf)
        .slice(0, MOST_ELSEWHERE)
        .map(({ item }) => ({ id: data.skeleton.entries[item]!.id, title: writer.titleOf(item), from: view.boxOf(item)! })),
    }
  }
  return { search }
}
