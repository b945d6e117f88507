- id: faq-old-which
  category: setup
  tags: [set-up, resources]
  question: Which edition do I have?
  answer: >-
    If your rulebook says lumber, grain and harbor, it is the 5th edition or older. The 2025 edition says wood, wheat
    and port.
  see: [old-words]
  keywords: [5th or 6th, version]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: faq-old-same
  category: setup
  tags: [set-up, points]
  question: Are the costs or the target different in the 5th edition?
  answer: >-
    No. Building costs and the points needed to win are the same in both editions. Most of the differences are names.
  see: [old-words]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: faq-old-maritime
  category: turn
  tags: [trading, ports]
  question: What are domestic trade and maritime trade?
  answer: Domestic trade is trading with other players. Maritime trade is trading with the bank, at 4:1 or at a harbor.
  see: [old-words]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: faq-old-progress
  when: { without: [cities-and-knights] }
  category: special
  tags: [development cards, resources]
  question: What are progress cards in the base game?
  answer: >-
    They are the Road Building, Year of Plenty and Monopoly development cards. They have nothing to do with the progress
    cards of Cities & Knights.
  see: [old-card-names]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: faq-old-trade-after-building
  replaces: faq-trade-after-building
  when: { without: [cities-and-knights] }
  answer: >-
    Only if you are combining the trade and build phases, as the rulebook advises for experienced players. With separate
    phases, all your trading comes first.
  see: [old-action-phase]
  source: 5th edition Game Rules & Almanac
  basis: rulebook

- id: faq-old-port-same-turn
  replaces: faq-port-same-turn
  when: { without: [cities-and-knights] }
  answer: >-
    Yes, if you are combining the trade and build phases. With separate phases your trading is already over, so it waits
    for your next turn.
  see: [port-access, old-action-phase]
  source: Follows from the 5th edition Game Rules & Almanac
  basis: derived

- id: faq-old-build-off-turn
  replaces: faq-build-off-turn
  when: { with: [five-six-players] }
  answer: Not during it, but straight afterwards. The special building phase gives every other player a chance to build.
  see: [old-special-build]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-deserter
  replaces: faq-ck-treason
  answer: >-
    An opponent removes a knight of their choice, and you may place one of equal strength, or a basic one if that piece
    is not free. This older wording is unconfirmed.
  see: [old-ck-deserter]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: faq-old-special-how
  when: { with: [five-six-players] }
  category: turn
  tags: [special building, turn order]
  question: How do turns work with five or six players?
  answer: >-
    You take ordinary turns, one at a time. After each comes a special building phase, in which everyone else may build,
    clockwise, with the cards that they hold. Nobody may trade, play a card or win in it.
  see: [old-special-build]
  keywords: [5 players, 6 players, special build phase, paired turns]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-when
  when: { with: [five-six-players] }
  category: turn
  tags: [special building, building]
  question: Is there a special building phase if the active player built nothing?
  answer: Yes. It follows every turn, whatever that player did.
  see: [old-special-build]
  keywords: [special build phase, between turns]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-who
  when: { with: [five-six-players] }
  category: turn
  tags: [special building, turn order]
  question: Who builds in the special building phase, and in what order?
  answer: Everyone except the player whose turn has just ended, once each, clockwise from that player.
  see: [old-special-build]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-trade
  when: { with: [five-six-players] }
  category: turn
  tags: [special building, trading, ports]
  question: Can I trade with the bank or use a harbor in the special building phase?
  answer: No. No trade of any kind is allowed. You build with the cards that you already hold.
  see: [old-special-limits]
  keywords: [port, maritime, players]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-dev
  when: { with: [five-six-players], without: [cities-and-knights] }
  category: special
  tags: [special building, development cards]
  question: Can I buy or play a development card in the special building phase?
  answer: >-
    You may buy, but not play. The new card is ready as soon as your own turn comes, even if you are the very next to
    roll.
  see: [old-special-dev]
  keywords: [knight]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-win
  when: { with: [five-six-players] }
  category: end
  tags: [special building, winning]
  question: Can I win in the special building phase?
  answer: No. You win at the start of your own next turn, if you still have enough and nobody has won first.
  see: [old-special-win]
  keywords: [special build phase, between turns]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-knights
  when: { with: [five-six-players, cities-and-knights] }
  category: turn
  tags: [special building, knights]
  question: Can I activate knights in the special building phase?
  answer: >-
    Yes. You may recruit, promote and activate them, and improve cities. They cannot move, displace or chase, and you
    cannot play progress cards.
  see: [old-special-ck]
  source: Older 5–6 player rulebooks and the publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-old-special-ships
  when: { with: [five-six-players, seafarers] }
  category: turn
  tags: [special building, ships]
  question: Can I move a ship in the special building phase?
  answer: We have not confirmed this. The usual account is that you may build ships then, but not move one.
  see: [sea-special-build-ships]
  source: No ruling found in the rulebook
  basis: unconfirmed
