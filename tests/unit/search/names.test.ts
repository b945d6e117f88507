import { describe, expect, it } from 'vitest'
import { ITEMS, rule, searcherFor } from './fixture.ts'

const CARDS = { topic: 'Favour cards' }
const { search } = await searcherFor([
  ...ITEMS,
  rule('plant', 'Plants', 'A plant grows in spring. Each plant needs water, and a dry plant wilts.'),
  rule('card-sower', 'Sower (Planter)', 'Take two seeds.', CARDS),
  rule('wall', 'Building a wall', 'Build a wall for one stone. Walls are built between trees.'),
  rule('card-walls', 'Wall Building', 'Two come free.', CARDS),
  rule('card-timing', 'When to play a favour card', 'Play a favour card before the harvest.'),
  rule('market-timing', 'When to trade', 'Trade before the harvest.'),
  rule('term-favour', 'favour card', 'A gift from the village.', { list: 'terms' }),
  rule('term-mole', 'mole', 'It lives underground.', { list: 'terms', aliases: ['brown pawn'] }),
  rule('mole-dig', 'Digging', 'The mole digs one tunnel a turn.'),
  rule('badger-dig', 'Digging', 'The brown badger digs two tunnels a turn.'),
])
const idsFor = (query: string) => search(query, {}).rulings.map(({ id }) => id)

describe('the names that a game gives to things', () => {
  it.each(['Planter', 'what does the planter do', 'planters'])('keeps "%s" apart from the word that it grows from', (query) => {
    expect(idsFor(query)[0]).toBe('card-sower')
    expect(idsFor(query)).not.toContain('plant')
  })

  it('does not give a name for the plain word', () => {
    expect(idsFor('plant')).toEqual(['plant'])
  })

  it('tells a title from the same stems in another order', () => {
    expect(idsFor('wall building')[0]).toBe('card-walls')
    expect(idsFor('building a wall')[0]).toBe('wall')
  })

  it('applies the rule for a kind of card to a card that is named', () => {
    expect(idsFor('sower before the harvest')[0]).toBe('card-timing')
  })

  it('knows an alias with one word changed for a synonym', () => {
    expect(idsFor('can the brown guy dig')[0]).toBe('mole-dig')
  })
})
