import { page } from '../site/page.ts'
import { load, save } from '../ui/storage.ts'

/** `key` stands for the right answer at the time, so that the saved one lapses when that changes. */
export interface SavedAnswer {
  key: string
  option: number
  isRight: boolean
}

/** Fired on the document when any answer is given or taken back. */
export const PROGRESS_CHANGED = 'progresschange'

// One entry a game, whatever the language or the table, since ids are the same in all of them.
const STORE = `progress:${page.game}`

export function savedAnswers(): Record<string, Partial<SavedAnswer> | undefined> {
  return load(STORE) as ReturnType<typeof savedAnswers>
}

/** An id with no answer is forgotten. */
export function saveAnswers(answers: Record<string, SavedAnswer | undefined>): void {
  save(STORE, { ...savedAnswers(), ...answers })
  document.dispatchEvent(new Event(PROGRESS_CHANGED))
}
