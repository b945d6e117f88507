import { cpSync, existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { dump, FAILSAFE_SCHEMA, load } from 'js-yaml'
import type { Game } from '../../schemas/guide.ts'
import { filesUnder, writeFile } from './files.ts'

const ID_KEYS = new Set(['id', 'see', 'after', 'before', 'replaces', 'amends', 'removes'])

const isMapping = (node: unknown): node is Record<string, unknown> => typeof node === 'object' && !!node && !Array.isArray(node)
const isItem = (node: unknown): boolean => isMapping(node) && ('id' in node || 'removes' in node)

function mapValues(mapping: Record<string, unknown>, change: (value: unknown, key: string) => unknown): unknown {
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value, key)]))
}

function idsIn(node: unknown): unknown[] {
  if (typeof node !== 'object' || !node) return []
  return [...isMapping(node) && node.id ? [node.id] : [], ...Object.values(node).flatMap(idsIn)]
}

/** Repeats every list's items. Each repeat has ids of its own, and its items refer to one another as the first do. */
function repeatItems(root: unknown, ids: Set<unknown>, factor: number): unknown {
  function rename(node: unknown, copy: number, isId = false): unknown {
    if (Array.isArray(node)) return node.map(child => rename(child, copy, isId))
    if (isMapping(node)) return mapValues(node, (value, key) => rename(value, copy, ID_KEYS.has(key)))
    return isId && copy && ids.has(node) ? `${node}-copy-${copy}` : node
  }
  // An item with no stated id exists once, so only one item may take its place.
  const isRepeatable = (item: unknown): boolean => !isMapping(item) || !item.replaces || ids.has(item.replaces)
  function repeat(node: unknown, key?: string): unknown {
    if (isMapping(node)) return mapValues(node, repeat)
    if (!Array.isArray(node) || !(key === 'keeps' || node.some(isItem))) return node
    const copies = Array.from({ length: factor }, (_, copy) => rename(copy ? node.filter(isRepeatable) : node, copy, key === 'keeps'))
    return [...new Set(copies.flat())]
  }
  return repeat(root, Array.isArray(root) && !root.some(isMapping) ? 'keeps' : undefined)
}

/** Writes one game's family into `folder` as a library of its own, with `factor` times the items. */
export function writeEnlarged(folder: string, contentDir: string, { name, locale }: Game, factor: number): void {
  const folders = ['games', 'expansions'].map(kind => join(contentDir, kind, locale, name))
  const files = [`${folders[0]}.md`, ...folders.filter(path => existsSync(path)).flatMap(filesUnder)].map((path) => {
    const text = readFileSync(path, 'utf8')
    const [, yaml = text, body] = /^---\r?\n([^]*?)^---\r?$([^]*)/m.exec(path.endsWith('.md') ? text : '') ?? []
    return { path, body, root: load(yaml, { schema: FAILSAFE_SCHEMA }) }
  })
  const ids = new Set(files.flatMap(({ root }) => idsIn(root)))
  for (const { path, body, root } of files) {
    const yaml = dump(repeatItems(root, ids, factor), { schema: FAILSAFE_SCHEMA, noRefs: true, lineWidth: -1 })
    writeFile(join(folder, 'content', relative(contentDir, path)), body === undefined ? yaml : `---\n${yaml}---${body}`)
  }
  const publicDir = join(dirname(contentDir), 'public')
  if (existsSync(publicDir)) cpSync(publicDir, join(folder, 'public'), { recursive: true })
}
