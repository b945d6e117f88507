import { describe, expect, it } from 'vitest'
import { findObstacle, picksShowing, seat, turnOff, turnOn } from '../../../guide/merge/pick.ts'
import { readPicks, writeQuery } from '../../../guide/merge/query.ts'
import { resolveTable } from '../../../guide/merge/table.ts'
import { describeRefusal } from '../../../guide/view/wording.ts'
import { box, item, mergeWith, t } from './samples.ts'

const choices = mergeWith([
  box('sea', { items: [item('sail')] }),
  box('bay', { requiresExpansions: ['sea'], group: 'map', default: true }),
  box('reef', { requiresExpansions: ['sea'], group: 'map' }),
  box('desert', { conflicts: [{ name: 'sea', reason: 'It is too dry.' }] }),
  box('crowd', {
    players: { min: 5, max: 6 },
    conflicts: [{ name: 'desert' }],
    items: [item('row', { replaces: 'sail', when: { players: [6] } })],
  }),
  box('solo', { players: { min: 1, max: 1 } }),
  box('usual', { players: { min: 2, max: 4 } }),
])
const table = (names: string[], players?: number) => resolveTable(choices, { with: names, players })
const choice = (name: string) => choices.expansions.find(other => other.name === name)!
const reasons = (names: string[], players?: number) =>
  table(names, players).refused.map(refusal => describeRefusal(choices, table(names, players), refusal, t))

describe('resolveTable', () => {
  it('turns on requirements, and a default only while its group is free', () => {
    expect(table([]).on).toEqual([])
    expect(table(['sea']).on).toEqual(['sea', 'bay'])
    expect(table(['reef']).on).toEqual(['sea', 'reef'])
  })

  it('turns on the expansion that seats the count, beside one with the game’s own range', () => {
    expect(table(['usual'], 5)).toEqual({ on: ['crowd', 'usual'], players: 5, range: { min: 5, max: 6 }, refused: [] })
  })

  it('names what cannot be, and keeps the rest', () => {
    expect(table(['moon', 'sea'], 9).on).toEqual(['sea', 'bay'])
    expect(reasons(['moon', 'sea'], 9))
      .toEqual(['There is no choice called “moon”.', 'This table cannot be played by 9; it takes 2–4 players.'])
    expect(reasons([], 2.5)).toEqual([expect.stringContaining('whole number')])
  })

  it('passes a conflict on to what requires it, with its reason', () => {
    expect(reasons(['reef', 'desert'])).toEqual(['REEF cannot go with DESERT. It is too dry.'])
  })

  it('refuses two of a group, and ranges with no overlap', () => {
    expect(table(['bay', 'reef']).refused).toMatchObject([{ why: 'group' }])
    expect(table(['solo', 'crowd']).refused).toMatchObject([{ why: 'range' }])
  })

  it('says why a count cannot be seated when its expansion is in conflict', () => {
    expect(reasons(['desert'], 5)[0]).toBe('CROWD cannot go with DESERT.')
  })
})

describe('the picker', () => {
  it('swaps within a group', () => {
    expect(turnOn(choices, table(['reef']), choice('bay')).on).toEqual(['sea', 'bay'])
    expect(findObstacle(choices, table(['reef']), choice('bay'))).toBeUndefined()
    expect(findObstacle(choices, table(['reef']), choice('desert'))).toMatchObject({ why: 'conflict', other: 'sea' })
  })

  it('turns off what required the box, and the count that would bring it back', () => {
    expect(turnOff(choices, table(['reef'], 3), ({ name }) => name === 'sea')).toMatchObject({ on: [], players: 3 })
    expect(turnOff(choices, table([], 5), ({ name }) => name === 'crowd')).toMatchObject({ on: [], players: undefined })
  })

  it('changes the extension with the count, and the count with the extension', () => {
    expect(seat(choices, table([], 5), 1).on).toEqual(['solo'])
    expect(turnOn(choices, table([], 3), choice('crowd'))).toMatchObject({ on: ['crowd'], players: undefined, refused: [] })
  })

  it('finds a table that shows an item', () => {
    expect(picksShowing(choices.entries, 'row')).toEqual({ with: ['crowd', 'sea'], players: 6 })
  })
})

describe('the address', () => {
  it('reads links and the plain form alike', () => {
    const picks = readPicks(new URLSearchParams('with=Sea,+crowd&with=usual&with.map=reef&with.other=&players=5'))
    expect(picks).toEqual({ with: ['sea', 'crowd', 'usual', 'reef'], players: 5 })
    expect(readPicks(new URLSearchParams('players='))).toEqual({ with: [], players: undefined })
  })

  it('leaves out defaults', () => {
    expect(writeQuery(choices, table(['sea'], 3))).toBe('?with=sea&players=3')
    expect(writeQuery(choices, table([]))).toBe('')
  })
})
