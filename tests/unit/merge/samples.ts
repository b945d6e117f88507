import { merge } from '../../../guide/merge/merge.ts'
import { select } from '../../../guide/merge/select.ts'
import type { Picks } from '../../../guide/merge/types.ts'
import english from '../../../i18n/en.json' with { type: 'json' }
import { createTranslate } from '../../../i18n/translate.ts'
import type { Expansion, Game } from '../../../schemas/guide.ts'
import type { Item } from '../../../schemas/item.ts'

export const t = createTranslate(english)

export const CHECK = { question: 'Which?', options: ['This', 'That'], answer: 0, explanation: 'So it is.' }

export const item = (id: string, keys: Partial<Item> = {}): Item => ({ id, list: 'turn', text: `Text of ${id}.`, ...keys })

const facts = (name: string) => ({
  name, locale: 'en', language: 'en', file: `${name}.md`, title: name.toUpperCase(), summary: `About ${name}.`, values: {},
})

export function box(name: string, keys: Partial<Expansion> = {}): Expansion {
  const nothing = { requires: [], requiresExpansions: [], conflicts: [], keeps: [], items: [] }
  return { ...facts(name), game: 'game', kind: 'module', official: true, default: false, ...nothing, ...keys }
}

/** A game for two to four whose turn is `draw`, `play`, `pass`, unless told otherwise. */
export function mergeWith(expansions: Expansion[], keys: Partial<Game> = {}) {
  const items = [item('draw', { check: CHECK }), item('play'), item('pass')]
  return merge({
    game: { ...facts('game'), players: { min: 2, max: 4 }, duration: { min: 30, max: 45 }, items, ...keys },
    expansions,
  })
}

/** With every expansion on, unless `picks` says otherwise. */
export function selectWith(expansions: Expansion[], picks: Picks = {}, keys: Partial<Game> = {}) {
  return select(mergeWith(expansions, keys), { with: expansions.map(({ name }) => name), ...picks })
}

export const shownWith = (...args: Parameters<typeof selectWith>) => [...selectWith(...args).shown]
