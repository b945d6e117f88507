- id: old-words
  topic: The 5th edition
  title: Old and new words
  text: >-
    Your box says lumber for wood, grain for wheat and harbor for port. It has number tokens for number discs, paths for
    edges and the bank for the supply. Trading with players is domestic trade, and trading with the supply is maritime
    trade. Costs and the target are the same in both editions.
  keywords: [difference, 6th edition, renamed, translation]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: old-card-names
  when: { without: [cities-and-knights] }
  topic: The 5th edition
  title: Older card names
  text: >-
    Invention is called Year of Plenty. It, Road Building and Monopoly are together called progress cards. The Victory
    Point cards are named after buildings, such as Chapel and Great Hall, and all work alike. The deck is the same in
    both editions.
  see: [dev-buy]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: old-harbors
  when: { without: [seafarers, five-six-players, beginner-layout] }
  topic: The 5th edition
  title: Loose harbor pieces
  text: >-
    The box has 9 loose harbor pieces. To vary the harbors, either deal them at random on to the frame, or leave them
    out and join the frame pieces in a random order.
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: old-turn-order
  replaces: turn-order
  when: { without: [cities-and-knights] }
  title: The order of a turn
  text: |-
    Play goes clockwise, and a turn has three phases.

    1. **Roll** for production, from which every player collects.
    2. **Trade.**
    3. **Build.**

    The rulebook advises experienced players to combine the last two. This guide calls them together the Action phase. You cannot trade or build before production is settled.
  keywords: [sequence, phases]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: old-action-phase
  replaces: action-phase
  when: { without: [cities-and-knights] }
  title: Trading, then building
  text: |-
    After production, trade as much as you like and then build as much as you can pay for. With separate phases, you cannot go back to trading once you have built.

    The rulebook advises experienced players to **combine** the phases, so that you may trade and build in any order. Agree which way you are playing before you start.
  keywords: [combined trade and build phase, trade after building]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: old-port-access
  amends: port-access
  when: { without: [cities-and-knights] }
  text: Using it in the turn you settle there needs the combined phase, since you would be trading after building.
  see: [old-action-phase]
  source: Follows from the 5th edition Game Rules & Almanac
  basis: derived

- id: old-turn-special
  amends: turn-order
  when: { with: [five-six-players] }
  text: With five or six players, a [special building phase](#old-special-build) follows every turn.
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-own-turn
  replaces: own-turn
  when: { with: [five-six-players] }
  title: Outside your own turn
  text: >-
    You trade with the supply only in your own turn. While another player is taking a turn, you collect what your
    buildings produce and may trade with that player. When it is over, you may build in the special building phase.
  keywords: [out of turn, off turn]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-special-build
  when: { with: [five-six-players] }
  topic: Special building phase
  title: The special building phase
  text: >-
    With five or six players, everyone takes ordinary turns, and a round of building follows **every** one, even a turn
    in which nothing was built. The other players go once each, clockwise. Build as many roads, settlements and cities
    as you can pay for from the cards already in your hand.
  keywords: [special build phase, between turns, 5 players, 6 players]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-special-limits
  when: { with: [five-six-players] }
  topic: Special building phase
  title: What the phase does not allow
  text: >-
    You cannot trade in any way: not with players, not with the supply and not at a port. You cannot play a card, and
    you cannot win.
  keywords: [special build phase, bank trade]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-special-dev
  when: { with: [five-six-players], without: [cities-and-knights] }
  topic: Special building phase
  title: Development cards in the phase
  text: >-
    You may buy development cards in the special building phase, but not play one. The new card is ready as soon as your
    own turn comes, even if you are the very next to roll.
  see: [dev-buy]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-dev-buy
  amends: dev-buy
  when: { with: [five-six-players], without: [cities-and-knights] }
  text: You may also buy them in the special building phase.
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-special-ck
  when: { with: [five-six-players, cities-and-knights] }
  topic: Special building phase
  title: Cities & Knights in the phase
  text: >-
    You may build, improve cities, and recruit, promote or activate knights. You cannot take a knight action, play a
    progress card or trade.
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-special-win
  when: { with: [five-six-players] }
  topic: Special building phase
  title: No winning in the phase
  text: >-
    If you build enough to win in the special building phase, play goes on. You win at the start of your own next turn,
    if you still have enough.
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: old-five-printings
  when: { with: [five-six-players] }
  topic: Special building phase
  title: Later 5–6 printings
  text: >-
    From its 2022 revision, the 5–6 player rulebook drops the special building phase for the turn system of the current
    edition. To play that way, switch the 5th edition off in this guide. Use one system or the other, never both.
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: old-sea
  when: { with: [seafarers] }
  topic: The 5th edition
  title: Older Seafarers boxes
  text: |-
    Older boxes say Longest Trade Route for Longest Route, Catan chits for VP tokens, harbor tokens for port tokens and shipping route for a line of ships. Some call a gold field a gold river.

    We have not checked the 5th edition Seafarers rules or maps. This guide gives the 2025 ones, so follow your own rulebook where it differs.
  source: 5th edition Seafarers rulebook not checked
  basis: unconfirmed

- id: old-ck
  when: { with: [cities-and-knights] }
  topic: The 5th edition
  title: Older Cities & Knights boxes
  text: >-
    We know the differences only from a third party's comparison, so they are unconfirmed: the robber starts on the
    desert, flip charts take the place of improvement boards, the Merchant Guild is named Trading House, and Deserter is
    stricter than Treason. Card counts and the target are the same. For everything else, the order of a turn included,
    this guide follows the 2025 Cities & Knights rulebook.
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-names
  when: { with: [cities-and-knights] }
  topic: The 5th edition
  title: Older progress card names
  text: |-
    We have not confirmed these against the older cards.

    | Your card | 2025 name |
    | --- | --- |
    | Alchemist | Alchemy |
    | Bishop | Taxation |
    | Deserter | Treason |
    | Diplomat | Diplomacy |
    | Engineer | Engineering |
    | Inventor | Invention |
    | Master Merchant | Guild Dues |
    | Printer | Printing |
    | Saboteur | Sabotage |
    | Smith | Smithing |
    | Spy | Espionage |
    | Warlord | Encouragement |
  keywords: [renamed cards]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-setup
  replaces: ck-setup
  title: Setting up Cities & Knights
  text: >-
    Set out the barbarian track, with the ship on its first space. Add the commodity piles and three shuffled progress
    decks to the supply. Each player takes 6 knights, 3 city walls and a flip chart for their improvements. Nobody
    starts with a knight on the board or a level on a track. We have not confirmed this against the older rulebook.
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-robber-start
  replaces: ck-robber-start
  title: The robber starts frozen
  text: >-
    The robber begins on the desert, and cannot be moved until the barbarians first attack. We have not confirmed this
    against the older rulebook.
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-sea-robber
  amends: ck-sea-robber-start
  text: >-
    The older edition is said to start the robber on the desert instead, frozen until the first attack. That too is
    unconfirmed.
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-levels
  amends: ck-levels
  text: >-
    These are the 2025 names. On a flip chart, Trading House is said to be the name of trade level 3 (unconfirmed).
    Whatever it is called, the power comes at level 3, not level 2.
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: old-ck-deserter
  replaces: ck-card-treason
  title: Deserter (Treason)
  text: >-
    Choose an opponent, who removes a knight of their choice. You may then place one of your own of **equal** strength,
    or a basic one if that piece is not free. It is active or inactive as theirs was. You have no free choice of a
    weaker knight, though we have not confirmed this against the older rulebook. Two copies.
  keywords: [Deserter card, Treason card, progress card, steal a knight]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed
