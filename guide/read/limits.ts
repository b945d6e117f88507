/** Far above real use, and low enough that no file can hold up a build. docs/format.md states them for editors. */

export const MAX_FILE_BYTES = 2 * 1024 * 1024
export const MAX_NESTING = 32
/** Words, marks and indents in one file's YAML. Two megabytes of a real guide have about half as many. */
export const MAX_TOKENS = 700_000
/** What `*aliases` may add to one file. */
export const MAX_ALIAS_NODES = 20_000
export const MAX_ALIAS_CHARACTERS = MAX_FILE_BYTES
export const MAX_PROBLEMS_A_GUIDE = 200
export const MAX_PLAYERS = 100
