import { expect, it } from 'vitest'
import { select } from '../../../guide/merge/select.ts'
import { showGuide } from '../../../guide/show/show.ts'
import { box, CHECK, item, mergeWith, t } from '../merge/samples.ts'

const merged = mergeWith([box('fan', {
  official: false,
  values: { goal: [{ add: 2 }] },
  items: [
    item('grab', { replaces: 'draw', text: 'Grab **two** cards.', check: CHECK }),
    item('tallow', { replaces: 'oil', title: 'tallow' }),
  ],
})], {
  values: { goal: [{ set: 10 }] },
  items: [
    item('draw', { title: 'Draw', text: 'Take one card.' }),
    item('winning', { list: 'winning', text: 'Burn {{goal}} oil.', basis: 'faq', source: 'Question 3' }),
    item('oil', { list: 'terms', title: 'oil', text: 'Fuel.' }),
  ],
})

it('prints one table’s guide, without what is replaced', () => {
  expect(showGuide(merged, select(merged, { with: ['fan'], players: 3 }), t)).toMatchInlineSnapshot(`
    "# GAME + FAN

    About game.

    About fan.

    On your table: FAN · 3 players

    Players: 2–4
    Time: 30–45 min

    ## Your turn

    1. [FAN · unofficial] Grab two cards.
       Quick check: Which?
         a) That
         b) This
         Answer: b) This
         So it is.

    ## How to win

    Burn 12 oil (tallow).
    Source: Official FAQ; Question 3

    ## Terms

    tallow [FAN · unofficial]
    Text of tallow.
    Also called: oil

    ## About this guide

    ### GAME

    ### FAN"
  `)
})
