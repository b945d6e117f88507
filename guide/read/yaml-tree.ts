import type { Document, Pair, ParsedNode, Scalar } from 'yaml'
import { isAlias, isMap, isScalar, isSeq } from 'yaml'
import { MAX_ALIAS_CHARACTERS, MAX_ALIAS_NODES, MAX_NESTING } from './limits.ts'
import type { Reporter } from './reporter.ts'
import type { Entry, Node, Source, TextNode } from './tree.ts'
import { MASK, needsQuotes } from './yaml-trips.ts'

export const TOO_DEEP = `Lists and keys are nested too deeply here: the limit is ${MAX_NESTING} levels. Check the indents and brackets.`
const TOO_MANY_ALIASES = 'The *aliases in this file repeat too much, past the limit for one file. Write the text out.'

const STYLES: Record<string, TextNode['style']> = { PLAIN: 'plain', BLOCK_FOLDED: 'folded', BLOCK_LITERAL: 'literal' }

export class LimitPassed extends Error {
  readonly at: number
  constructor(message: string, at: number) {
    super(message)
    this.at = at
  }
}

class TreeBuilder {
  private readonly anchors = new Map<string, Node>()
  private readonly unusedAnchors = new Map<Node, string>()
  private aliasNodes = 0
  private aliasCharacters = 0
  private readonly source: Source
  private readonly reporter: Reporter

  constructor(source: Source, reporter: Reporter) {
    this.source = source
    this.reporter = reporter
  }

  build(root: ParsedNode | null): Node {
    const tree = this.node(root, 0, 0)
    // `&more to come` loses its first word to YAML, unless an alias shows that an anchor was meant.
    for (const [node, name] of this.unusedAnchors) {
      if (node.kind === 'text' || node.kind === 'empty') this.refuseStart(node, `&${name}`)
    }
    return tree
  }

  private refuseStart(node: Node, start: string): void {
    const at = Math.max(0, this.source.text.lastIndexOf(start, node.at))
    this.reporter.refuse(node, needsQuotes(this.source.text.slice(at, at + 200).split('\n')[0]!), { ...node, at })
  }

  private node(parsed: ParsedNode | null, fallback: number, depth: number): Node {
    const { source } = this
    if (!parsed) return { kind: 'empty', source, at: fallback, end: fallback }
    const [at, end] = parsed.range
    if (depth > MAX_NESTING) throw new LimitPassed(TOO_DEEP, at)
    if (isAlias(parsed)) return this.alias(parsed.source, at, depth)

    const node: Node = isSeq(parsed)
      ? { kind: 'list', items: parsed.items.map(item => this.node(item, at, depth + 1)), flow: parsed.flow, source, at, end }
      : isMap(parsed)
        ? { kind: 'map', entries: this.entries(parsed.items, at, depth + 1), flow: parsed.flow, source, at, end }
        : this.scalar(parsed)
    if (parsed.tag && parsed.tag !== 'tag:yaml.org,2002:str') this.refuseStart(node, parsed.tag[0] === '!' ? parsed.tag : '!!')
    if (parsed.anchor) {
      this.anchors.set(parsed.anchor, node)
      this.unusedAnchors.set(node, parsed.anchor)
    }
    return node
  }

  private scalar({ source: value, type, range }: Scalar.Parsed): Node {
    const style = STYLES[type ?? 'PLAIN'] ?? 'quoted'
    const [at, end] = range
    if (style === 'plain' && value.includes(MASK)) return { kind: 'empty', source: this.source, at, end, reported: true }
    if (style === 'plain' && value === '') return { kind: 'empty', source: this.source, at, end }
    return { kind: 'text', value, style, source: this.source, at, end }
  }

  private entries(pairs: Pair<ParsedNode, ParsedNode | null>[], mapAt: number, depth: number): Entry[] {
    const entries: Entry[] = []
    const inherited: Entry[] = []
    for (const pair of pairs) {
      const [at, end] = pair.key?.range ?? [mapAt, mapAt]
      const key = isScalar(pair.key) ? pair.key.source : this.source.text.slice(at, end)
      const value = this.node(pair.value, end, depth)
      if (key === '<<' && value.kind === 'map') for (const entry of value.entries) inherited.push(entry)
      else entries.push({ key, value, source: this.source, at, bare: !pair.value })
    }
    if (!inherited.length) return entries
    const own = new Set(entries.map(({ key }) => key))
    return entries.concat(inherited.filter(({ key }) => !own.has(key)))
  }

  private alias(name: string, at: number, depth: number): Node {
    const target = this.anchors.get(name)
    if (!target) {
      const node: Node = { kind: 'empty', source: this.source, at, end: at }
      this.refuseStart(node, '*')
      return node
    }
    this.unusedAnchors.delete(target)
    return this.copy(target, at, depth)
  }

  private copy(node: Node, at: number, depth: number): Node {
    this.aliasCharacters += node.kind === 'text' ? node.value.length : 0
    if (++this.aliasNodes > MAX_ALIAS_NODES || this.aliasCharacters > MAX_ALIAS_CHARACTERS) {
      throw new LimitPassed(TOO_MANY_ALIASES, at)
    }
    if (depth > MAX_NESTING) throw new LimitPassed(TOO_DEEP, at)
    if (node.kind === 'list') return { ...node, items: node.items.map(item => this.copy(item, at, depth + 1)) }
    if (node.kind !== 'map') return { ...node }
    return { ...node, entries: node.entries.map(entry => ({ ...entry, value: this.copy(entry.value, at, depth + 1) })) }
  }
}

export function toTree(document: Document.Parsed, source: Source, reporter: Reporter): Node {
  return new TreeBuilder(source, reporter).build(document.contents)
}
