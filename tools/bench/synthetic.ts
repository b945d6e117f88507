import { join } from 'node:path'
import { dump } from 'js-yaml'
import { FAQ_CATEGORIES, STRATEGY_LEVELS } from '../../schemas/choices.ts'
import { writeFile } from './files.ts'
import { createProse, NOUNS } from './prose.ts'
import type { Prose } from './prose.ts'
import { BOARDS, COVER, PICTURES, writeSharedPictures } from './synthetic-pictures.ts'

const GAME_BYTES = 35_000
const EXPANSION_BYTES = 21_000
const RULES = 14
const TOPICS = ['Set-up', 'Your turn', 'Trading', 'Scoring']

const times = <Item>(length: number, make: (index: number) => Item): Item[] => Array.from({ length }, (_, index) => make(index))

/** Makers of items whose ids start with `prefix`. What they rest on are the rules that no expansion replaces. */
function itemMakers({ below, pick, phrase, passage }: Prose, prefix: string): Record<'step' | 'rule' | 'question', (id: string) => object> {
  const see = (): string[] => [`rule-${3 + below(RULES - 3)}`]
  const picture = (): object => ({ ...below(4) ? { src: pick(PICTURES) } : { board: pick(BOARDS) }, alt: `${phrase(12)}.`, label: phrase(4) })
  // The right option is of middling length, or `check` would warn that it gives itself away.
  const options = (): string[] => times(3, index => `${phrase(4)} ${index + 1}`).sort((a, b) => a.length - b.length)
  const check = (): object => ({ question: `${phrase(10)}?`, options: options(), answer: 1, explanation: `${phrase(14)}.` })
  const grounds = (): object => ({ source: `Rulebook, page ${1 + below(12)}`, basis: 'rulebook' })
  return {
    step: id => ({ id: prefix + id, title: phrase(3), text: passage(), images: [picture()], check: check(), see: see() }),
    rule: id => ({ id: prefix + id, topic: pick(TOPICS), title: phrase(3), text: passage(), ...grounds() }),
    question: id => ({
      id: prefix + id, category: pick(FAQ_CATEGORIES), tags: [pick(NOUNS)], question: `${phrase(9)}?`, answer: passage(), see: see(), ...grounds(),
    }),
  }
}

/** The file, with as many questions as bring it to `bytes`. */
function fillTo(bytes: number, keys: object, question: (id: string) => object, body: string): string {
  const toYaml = (value: object): string => dump(value, { noRefs: true, lineWidth: -1, skipInvalid: true })
  let text = `---\n${toYaml(keys)}faq:\n`
  for (let index = 0; text.length + body.length < bytes; index++) text += toYaml([question(`faq-${index}`)])
  return `${text}---\n\n${body}\n`
}

function writeGame(prose: Prose, number: number): string {
  const { below, pick, phrase, passage } = prose
  const { step, rule, question } = itemMakers(prose, '')
  const steps = (list: string, length: number): object[] => times(length, index => step(`${list}-${index}`))
  const minutes = 15 * (1 + below(8))
  return fillTo(GAME_BYTES, {
    title: `${phrase(1)} ${pick(NOUNS)} ${number}`,
    summary: `${phrase(16)}.`,
    players: { min: 1 + below(2), max: 4 + below(3) },
    duration: { min: minutes, max: minutes + 30 },
    weight: 1 + below(5),
    categories: [pick(['Family', 'Strategy', 'Party', 'Co-operative'])],
    mechanics: [pick(['Drafting', 'Trading', 'Tile laying', 'Auctions', 'Set collection', 'Worker placement'])],
    accent: `#${(0x100000 + below(0xF00000)).toString(16)}`,
    cover: COVER,
    values: { goal: 10 },
    quickStart: { pitch: passage(), setup: steps('setup', 5), turn: steps('turn', 5), mistakes: steps('mistake', 3), winning: steps('winning', 1) },
    rules: times(RULES, index => rule(`rule-${index}`)),
    terms: NOUNS.slice(0, 12).map(name => ({ id: `term-${name}`, name, text: `${phrase(12)}.` })),
    strategies: STRATEGY_LEVELS.map(level => ({ id: `tip-${level}`, level, title: phrase(3), text: passage() })),
    aid: times(4, index => ({ id: `aid-${index}`, title: pick(TOPICS), text: `${phrase(12)}.` })),
  }, question, passage())
}

function writeExpansion(prose: Prose, game: string): string {
  const { phrase, passage } = prose
  const { step, rule, question } = itemMakers(prose, 'more-')
  return fillTo(EXPANSION_BYTES, {
    title: phrase(2),
    summary: `${phrase(16)}.`,
    game,
    values: { goal: 12 },
    pitch: passage(),
    setup: times(4, index => ({ ...step(`setup-${index}`), after: `setup-${index}` })),
    turn: times(4, index => ({ ...step(`turn-${index}`), [index % 2 ? 'amends' : 'replaces']: `turn-${index}` })),
    rules: times(10, index => ({ ...rule(`rule-${index}`), replaces: index < 3 ? `rule-${index}` : undefined })),
  }, question, passage())
}

/** Games that each have an expansion and their own words, and that share their pictures. Gives `folder` back. */
export async function writeSyntheticLibrary(folder: string, games: number): Promise<string> {
  await writeSharedPictures(join(folder, 'public'))
  for (let number = 1; number <= games; number++) {
    const prose = createProse(number * 7919)
    const name = `game-${number}`
    writeFile(join(folder, 'content/games/en', `${name}.md`), writeGame(prose, number))
    writeFile(join(folder, 'content/expansions/en', name, 'more.md'), writeExpansion(prose, name))
  }
  return folder
}
