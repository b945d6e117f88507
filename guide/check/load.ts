import { readLibrary } from '../read/library.ts'
import type { ReadCache, ReadOptions } from '../read/library.ts'
import type { Library, Problem } from '../read/types.ts'
import { checkRelations } from './relations.ts'
import type { Memory } from './relations.ts'
import { createShelf } from './shelf.ts'

/** Whoever keeps a cache of files, as the preview does, is also spared repeating the costly checks. */
const memories = new WeakMap<ReadCache, Memory>()

function byPosition(a: Problem, b: Problem): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1
  return a.line - b.line || a.column - b.column
}

/** Reads the guides and runs every check on them. All commands use it, so that they cannot disagree. */
export function loadLibrary(contentDir: string, options: ReadOptions = {}): Library {
  const library = readLibrary(contentDir, options)
  const { cache, game } = options
  if (cache && !memories.has(cache)) memories.set(cache, { passed: new Map(), flawless: new Map() })
  const relations = checkRelations(library, createShelf(contentDir, library, game), cache && memories.get(cache))
  return { ...library, problems: [...library.problems, ...relations].sort(byPosition) }
}
