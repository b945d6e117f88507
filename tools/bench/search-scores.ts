import type { LabelledQuestion } from './search-questions.ts'

/** Gives the ids of the items that it finds, best first. */
export type Engine = (question: LabelledQuestion) => string[] | Promise<string[]>

export interface Score {
  'questions': number
  'first': string
  'first three': string
}

export const percent = (part: number, whole: number): string => `${(100 * part / (whole || 1)).toFixed(1)}%`

/** The place of the first item that answers each question, from 0; -1 where none was found. */
export async function findPlaces(engine: Engine, questions: LabelledQuestion[]): Promise<Map<LabelledQuestion, number>> {
  const places = new Map<LabelledQuestion, number>()
  for (const question of questions) {
    places.set(question, (await engine(question)).findIndex(id => question.answers.includes(id)))
  }
  return places
}

export function scoreOf(places: Map<LabelledQuestion, number>, questions: LabelledQuestion[]): Score {
  const within = (count: number): string => percent(
    questions.filter(question => places.get(question)! >= 0 && places.get(question)! < count).length,
    questions.length,
  )
  return { 'questions': questions.length, 'first': within(1), 'first three': within(3) }
}

/** The question with two neighbouring letters of its longest word swapped, or one of them dropped, by turns. */
export function withSlip(text: string, turn: number): string {
  const longest = (text.match(/\p{L}{4,}/gu) ?? []).toSorted((a, b) => b.length - a.length)[0]
  if (!longest) return text
  const at = 1 + turn % (longest.length - 2)
  const slip = longest[at + 1]! + (turn % 2 ? longest[at] : '')
  return text.replace(longest, longest.slice(0, at) + slip + longest.slice(at + 2))
}
