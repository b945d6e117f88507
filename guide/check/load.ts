import { readLibrary } from '../read/library.ts'
import type { Library } from '../read/types.ts'

/** Reads the guides and runs every check on them. All commands use it, so that they cannot disagree. */
export function loadLibrary(contentDir: string, options?: Parameters<typeof readLibrary>[1]): Library {
  return readLibrary(contentDir, options)
}
