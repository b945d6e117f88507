- id: faq-five-players
  replaces: faq-two-players
  question: What do we need to play with five or six?
  answer: >-
    The base game and its 5–6 player extension. Each expansion that you add needs its own 5–6 player extension too.
  keywords: [how many players, player count, boxes]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-placement-order
  replaces: faq-placement-order
  when: { without: [cities-and-knights, cloth-for-catan] }
  answer: >-
    Clockwise for the first, then in reverse for the second. With five players that is 1-2-3-4-5-5-4-3-2-1, and with six
    it is 1-2-3-4-5-6-6-5-4-3-2-1.
  see: [first-player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-cl-placement-order
  replaces: faq-cl-placement-order
  when: { without: [cities-and-knights] }
  answer: Clockwise for the first, in reverse for the second, then clockwise again for the third.
  see: [cl-placement]
  source: 2025 Seafarers 5–6 rulebook
  basis: rulebook

- id: faq-five-red-numbers
  replaces: faq-red-numbers
  when: { without: [seafarers] }
  answer: >-
    Red numbers should be kept apart. Lay the discs in their alphabetical spiral. If you deal them at random instead,
    swap them until no 6 or 8 is beside another 6 or 8.
  see: [five-discs]
  source: 5–6 player rulebook; 5th edition almanac
  basis: derived

- id: faq-five-disc-letters
  replaces: faq-disc-letters
  when: { without: [seafarers] }
  answer: >-
    They give the order for laying the discs: A to Y, then Za, Zb and Zc, in an anticlockwise spiral from a corner hex.
  see: [five-discs]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-both-discs
  when: { without: [seafarers] }
  category: setup
  tags: [set-up, numbers]
  question: Do we mix the base number discs with the 5–6 ones?
  answer: No. The extension's 28 discs replace the base game's 18.
  see: [five-discs]
  keywords: [tokens]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-two-robbers
  when: { without: [seafarers] }
  category: setup
  tags: [set-up, robber]
  question: With two deserts, are there two robbers?
  answer: No, there is still only one.
  see: [five-island]
  keywords: [which desert]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-smaller-board
  when: { without: [seafarers] }
  category: setup
  tags: [set-up, numbers]
  question: Is the island smaller for five players than for six?
  answer: No. Both use all 30 hexes.
  see: [five-island]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-target
  category: end
  tags: [winning, points]
  question: Does the target change with five or six players?
  answer: No. You win just as you would with four, and the target is {{victoryPoints}} points.
  see: [five-cards]
  keywords: [how many points, 5 players, 6 players]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-discard
  category: special
  tags: [seven, hand]
  question: Can I hold more cards on a 7 with five or six players?
  answer: No. The limit is the same as with four, although more rolls pass between your own.
  see: [five-cards]
  keywords: [hand limit, 5 players, 6 players]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-must-roll
  amends: faq-must-roll
  when: { without: [fifth-edition] }
  answer: That goes for player 1. Player 2 never rolls.
  see: [five-player-two]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-build-off-turn
  replaces: faq-build-off-turn
  when: { without: [fifth-edition] }
  answer: Only as player 2, once player 1 has finished. Without a marker you cannot build.
  see: [five-own-turn]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-trade-off-turn
  replaces: faq-trade-off-turn
  when: { without: [fifth-edition] }
  answer: >-
    Only with player 1, during their Action phase. You can trade with the supply only in your own part, as player 1 or
    player 2.
  see: [five-trade-players]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-dev-before-roll
  amends: faq-dev-before-roll
  when: { without: [fifth-edition] }
  answer: Only player 1 has that chance, since player 2 does not roll.
  see: [five-dev-play]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-dev-off-turn
  replaces: faq-dev-off-turn
  when: { without: [fifth-edition] }
  answer: >-
    Only as player 2, in your own part. You can never interrupt another player, so a Knight is no defence against being
    robbed.
  see: [five-dev-play]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-win-off-turn
  replaces: faq-win-off-turn
  when: { without: [fifth-edition] }
  answer: >-
    Only as player 2, in your own part, which counts as your turn. With no marker you must wait, and still have
    {{victoryPoints}} points when you next act.
  see: [win-own-turn]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-both-at-target
  replaces: faq-both-at-target
  when: { without: [fifth-edition] }
  answer: >-
    The one who is taking their part of the turn wins, even if the other has more points. Player 1 acts before player 2,
    and so wins first.
  see: [win-own-turn]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-how
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, turn order]
  question: How do turns work with five or six players?
  answer: >-
    Two people act in each turn. Player 1 rolls and plays as usual. Then player 2, three seats to the left, takes an
    Action phase without trading with other players. Both markers then move one seat left.
  see: [five-paired-turns]
  keywords: [paired turn, 5 players, 6 players]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-who
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, set-up]
  question: Who is player 2?
  answer: The third player to player 1's left, with five or six at the table. With six, they sit opposite each other.
  see: [five-markers]
  keywords: [paired player, second marker]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-roll
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, resources]
  question: Does player 2 roll the dice or collect again?
  answer: No. There is one roll, by player 1, and everyone collects from it. Player 2 has only an Action phase.
  see: [five-player-two]
  keywords: [second player, paired player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-trade
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, trading]
  question: Can player 2 trade with other players?
  answer: Not in their own part. They may trade with player 1 earlier, during player 1's Action phase.
  see: [five-trade-players]
  keywords: [paired player, second player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-supply
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, ports, trading]
  question: Can player 2 trade with the bank or use ports?
  answer: Yes, in their own part, at all their usual rates.
  see: [five-player-two]
  keywords: [harbor, maritime]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-after-seven
  when: { without: [fifth-edition] }
  category: special
  tags: [paired turns, seven]
  question: Does player 2 still act after a 7?
  answer: >-
    Yes. Player 1 settles the 7 and takes an Action phase, and then player 2 takes one. Player 2 discards on the 7 like
    anybody else.
  see: [five-player-two]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-dev-second
  when: { without: [fifth-edition, cities-and-knights] }
  category: special
  tags: [paired turns, development cards]
  question: Can player 2 buy and play development cards?
  answer: Yes. Player 2 may buy any number and play one, but not one bought in that same part.
  see: [five-dev-play]
  keywords: [dev card, paired player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-dev-next
  when: { without: [fifth-edition, cities-and-knights] }
  category: special
  tags: [paired turns, development cards]
  question: Can I play a card as player 2 that I bought as player 1?
  answer: Yes. A development card is ready in your next part, whichever marker you hold then.
  see: [five-dev-play]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-knight
  when: { without: [fifth-edition, cities-and-knights, pirate-islands] }
  category: special
  tags: [paired turns, development cards, robber]
  question: Does player 2's Knight move the robber?
  answer: Yes. Player 2 moves the robber and steals as usual.
  see: [knight-card]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-win
  when: { without: [fifth-edition] }
  category: end
  tags: [paired turns, winning]
  question: Can player 2 win the game?
  answer: Yes, in their own part, provided that player 1 has not already won.
  see: [five-winning]
  keywords: [second player, paired player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-win-indirect
  when: { without: [fifth-edition] }
  category: end
  tags: [paired turns, winning]
  question: What if I hold a marker and reach the target through somebody else's action?
  answer: >-
    The rulebooks leave this open, so agree at the table. The cautious reading is that you win only during your own
    part.
  see: [five-winning]
  source: No ruling found in the 5–6 player rulebooks
  basis: unconfirmed

- id: faq-five-special-build
  when: { without: [fifth-edition] }
  category: turn
  tags: [paired turns, building]
  question: Is there still a special building phase?
  answer: >-
    No. Paired turns replaced it in 2021. Use one system or the other, never both. With an older box, any two tokens
    will do as markers.
  see: [five-paired-turns]
  keywords: [special build phase, old rules]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-five-ck-second
  when: { with: [cities-and-knights], without: [fifth-edition] }
  category: turn
  tags: [paired turns, knights, progress cards]
  question: Can player 2 use knights and play progress cards?
  answer: Yes, and improve cities too. The one card that player 2 cannot play is Alchemy, as it needs a roll.
  see: [five-ck-paired]
  keywords: [Alchemist]
  source: 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: faq-five-ck-barbarians
  when: { with: [cities-and-knights] }
  category: special
  tags: [barbarians, set-up]
  question: Is the barbarian track longer with five or six players?
  answer: No, it is unchanged. The barbarians' strength is still 1 for each city, so it grows with the table.
  see: [five-ck]
  source: 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: faq-five-sea-second
  when: { with: [seafarers], without: [fifth-edition] }
  category: turn
  tags: [paired turns, ships]
  question: Can player 2 build and move ships?
  answer: Yes. Player 2 may build ships and move one, just like player 1.
  see: [sea-paired-ships]
  keywords: [move a ship as player 2]
  source: 2025 Seafarers 5–6 rulebook
  basis: rulebook
