import { describe, expect, it } from 'vitest'
import { landingOf } from '../../../guide/merge/select.ts'
import { formatValue } from '../../../guide/text/figures.ts'
import { box, CHECK, item, mergeWith, selectWith, shownWith, t } from './samples.ts'

const replacing = (name: string, target: string, keys = {}) =>
  box(name, { items: [item(`${name}-new`, { replaces: target })], ...keys })
const amending = (name: string, target: string, keys = {}) =>
  box(name, { items: [item(`${name}-note`, { amends: target, ...keys })] })
const removing = (name: string, ...removes: string[]) => box(name, { items: [item(`${name}-cut`, { removes })] })

describe('new items', () => {
  it('go at the end, or beside their target', () => {
    const items = [
      item('last'),
      item('first', { before: 'draw' }),
      item('second', { after: 'draw' }),
      item('third', { after: 'second' }),
    ]
    expect(shownWith([box('a', { items })])).toEqual(['first', 'draw', 'second', 'third', 'play', 'pass', 'last'])
  })

  it('go by requirement, then order, then name, where they share a place', () => {
    const adding = (name: string, keys = {}) => box(name, { items: [item(name, { after: 'draw' })], ...keys })
    const boxes = [
      adding('a', { order: 0, requiresExpansions: ['d'] }),
      adding('c'),
      adding('b'),
      adding('d', { order: 2 }),
      adding('e', { order: 1 }),
    ]
    expect(shownWith(boxes).slice(1, 6)).toEqual(['e', 'd', 'a', 'b', 'c'])
  })

  it('keep their place when the target is removed or off', () => {
    const boxes = [
      box('a', { items: [item('x', { after: 'draw' })] }),
      box('b', { items: [item('y', { after: 'x' })] }),
      removing('c', 'draw'),
    ]
    expect(shownWith(boxes, { with: ['b', 'c'] })).toEqual(['y', 'play', 'pass'])
  })

  it('are all kept when they are only placed beside each other', () => {
    expect(shownWith([box('a', { items: [item('x', { after: 'y' }), item('y', { after: 'x' })] })]))
      .toEqual(['draw', 'play', 'pass', 'x', 'y'])
  })

  it('pass the topic of their target on to their own replacement', () => {
    const boxes = [box('a', { items: [item('x', { list: 'rules', after: 'oil' })] }), replacing('b', 'x')]
    const { entries } = mergeWith(boxes, { items: [item('oil', { list: 'rules', topic: 'Fuel' })] })
    expect(entries.map(({ topic }) => topic)).toEqual(['Fuel', 'Fuel', 'Fuel'])
  })
})

describe('a replacement', () => {
  it('takes the place and the links of its target, but not its check', () => {
    const selection = selectWith([replacing('a', 'draw')])
    expect([...selection.shown]).toEqual(['a-new', 'play', 'pass'])
    expect(landingOf(selection, 'draw')).toBe('a-new')
    expect([...selection.checks]).toEqual([])
  })

  it('can be replaced in turn', () => {
    const selection = selectWith([replacing('b', 'draw'), replacing('a', 'b-new')])
    expect(Object.fromEntries(selection.replaced)).toEqual({ 'draw': 'a-new', 'b-new': 'a-new' })
  })

  it('wins over that of an expansion which it requires', () => {
    expect(shownWith([replacing('a', 'draw', { requiresExpansions: ['b'] }), replacing('b', 'draw')])[0]).toBe('a-new')
  })

  it('does nothing where its target is not on the table', () => {
    expect(shownWith([replacing('a', 'draw'), replacing('b', 'a-new'), amending('c', 'a-new')], { with: ['b', 'c'] }))
      .toEqual(['draw', 'play', 'pass'])
  })
})

describe('an amendment', () => {
  it('stands under the replacement of its target', () => {
    expect(shownWith([amending('a', 'draw'), replacing('b', 'draw')])).toEqual(['b-new', 'a-note', 'play', 'pass'])
  })

  it('takes over the check only if it has one', () => {
    expect([...selectWith([amending('a', 'draw')]).checks]).toEqual(['draw'])
    expect([...selectWith([amending('a', 'draw', { check: CHECK })]).checks]).toEqual(['a-note'])
  })
})

describe('a removal', () => {
  const items = [
    item('oil'),
    item('wick'),
    item('on-oil', { see: ['oil'] }),
    item('on-that', { see: ['on-oil'] }),
    item('on-both', { see: ['oil', 'wick'] }),
  ]

  it('takes amendments and replacements with it', () => {
    const selection = selectWith([amending('a', 'draw'), replacing('b', 'draw'), removing('c', 'draw', 'pass')])
    expect([...selection.shown]).toEqual(['play'])
    expect(selection.removed.get('a-note')).toBe('c')
  })

  it('takes what rests on nothing else, however indirectly', () => {
    expect(shownWith([removing('a', 'oil')], {}, { items })).toEqual(['wick', 'on-both'])
  })

  it('spares what the expansion keeps or rewrites', () => {
    expect(shownWith([{ ...removing('a', 'oil'), keeps: ['on-oil'] }], {}, { items })).toContain('on-oil')
    expect(shownWith([removing('a', 'oil'), replacing('b', 'on-oil')], {}, { items }))
      .toEqual(['wick', 'b-new', 'on-that', 'on-both'])
  })

  it('takes the steps of a deep dive with their phase', () => {
    const dive = [
      item('early', { list: 'phases' }),
      item('late', { list: 'phases' }),
      item('x', { list: 'deepDive', phase: 'early' }),
    ]
    const boxes = [
      box('a', { items: [item('y', { list: 'deepDive', after: 'x' }), item('z', { list: 'deepDive' })] }),
      removing('b', 'early'),
    ]
    expect(shownWith(boxes, {}, { items: dive })).toEqual(['late', 'z'])
  })
})

describe('`when`', () => {
  it.each([
    [{ with: ['a', 'b'] }, ['a'], false],
    [{ with: ['a', 'b'] }, ['a', 'b'], true],
    [{ withAny: ['a', 'b'] }, ['b'], true],
    [{ withAny: ['a', 'b'] }, [], false],
    [{ without: ['a', 'b'] }, ['b'], false],
    [{ without: ['a', 'b'] }, [], true],
  ])('%j with %j shows: %s', (when, on, isShown) => {
    expect(selectWith([box('a'), box('b')], { with: on }, { items: [item('x', { when })] }).shown.has('x')).toBe(isShown)
  })

  it('shows both versions, labelled, while no count is chosen', () => {
    const boxes = [box('a', { items: [
      item('duel', { replaces: 'draw', when: { players: [2] } }),
      item('crowd', { when: { players: [6] } }),
    ] })]
    expect(Object.fromEntries(selectWith(boxes).counts)).toEqual({ draw: [3, 4], duel: [2] })
    expect(shownWith(boxes)).not.toContain('crowd')
    expect(shownWith(boxes, { players: 2 })).toEqual(['duel', 'play', 'pass'])
    expect(selectWith(boxes, { players: 2 }).counts.size).toBe(0)
  })
})

describe('values', () => {
  const values = { goal: [{ set: 10 }], piles: [2, 3, 4].map(count => ({ set: count < 4 ? 5 : 9, when: { players: [count] } })) }
  const adding = box('a', { values: { goal: [{ add: 2, when: { with: ['z'] } }, { add: 3 }] } })
  const setting = box('z', { values: { goal: [{ set: 14 }] } })
  const say = (name: string, picks = {}) => formatValue(selectWith([adding, setting], picks, { values }), name, t)

  it('add after setting, by the first case that holds', () => {
    expect([[], ['a'], ['z'], ['a', 'z']].map(on => say('goal', { with: on }))).toEqual(['10', '13', '14', '16'])
  })

  it('give every count’s figure until one is chosen or named', () => {
    expect(say('piles')).toBe('5 (2–3 players) or 9 (4 players)')
    expect(say('piles', { players: 4 })).toBe('9')
    expect(say('piles.3', { players: 4 })).toBe('5')
  })
})

it('keeps a deep-dive step that joined the phase of an expansion that is off', () => {
  const own = box('a', { items: [item('late', { list: 'phases' }), item('x', { list: 'deepDive', phase: 'late' })] })
  expect(shownWith([own, box('b', { items: [item('y', { list: 'deepDive', after: 'x' })] })], { with: ['b'] }, { items: [] })).toEqual(['y'])
})

it('marks every item of an expansion that has no translation', () => {
  const { entries } = mergeWith([box('a', { locale: 'es', items: [item('x')] })], { items: [item('own')] })
  expect(entries.map(({ translation }) => translation)).toEqual([undefined, 'missing'])
})

it('takes the largest playing times', () => {
  expect(selectWith([box('a', { duration: { min: 40, max: 40 } })]).duration).toEqual({ min: 40, max: 45 })
})
