import type { Reporter } from './reporter.ts'
import type { Source } from './tree.ts'
import { MASK } from './yaml-trips.ts'

interface YamlError { at: number, code: string, message: string }

const MISALIGNED = 'This line does not line up with those around it. The keys of one item start in the same column, '
  + 'as do the dashes of one list, and text below a key is indented further than the key.'

/** The start of the line that the parser stumbled on, or of the one that it means. */
function faultyLine(text: string, { at, code }: YamlError): number {
  const lineStart = (offset: number): number => offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0
  const start = lineStart(at + Math.max(0, text.slice(at, at + 200).search(/[^ \n]/)))
  const next = text.indexOf('\n', start) + 1
  // A key that is indented too far reads as more of the text above it, which is where the parser points.
  const runsOn = code === 'BLOCK_AS_IMPLICIT_KEY' || code === 'MULTILINE_IMPLICIT_KEY'
  return runsOn && next > 0 && /^ *(?:- +)?\w+: (?!.*: )/.test(text.slice(start, next)) ? next : start
}

function explain(line: string, { code, message }: YamlError): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) {
    return 'This line is indented with a tab, and YAML takes only spaces. Replace the tabs with spaces, two for each level.'
  }
  if (code === 'MULTIPLE_DOCS') return 'A line of three hyphens starts a second document, which is never read. Delete it.'
  if (code === 'BAD_DQ_ESCAPE') return 'In double quotes a backslash is special. Type it twice, or use single quotes.'
  const tight = /^ *(?:- +)?([A-Za-z]\w{0,40}):(?!\/\/)\S/.exec(line)
  if (tight) return `YAML needs a space after the colon. Write "${tight[1]}: " and then the value.`
  if (/^ *-[^\s-]/.test(line)) return 'YAML needs a space after the dash that starts an item. Write "- " and then the item.'
  if (/^ *[*•–—] /.test(line)) return 'An item of a YAML list starts with a plain hyphen. Write "- " here.'
  if (/quote/.test(message)) return 'A quote in or above this line is never closed. Add the closing quotation mark.'
  if (/[Ff]low/.test(message)) {
    return 'The [ ] or { } in or above this line cannot be read. Close each bracket, part the values with commas, '
      + 'and put quotes round any text that holds a comma, colon, # or bracket.'
  }
  if (!/:(?:\s|$)|^ *- /.test(line)) {
    return 'This line is neither "key: value" nor an item of a list. Add the missing colon, or, if it continues the text '
      + 'above, indent it further than that text\'s key.'
  }
  return MISALIGNED
}

/** Reports a syntax error, and gives the text with the top-level key or item that holds it masked. */
export function maskBrokenPart(text: string, error: YamlError, source: Source, reporter: Reporter): string {
  const start = faultyLine(text, error)
  const line = text.slice(start, start + 500).split('\n')[0]!
  reporter.error({ source, at: start + Math.max(0, line.search(/[^ ]/)) }, explain(line, error))

  const isList = /^[^\s#]/m.exec(text)?.[0] === '-'
  const heads = [...text.matchAll(isList ? /^-(?=\s)/gm : /^[A-Za-z][\w -]{0,40}:(?=\s)/gm)]
  const index = heads.findLastIndex(head => head.index <= start)
  const head = heads[index]
  // A broken line at the margin may be a key itself, which would then be reported as missing.
  if (!head || (head.index < start && /^[^\s-]/.test(line)) || error.code === 'MULTIPLE_DOCS') return text
  const from = head.index + head[0].length
  const to = heads[index + 1]?.index ?? text.length
  if (to - from < 3) return text
  return `${text.slice(0, from)} ${MASK}${text.slice(from + 2, to).replace(/[^\n]/g, ' ')}${text.slice(to)}`
}
