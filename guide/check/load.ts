import { readLibrary } from '../read/library.ts'
import type { Library, Problem } from '../read/types.ts'
import { checkRelations } from './relations.ts'

function byPosition(a: Problem, b: Problem): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1
  return a.line - b.line || a.column - b.column
}

/** Reads the guides and runs every check on them. All commands use it, so that they cannot disagree. */
export function loadLibrary(contentDir: string, options?: Parameters<typeof readLibrary>[1]): Library {
  const library = readLibrary(contentDir, options)
  return { ...library, problems: [...library.problems, ...checkRelations(contentDir, library)].sort(byPosition) }
}
