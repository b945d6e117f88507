import type { Translate } from '../../i18n/translate.ts'
import type { Picks } from '../merge/types.ts'
import { choose } from './choose.ts'
import { followClues, shortlist } from './hits.ts'
import { loadLanguage } from './language.ts'
import { createMatcher } from './match.ts'
import { buildPostings } from './postings.ts'
import { createQuestionReader } from './question.ts'
import { rank } from './rank.ts'
import { createWriter } from './ruling.ts'
import { createThesaurus } from './thesaurus.ts'
import type { Answers, SearchData, Searcher } from './types.ts'
import { viewTable } from './view.ts'
import type { TableView } from './view.ts'

export type { Answers, Elsewhere, Ruling, SearchData, Searcher } from './types.ts'

/** Indexes one game, with all its expansions. Each search then names its table. */
export async function createSearcher(data: SearchData, t: Translate): Promise<Searcher> {
  const language = await loadLanguage(data.words, data.properNames)
  const thesaurus = createThesaurus(data, language)
  const postings = await buildPostings(data, language, thesaurus)
  const readQuestion = createQuestionReader(data, language, thesaurus, postings)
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
    const trails = followClues(question.clues, postings, view)
    const matches = findMatches(trails, shortlist(trails, view))
    const { here, away } = choose(rank(matches, trails, question, data, view), trails, view)

    const { write, titleOf } = createWriter(data, view, t)
    const matchOf = new Map(matches.map(match => [match.item, match]))
    return {
      rulings: here.map(({ item }) => write(item, other => matchOf.get(other))),
      elsewhere: away.map(({ item }) =>
        ({ id: data.skeleton.entries[item]!.id, title: titleOf(item), from: view.boxOf(item)! })),
    }
  }
  return { search }
}
