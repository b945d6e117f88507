import { altOf, isPlain, parseBlocks, parseLine } from './parse.ts'
import type { Token } from './parse.ts'
import type { WriteWords } from './words.ts'

const asTyped: WriteWords = words => words

function plainInline(tokens: Token[], write: WriteWords): string {
  return tokens.map((token) => {
    if (token.type === 'text') return write(token.content)
    if (token.type === 'image') return write(altOf(token))
    if (token.type === 'softbreak') return ' '
    return token.type === 'hardbreak' ? '\n' : token.content
  }).join('').replace(/ {2,}/g, ' ').trim()
}

/** One line without its markup. Without `write`, `{{values}}` stay as they are. */
export function plainLine(text: string, write = asTyped): string {
  return isPlain(text) ? write(text) : plainInline(parseLine(text), write)
}

/** Running text without its markup: a line for each paragraph, list item and table row. */
export function plainBlocks(text: string, write = asTyped): string {
  if (isPlain(text)) return write(text)
  const lines: string[] = []
  /** For each open list, the next item's number, or nothing for bullets. */
  const lists: (number | undefined)[] = []
  let marker = ''
  let cells: string[] | undefined
  const takeMarker = (): string => {
    const number = lists.pop()
    lists.push(number === undefined ? undefined : number + 1)
    return number === undefined ? '- ' : `${number}. `
  }
  const addLine = (line: string): void => {
    lines.push('  '.repeat(lists.length - (marker ? 1 : 0)) + marker + line)
    marker = ''
  }

  for (const token of parseBlocks(text)) {
    if (token.type === 'bullet_list_open') lists.push(undefined)
    else if (token.type === 'ordered_list_open') lists.push(Number(token.attrGet('start') ?? 1))
    else if (token.type.endsWith('_list_close')) lists.pop()
    else if (token.type === 'list_item_open') marker = takeMarker()
    else if (token.type === 'list_item_close' && marker) addLine('')
    else if (token.type === 'fence') addLine(token.content.trimEnd())
    else if (token.type === 'tr_open') cells = []
    else if (token.type === 'inline') {
      const line = plainInline(token.children ?? [], write)
      if (cells) cells.push(line)
      else addLine(line)
    }
    else if (token.type === 'tr_close') {
      addLine(cells!.join(' | '))
      cells = undefined
    }
  }
  return lines.join('\n')
}
