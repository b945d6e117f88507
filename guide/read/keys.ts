import { everyChange } from '../../schemas/file/items.ts'
import { listed, quoted } from './names.ts'
import type { Reporter } from './reporter.ts'
import type { Shape } from './shape.ts'
import { keyOf } from './shape.ts'
import { didYouMean } from './suggest.ts'
import type { Entry, MapNode } from './tree.ts'
import { positionOf } from './tree.ts'
import { needsQuotes } from './yaml-trips.ts'

/** The key of the object one level down that a key belongs in, as when `setup` has lost its indent. */
function homeOf(shape: Shape, typed: string): string | undefined {
  const holds = (field: Shape): boolean => field.type === 'object' && keyOf(field, typed) !== undefined
  return [...shape.fields].find(([, field]) => holds(field))?.[0]
}

function explainUnknown(entry: Entry, node: MapNode, shape: Shape, guess: string | undefined): string {
  const { key } = entry
  const tight = /^(\w+):\S/.exec(key)?.[1]
  if (tight) return `YAML needs a space after the colon. Write "${tight}: " and then the value.`
  if (node.flow && entry.bare) {
    return `A comma inside { } ends the text before it, so ${quoted(key)} would be lost. Put the whole text in quotes.`
  }
  const unknown = `${quoted(key)} is not a key of ${shape.title ? `this ${shape.title}` : 'this item'}.`
  if (Object.hasOwn(everyChange, key) && shape.fields.has('see')) return `${unknown} Only an expansion's lists change other items.`
  if (guess) return `${unknown} Did you mean "${guess}"?`
  if (key === 'quickStart') return `${unknown} An expansion has "pitch", "setup", "turn", "mistakes" and "winning" at the margin.`
  const home = homeOf(shape, key)
  if (home) return `${unknown} It belongs under "${home}": indent it there.`
  if (shape.fields.has('text') && node.entries.length === 1 && entry.value.kind === 'text') {
    return `${unknown} ${needsQuotes(`${key}: ${entry.value.value}`)}`
  }
  const keys = [...shape.fields.keys()]
  return `${unknown} ${keys.length > 20 ? 'docs/format-reference.md lists the keys' : `Use ${listed(keys)}`}, or check its indent.`
}

function refuseRepeat(entry: Entry, first: Entry, reporter: Reporter): void {
  const { file, line } = positionOf(first)
  reporter.error(entry, file === entry.source.file
    ? `${quoted(entry.key)} is given twice: it is already on line ${line}. Keep one, or, if a new item starts here, put "- " before its first key.`
    : `${quoted(entry.key)} is given twice: it is already in ${file}, line ${line}. Keep it in one place.`)
}

/** Gives a map's keys their proper spelling, in place, and drops those that are unknown or repeated. */
export function settleKeys(node: MapNode, shape: Shape, reporter: Reporter): void {
  const kept = new Map<string, Entry>()
  const keep = (key: string, entry: Entry): void => {
    const first = kept.get(key)
    entry.key = key
    if (first) refuseRepeat(entry, first, reporter)
    else kept.set(key, entry)
  }
  const unknown: Entry[] = []
  for (const entry of node.entries) {
    const key = shape.type === 'record' ? entry.key : keyOf(shape, entry.key)
    if (key === undefined) unknown.push(entry)
    else if (key in Object.prototype || key === 'prototype') reporter.error(entry, `"${key}" is a reserved word. Choose another name.`)
    else keep(key, entry)
  }
  for (const entry of unknown) {
    if (reporter.isFull) break
    const guess = entry.bare ? undefined : didYouMean(entry.key, [...shape.fields.keys()].filter(key => !kept.has(key)))
    reporter.error(entry, explainUnknown(entry, node, shape, guess))
    // Read as what it was meant to be, it is not also reported as missing.
    if (guess) keep(guess, entry)
    else node.hasStrays = true
  }
  if (kept.size < node.entries.length) node.entries = [...kept.values()]
}
