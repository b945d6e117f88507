import { readdirSync, readFileSync } from 'node:fs'
import { load } from 'js-yaml'
import type { Picks } from '../../guide/merge/types.ts'

export const SETS = ['tuning', 'held-out'] as const

export interface LabelledQuestion {
  set: typeof SETS[number]
  game: string
  locale: string
  picks: Picks
  text: string
  /** The items that answer it. With none, the guide has a gap, and the question counts as a miss. */
  answers: string[]
}

interface Section {
  table: Picks
  questions: Record<string, string[]>
}

const FOLDER = new URL('search-questions/', import.meta.url)
const readYaml = <Shape>(path: string): Shape => load(readFileSync(new URL(path, FOLDER), 'utf8')) as Shape

export function readQuestions(): LabelledQuestion[] {
  return SETS.flatMap(set => readdirSync(new URL(set, FOLDER)).sort().flatMap((file) => {
    const [game = '', locale = ''] = file.split('.')
    return readYaml<Section[]>(`${set}/${file}`).flatMap(({ table, questions }) =>
      Object.entries(questions).map(([text, answers]) => ({ set, game, locale, picks: table, text, answers })))
  }))
}

/** By locale. */
export function readOffTopicQuestions(): Record<string, string[]> {
  return readYaml('off-topic.yml')
}
