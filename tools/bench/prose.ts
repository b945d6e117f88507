/** Seeded filler that costs what rules text costs: ordinary words, terms, figures, emphasis, lists and values. */

export const NOUNS = `token card tile marker worker coin deck board track region road harbour market tower bridge
  contract ship crate banner guild`.split(/\s+/)

const WORDS = `the the the the a a of of to to and and in on you you your your each one two three any all may must
  cannot if when then before after with from for is are it that or not only at most least more than other next last
  first same own new empty adjacent face up down take place draw pay gain lose move build trade score discard reveal
  return choose pass keep count start end turn round phase player players opponent hand supply space spaces point
  points action bonus cost limit order colour value side left right again instead once still never always either
  both until during between highest lowest fewer extra free open hidden ready shared remaining table game`.split(/\s+/)

export interface Prose {
  /** A whole number from 0 up to, but not including, `limit`. */
  below: (limit: number) => number
  pick: <Choice>(choices: readonly Choice[]) => Choice
  phrase: (words: number) => string
  /** An item's text. */
  passage: () => string
}

export function createProse(seed: number): Prose {
  let state = seed
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor(state / 2 ** 32 * limit)
  }
  const pick = <Choice>(choices: readonly Choice[]): Choice => choices[below(choices.length)]!
  const words = (length: number): string => Array.from({ length }, () => pick(below(8) ? WORDS : NOUNS)).join(' ')
  const phrase = (length: number): string => words(length).replace(/^./, letter => letter.toUpperCase())
  const sentence = (): string => `${phrase(8 + below(10))}.`

  function passage(): string {
    const opening = pick([sentence(), sentence(), `${phrase(5)} **${2 + below(9)} ${words(2)}** ${words(4)}.`])
    const value = below(10) ? '' : ` ${phrase(4)} {{goal}} points.`
    const list = below(10) ? '' : `\n\n- ${sentence()}\n- ${sentence()}\n- ${sentence()}`
    return `${opening} ${sentence()}${value} ${sentence()}${list}`
  }

  return { below, pick, phrase, passage }
}
