import type { Expansion, Guide, Range } from '../../schemas/guide.ts'
import type { Check, Item } from '../../schemas/item.ts'

/** The published JSON of a guide, as docs/json.md describes it. Fields may be added; any other change is a new version. */
export const JSON_VERSION = 1

export const GUIDE_JSON = 'guide.json'

export const FACTS = [
  'age', 'year', 'weight', 'categories', 'mechanics', 'designers', 'publisher', 'rulesVersion', 'sourceFiles', 'lastReviewed',
  'accent', 'bggUrl', 'manualUrl', 'videoUrl',
] as const

export const ITEM_FIELDS = [
  'id', 'list', 'basis', 'topic', 'category', 'tags', 'level', 'aliases', 'phase', 'translation',
] as const

export interface PublishedPicture {
  url: string
  width: number
  height: number
}

export interface PublishedItem extends Pick<Item, typeof ITEM_FIELDS[number] | 'title' | 'text' | 'source' | 'count' | 'see'> {
  url: string
  from?: string
  replaces?: string
  amends?: string
  players?: number[]
  images?: (PublishedPicture & { alt: string, label?: string })[]
  check?: Check
}

export interface PublishedExpansion extends Pick<Expansion, 'name' | 'title' | 'kind' | 'official'> {
  requires: string[]
  url: string
  json: string
}

type GuideKey = typeof FACTS[number] | 'locale' | 'title' | 'summary' | 'description' | 'sourceNotes'

export interface PublishedGuide extends Pick<Guide, GuideKey> {
  version: typeof JSON_VERSION
  url: string
  game: string
  expansion?: string
  language: string
  modelTranslated?: boolean
  with: string[]
  players: Range & { best?: number[] }
  duration: Range
  cover: PublishedPicture
  expansions: PublishedExpansion[]
  items: PublishedItem[]
}
