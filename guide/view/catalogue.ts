/** A game's facts as its card carries them, with `|` between the members of a list. */
export type CardFacts = Partial<Record<'title' | 'players' | 'minutes' | 'weight' | 'category' | 'mechanic', string>>

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' }

export function foldName(name: string): string {
  return name.toLowerCase().normalize('NFKD').replace(/[øłđßæœı]/g, letter => PLAIN[letter]!).replace(/[^\p{L}\p{N}\s]/gu, '')
}

/** A game fits the time if its shortest play does. `title` is already folded. */
export function createGameFilter(filters: Record<string, string | undefined>): (game: CardFacts) => boolean {
  const words = foldName(filters.q ?? '').split(/\s+/)
  const lists = (['players', 'weight', 'category', 'mechanic'] as const).filter(name => filters[name])
  return game => words.every(word => game.title?.includes(word))
    && lists.every(name => game[name]?.split('|').includes(filters[name]!))
    && (!filters.minutes || Number(game.minutes) <= Number(filters.minutes))
}
