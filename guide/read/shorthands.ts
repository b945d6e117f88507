import type { Written } from '../../schemas/file/fields.ts'
import { MAX_COUNTS_IN_A_RANGE } from './limits.ts'
import { fold, quoted } from './names.ts'
import { readCounts, readDuration, readPlayerRange } from './numbers.ts'
import type { Reporter } from './reporter.ts'
import type { Shape } from './shape.ts'
import { keyOf } from './shape.ts'
import type { Entry, MapNode, Node } from './tree.ts'
import { listNode, mapNode, textNode } from './tree.ts'

/** Each gives the long form of a short way to write something, or nothing where the node is not short for anything. */
type Shorthand = (node: Node, shape: Shape, key: string, reporter: Reporter) => Node | undefined

function range(read: (text: string) => [number, number] | undefined, example: string): Shorthand {
  return (node, _shape, key, reporter) => {
    if (node.kind === 'map') return undefined
    const parts = node.kind === 'list' ? node.items : [node]
    const text = parts.map(part => part.kind === 'text' ? part.value.replace(/[“”‘]/g, '') : '?').join(parts.length > 2 ? ',' : '-')
    const ends = read(text)
    if (!ends) return reporter.refuse(node, `"${key}" is ${quoted(text)}, which cannot be read as a range. Write it like ${example}.`)
    return mapNode({ min: textNode(String(ends[0]), node), max: textNode(String(ends[1]), node) }, node)
  }
}

const durationRange = range(readDuration, '30-45 min, or { min: 30, max: 45 }')

const duration: Shorthand = (node, shape, key, reporter) => {
  for (const { value } of node.kind === 'map' ? node.entries : []) {
    if (value.kind !== 'text') continue
    const [min, max] = readDuration(value.value) ?? []
    if (min !== undefined && min === max) value.value = String(min)
  }
  return durationRange(node, shape, key, reporter)
}

const counts: Shorthand = (node) => {
  const parts = node.kind === 'list' ? node.items : [node]
  return listNode(parts.flatMap((part) => {
    const found = part.kind === 'text' && parts.length <= MAX_COUNTS_IN_A_RANGE && readCounts(part.value)
    return found ? found.map(count => textNode(String(count), part)) : [part]
  }), node)
}

function words(node: Node): Node | undefined {
  if (node.kind !== 'text' || node.style !== 'plain' || !/[,;]/.test(node.value)) return undefined
  const parts = node.value.split(/[,;](?! ?(?:Jr|Sr|Inc|Ltd)\b)/).filter(part => part.trim())
  return listNode(parts.map(part => ({ ...node, value: part.trim() })), node)
}

/** `name: text` or `name: {…}`, as an item of a list. */
function named({ key, value, at }: Entry, textKey: string): MapNode {
  const span = { ...value, at }
  const item = mapNode({ name: textNode(key, span) }, span)
  item.entries = item.entries.concat(value.kind === 'map' ? value.entries : mapNode({ [textKey]: value }, span).entries)
  return item
}

/** A list of named things may be a map by name, and each may be a bare name or a `name: text` pair. */
function namedList(textKey: string): Shorthand {
  return (node, shape) => {
    const element = shape.inner[0]!.inner.at(-1) ?? shape.inner[0]!
    // A term may well be called `power` or `source`, so one such key among others does not make the map an item.
    const isItem = ({ entries }: MapNode): boolean =>
      entries.every(({ key }) => keyOf(element, key)) || entries.some(({ key }) => ['name', 'id'].includes(fold(key)))
    const expand = (part: Node): Node[] => {
      if (part.kind === 'text') return [mapNode({ name: { ...part } }, part)]
      return part.kind === 'map' && !isItem(part) ? part.entries.map(entry => named(entry, textKey)) : [part]
    }
    const list = words(node) ?? node
    if (list.kind !== 'list') return listNode(expand({ ...list }), node)
    // In a list, a map of several unknown keys is more likely misspelt than a map by name.
    return listNode(list.items.flatMap(item => item.kind === 'map' && item.entries.length > 1 ? [item] : expand(item)), node)
  }
}

const namedTerms = namedList('text')

/** A legend's entry may hold its picture's keys directly: `{ src, alt, label }`. */
const legend: Shorthand = (node, shape, key, reporter) => {
  const list = namedTerms(node, shape, key, reporter)
  for (const item of list?.kind === 'list' ? list.items : []) {
    if (item.kind !== 'map') continue
    const picture = item.entries.filter(entry => ['src', 'alt', 'board'].includes(fold(entry.key)))
    const own = item.entries.filter(entry => !picture.includes(entry))
    const path = own.find(entry => keyOf(shape.inner[0]!, entry.key) === 'image')
    if (!picture.length || (path && path.value.kind !== 'text')) continue
    const entries = path ? [...picture, { ...path, key: 'src' }] : picture
    item.entries = [...own.filter(entry => entry !== path), { ...picture[0]!, key: 'image', value: { ...item, entries } }]
    const alt = picture.find(entry => fold(entry.key) === 'alt')
    if (alt && !own.some(entry => keyOf(shape.inner[0]!, entry.key) === 'name')) item.entries.push({ ...alt, key: 'name' })
  }
  return list
}

/** `[1,000, 2,000]` is four options to YAML. */
const options: Shorthand = (node, _shape, _key, reporter) => {
  if (node.kind === 'text') return reporter.refuse(node, '"options" must be a list. Put each option on a line of its own, after "- ".')
  if (node.kind !== 'list') return undefined
  const around = ({ source, end }: Node): string => source.text.slice(end - 1, end + 2)
  const gaps = node.items.slice(1).map((item, index) => node.source.text.slice(node.items[index]!.end, item.at))
  const split = gaps.findIndex((gap, index) => gap === ',' && /^\d,\d$/.test(around(node.items[index]!)))
  if (node.flow && split >= 0 && gaps.some(gap => gap !== ',')) {
    return reporter.refuse(node, 'A comma inside [ ] starts a new option, which splits this number in two. Put it in quotes.', node.items[split])
  }
  for (const item of node.items) {
    if (item.kind === 'text' && /^(?:null|~)$/i.test(item.value)) item.style = 'quoted'
    if (item.kind === 'empty' && !item.source.text.slice(item.at, item.at + 20).trimStart().startsWith('#')) {
      reporter.refuse(item, 'This option is empty. Write its text, or delete the line.')
    }
  }
  return undefined
}

/** An answer of `null` is the text of an option, where there is such an option. */
const check: Shorthand = (node) => {
  const field = (name: string): Node | undefined => node.kind === 'map' ? node.entries.find(({ key }) => fold(key) === name)?.value : undefined
  const [answer, list] = [field('answer'), field('options')]
  if (answer?.kind !== 'text' || list?.kind !== 'list' || !/^(?:null|~)$/i.test(answer.value)) return undefined
  if (list.items.some(item => item.kind === 'text' && item.value === answer.value)) answer.style = 'quoted'
  return undefined
}

export const SHORTHANDS: Partial<Record<Written, Shorthand>> = {
  players: range(readPlayerRange, '2-4, or { min: 2, max: 4 }'),
  duration,
  counts,
  words,
  options,
  check,
  legend,
  conflicts: namedList('reason'),
  step: node => node.kind === 'text' ? mapNode({ text: { ...node } }, node) : undefined,
  image: node => node.kind === 'text' ? mapNode({ src: { ...node } }, node) : undefined,
}
