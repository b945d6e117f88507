const LIST_ITEM = /^( *)([-*+•]|\d{1,3}[.)]) +(?=\S)/
const FENCE = /^\s*(?:```|~~~)/
const TABLE_RULE = /^[\s|:]*-[\s|:-]*$/
const HORIZONTAL_RULE = /^\s*([-*])(?: \1){2,}\s*$/
const PICTURE_WITH_SPACES = /\]\((\/[^()<>"]{1,300}\.(?:png|jpe?g|svg|webp|avif|gif))\)/gi

/** What Markdown would take for syntax at the start of a line, where a guide writer means the characters themselves. */
const STARTS_MEANT_AS_TYPED: [RegExp, string][] = [
  [/^(\s*)>(?= ?[\d=])/, '$1\\>'], // > 7 cards
  [/^(\s*)#(?= of )/, '$1\\#'], // # of players
  [/^(\s*)\[(?=[^\]`]*\]:(?!\s*<?(?:https?:|mailto:|[#/])))/, '$1\\['], // [2 coins]: a cost, not a link's definition
]

/** The stars of 2*3*4 are no emphasis. This is all that a title or an option needs, since nothing starts a block there. */
export function escapeProducts(line: string): string {
  // Odd pieces lie between backticks, where nothing is syntax.
  return line.split('`').map((piece, index) => index % 2 ? piece : piece.replace(/(?<=\d)\*(?=\d)/g, '\\*')).join('`')
}

function keepAsTyped(line: string): string {
  return STARTS_MEANT_AS_TYPED
    .reduce((text, [pattern, escaped]) => text.replace(pattern, escaped), escapeProducts(line))
    .replace(PICTURE_WITH_SPACES, '](<$1>)')
}

/**
 * Rewrites text as guide writers set it into the Markdown that means the same. Lists nest by any deeper
 * indent, and lists and tables need no empty line around them.
 */
export function tidyMarkdown(text: string): string {
  const lines = text.split('\n').map(line => line.replace(/^[\t ]+/, indent => indent.replaceAll('\t', '    ')))
  const itemCount = lines.filter(line => LIST_ITEM.test(line)).length
  const open: { typedIndent: number, textIndent: number }[] = []
  const closeListsFrom = (indent: number): string => {
    while (open.length && open.at(-1)!.typedIndent >= indent) open.pop()
    return ' '.repeat(open.at(-1)?.textIndent ?? 0)
  }
  let isInFence = false
  let isInTable = false

  return lines.map((line, index) => {
    if (FENCE.test(line)) isInFence = !isInFence
    if (isInFence || FENCE.test(line)) return line
    const endsTable = isInTable && !line.includes('|')
    isInTable = line.includes('|') && (isInTable || TABLE_RULE.test(line))
    if (!line.trim()) return ''
    const gap = endsTable ? '\n' : ''
    const [start, indent = '', marker = ''] = LIST_ITEM.exec(line) ?? []

    if (start === undefined || HORIZONTAL_RULE.test(line)) {
      const continuesLine = open.length && lines[index - 1]?.trim() && !/^\s*[#|]/.test(line)
      const margin = continuesLine ? ' '.repeat(open.at(-1)!.textIndent) : closeListsFrom(line.search(/\S/))
      return gap + margin + keepAsTyped(line.trimStart())
    }
    // Alone, "+ 2 points" is a figure with its sign.
    if (itemCount === 1 && /^[-+] \d/.test(line)) return `${gap}\\${keepAsTyped(line)}`
    // And "8. You survive 7" is a figure that ends a sentence.
    if (itemCount === 1 && !index && /^(?!1\D)\d/.test(line)) return keepAsTyped(line).replace(/[.)]/, '\\$&')
    const startsList = !open.length
    const margin = closeListsFrom(indent.length)
    open.push({ typedIndent: indent.length, textIndent: margin.length + marker.length + 1 })
    const item = `${margin}${marker.replace('•', '-')} ${keepAsTyped(line.slice(start.length))}`
    return (startsList && itemCount > 1 ? '\n' : gap) + item
  }).join('\n')
}
