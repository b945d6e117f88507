import type { CST, Document } from 'yaml'
import { Composer, Lexer, Parser } from 'yaml'
import { MAX_NESTING, MAX_TOKENS } from './limits.ts'
import type { Reporter } from './reporter.ts'
import type { Node, Source } from './tree.ts'
import { maskBrokenPart } from './yaml-errors.ts'
import { LimitPassed, toTree, TOO_DEEP } from './yaml-tree.ts'
import { maskTrippingText } from './yaml-trips.ts'

/** Each broken part costs another parse, so a large file gets fewer rounds. */
const MAX_ROUNDS = 20
const MAX_REPARSED_TOKENS = 400_000

interface Parsed {
  document: Document.Parsed
  error?: { at: number, code: string, message: string }
  tokens: number
}

/** Drives the parser word by word, so that a hostile file is dropped before it has filled the memory. */
function parse(text: string): Parsed {
  const parser = new Parser()
  const parts: CST.Token[] = []
  let tokens = 0
  for (const word of new Lexer().lex(text)) {
    for (const part of parser.next(word)) parts.push(part)
    if (parser.stack.length > MAX_NESTING + 2) throw new LimitPassed(TOO_DEEP, parser.offset)
    if (++tokens > MAX_TOKENS) {
      throw new LimitPassed('This file holds too many values, past the limit for one file. Split it up.', parser.offset)
    }
  }
  parts.push(...parser.end())

  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, prettyErrors: false })
  // A file can have an error a word, and a stack trace for each would take minutes.
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 0
  try {
    const [document, second] = composer.compose(parts, true, text.length)
    const errors = document!.errors.map(({ pos, code, message }) => ({ at: pos[0], code: code as string, message }))
    if (second && second.contents?.range[0] !== second.contents?.range[1]) {
      errors.push({ at: second.range[0], code: 'MULTIPLE_DOCS', message: '' })
    }
    const error = errors.reduce<Parsed['error']>((first, next) => first && first.at <= next.at ? first : next, undefined)
    return { document: document!, error, tokens }
  }
  finally {
    Error.stackTraceLimit = stackTraceLimit
  }
}

/**
 * Reads the YAML between two places in a file. What cannot be parsed is reported and masked, and the rest is parsed
 * again: so one slip gives one message, and hides none of the others. Masks keep every offset as it is in the file.
 */
export function readYaml(source: Source, reporter: Reporter, from = 0, to = source.text.length): Node | undefined {
  let text = source.text.slice(0, from).replace(/[^\n]/g, ' ') + source.text.slice(from, to)
  // A line of nothing but tabs is empty to an editor, though not to YAML.
  if (text.includes('\t')) text = text.replace(/^[ \t]+$/gm, blank => ' '.repeat(blank.length))
  try {
    let parsed = parse(text)
    for (let round = 0; parsed.error; round++) {
      const masked = round === 0 ? maskTrippingText(text, source, reporter) : text
      const next = masked === text ? maskBrokenPart(text, parsed.error, source, reporter) : masked
      if (next === text || round === MAX_ROUNDS || round * parsed.tokens > MAX_REPARSED_TOKENS) {
        if (!reporter.failed) maskBrokenPart(text, parsed.error, source, reporter)
        return undefined
      }
      text = next
      parsed = parse(text)
    }
    return toTree(parsed.document, source, reporter)
  }
  catch (error) {
    if (!(error instanceof LimitPassed)) throw error
    return void reporter.error({ source, at: error.at }, error.message)
  }
}
