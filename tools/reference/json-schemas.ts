import { z } from 'zod'
import { SOURCE_LOCALE } from '../../schemas/choices.ts'
import { expansionFileSchema } from '../../schemas/file/expansion.ts'
import type { FieldNotes, Written } from '../../schemas/file/fields.ts'
import { gameFileSchema } from '../../schemas/file/game.ts'
import { slugify } from '../../guide/read/names.ts'

interface Json extends FieldNotes {
  [keyword: string]: unknown
  type?: string | string[]
  title?: string
  description?: string
  properties?: Record<string, Json>
  required?: string[]
  items?: Json
  anyOf?: Json[]
  enum?: unknown[]
}

const FOLDER = 'schemas/json'

/** The other YAML types that the reader takes for a field, so that an editor does not underline them. */
const OTHER_TYPES: Partial<Record<Written, string[]>> = {
  players: ['string', 'number'], duration: ['string', 'number'], counts: ['string', 'number'], words: ['string', 'number'],
  weight: ['string'], step: ['string'], image: ['string'], legend: ['object'], conflicts: ['string', 'object'],
}

/** Rewrites Zod's output for an editor: as lenient as the reader, and with each named shape stated once. */
function forEditors(json: Json, definitions: Record<string, Json>, isTranslation: boolean, key?: string): Json {
  const { written, otherKeys: _keys, needs: _needs, format: _format, description, ...schema } = json
  const inner = (part: Json, name?: string): Json => forEditors(part, definitions, isTranslation, name)
  // YAML takes `10` and `true` for a number and a truth, where the reader takes the text that was typed.
  const retyped = schema.type === 'string' && !schema.enum ? ['number', 'boolean'] : []
  if (schema.type) schema.type = [...new Set([schema.type, (written && OTHER_TYPES[written]) ?? [], retyped, 'null'].flat())]
  if (written === 'date') delete schema.pattern
  if (isTranslation) delete schema.required
  schema.enum &&= [...schema.enum, null]
  schema.items &&= inner(schema.items)
  schema.anyOf &&= schema.anyOf.map(option => inner(option))
  schema.properties &&= Object.fromEntries(Object.entries(schema.properties).map(([name, field]) => [name, inner(field, name)]))
  if (typeof schema.additionalProperties === 'object') schema.additionalProperties = inner(schema.additionalProperties as Json)

  const name = schema.title ?? (schema.properties && key)
  if (!name) return { description, ...schema }
  definitions[slugify(name)] = schema
  return { description, $ref: `#/definitions/${slugify(name)}` }
}

function toJsonSchema(schema: z.ZodType, isTranslation: boolean): Json {
  const { $schema, title, ...json } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }) as Json
  const definitions: Record<string, Json> = {}
  const root = forEditors(json, definitions, isTranslation)
  // Any key may live in a side file, so the main file alone need not have it.
  return { $schema, title: `Tableside ${title}${isTranslation ? ', translated' : ''}`, ...root, required: undefined, definitions }
}

function toFile(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`
}

/** The JSON Schemas, and the settings that make VS Code use them, by path. */
export function editorFiles(): Map<string, string> {
  const files = new Map<string, string>()
  const globs: Record<string, string> = {}
  const kinds = [['game', gameFileSchema, 'games/LOCALE/*'], ['expansion', expansionFileSchema, 'expansions/LOCALE/*/*']] as const
  for (const [kind, schema, place] of kinds) {
    for (const isTranslation of [false, true]) {
      const path = `${FOLDER}/${kind}${isTranslation ? '-translation' : ''}.json`
      const json = toJsonSchema(schema, isTranslation)
      const guide = `content/${place.replace('LOCALE', isTranslation ? `!(${SOURCE_LOCALE})` : SOURCE_LOCALE)}`
      files.set(path, toFile(json))
      globs[`./${path}`] = `${guide}.md`
      for (const [key, field] of Object.entries(json.properties!)) {
        if (field.$ref || field.items?.$ref || key === 'values') globs[`./${path}#/properties/${key}`] = `${guide}/${key}.{yml,yaml}`
      }
    }
  }
  return files
    .set('.vscode/settings.json', toFile({ 'yaml.schemas': globs }))
    .set('.vscode/extensions.json', toFile({ recommendations: ['redhat.vscode-yaml'] }))
}
