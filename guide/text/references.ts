import { VALUE_PATTERN } from './figures.ts'
import { altOf, attributeOf, isPlain, parseBlocks } from './parse.ts'

export interface References {
  /** Link targets as typed, safe or not. */
  links: string[]
  pictures: { src: string, alt: string }[]
  /** `name` or `name.count`, without the braces. */
  values: string[]
  /** Text that looks like an HTML tag. It stays text. */
  tags: string[]
}

const TAG_PATTERN = /<\/?[a-z][a-z\d-]*(?:\s[^<>]{0,200})?\/?>|<!--/gi

/** Everything that a text points to outside itself. */
export function findReferences(text: string): References {
  const found: References = { links: [], pictures: [], values: [], tags: [] }
  const readWords = (words: string): void => {
    for (const [, name] of words.matchAll(VALUE_PATTERN)) found.values.push(name!)
    for (const [tag] of words.matchAll(TAG_PATTERN)) found.tags.push(tag)
  }
  if (!/[[<{]/.test(text)) return found
  if (isPlain(text)) {
    readWords(text)
    return found
  }
  for (const token of parseBlocks(text).flatMap(block => block.children ?? [])) {
    if (token.type === 'text') readWords(token.content)
    if (token.type === 'link_open') found.links.push(attributeOf(token, 'href'))
    if (token.type === 'image') {
      found.pictures.push({ src: attributeOf(token, 'src'), alt: altOf(token) })
      readWords(altOf(token))
      readWords(attributeOf(token, 'title'))
    }
  }
  return found
}
