- id: faq-events-must-flip
  replaces: faq-must-roll
  when: { without: [cities-and-knights] }
  question: Do we still roll the dice for production?
  answer: No. You must turn over an event card instead, and its number is the one that produces.
  see: [dice-roll]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-order
  category: turn
  tags: [events, turn order]
  question: Does the event happen before or after production?
  answer: Before. Carry out the event, then produce for the number on the same card.
  see: [events-deck]
  keywords: [event card first]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-new-year
  category: special
  tags: [events, turn order]
  question: What happens when New Year comes up?
  answer: >-
    Rebuild the deck: shuffle all 36 numbered cards and bury New Year above the bottom 5. Then turn over a new card
    for this turn.
  see: [events-deck]
  keywords: [reshuffle event cards]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-repair
  category: special
  tags: [events, roads]
  question: How do I repair a road after an Earthquake?
  answer: Pay 1 wood and 1 brick. Until then you cannot build more roads, or a settlement beside the damaged one.
  see: [events-earthquake]
  keywords: [fix, broken]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-route
  when: { without: [wagons, cloth-for-catan, pirate-islands] }
  category: scoring
  tags: [events, longest route]
  question: Does a damaged road count for Longest Route?
  answer: Yes. An Earthquake does not shorten your route.
  see: [events-earthquake]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-epidemic
  category: special
  tags: [events, resources]
  question: What does a city collect in an Epidemic?
  answer: Only 1 card, like a settlement, for that one production.
  see: [events-epidemic]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-copies
  category: special
  tags: [events, numbers]
  question: How many of each event card are there?
  answer: >-
    By one third party's count of the 5th edition deck, which we have not confirmed: 16 of A Beautiful Day; 6 of
    Robber Attacks; 2 each of Calm Seas, Epidemic, Helpful Neighbor and Robber Flees; and 1 of each other event.
  see: [events-deck]
  source: One third party's count
  basis: unconfirmed

- id: faq-events-ck-roll
  replaces: faq-ck-must-roll
  question: Do we still roll dice with Event Cards?
  answer: Yes, the red die and the event die, every turn. The number for production comes from the card.
  see: [dice-roll]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- removes: [faq-ck-alchemy-seven]

- id: faq-events-dev-before
  replaces: faq-dev-before-roll
  question: Can I play a development card before turning the event card?
  answer: Yes, any kind, as long as you bought it in an earlier turn. It is your one card for this turn.
  see: [dev-play]
  keywords: [before rolling, knight first]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: faq-events-dev-after
  replaces: faq-dev-after-roll
  question: Can I play a Knight after seeing the event card, but before we collect?
  answer: No. Play it before you turn the card, or wait for your Action phase.
  see: [dev-play]
  keywords: [soldier, after the roll]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: faq-events-before-production
  replaces: faq-before-production
  question: Can I trade or build before I turn the event card?
  answer: No. The event and production come first, and trading and building wait for your Action phase.
  see: [events-deck]
  keywords: [start of turn, before I roll]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: faq-events-off-turn
  replaces: faq-win-off-turn
  answer: >-
    No. If you reach {{victoryPoints}} points then, you must wait. If you still have them when your turn begins, you
    win without turning an event card.
  see: [win-own-turn]
  keywords: [out of turn, not my turn]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: faq-events-red-die
  replaces: faq-ck-red-die
  answer: >-
    It decides who draws a progress card when the event die shows science, trade or politics. You draw if it shows no
    more than your level on that track plus 1, and you have at least level 1. With Event Cards it has no part in
    production.
  see: [ck-progress-draw]
  keywords: [how do I get progress cards]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-tie
  category: special
  tags: [events, ports]
  question: Who gets the Calm Seas resource on a tie?
  answer: Everyone tied for the most buildings on ports takes 1 resource of their choice.
  see: [events-calm-seas]
  keywords: [harbors, equal]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: faq-events-dev-two
  replaces: faq-dev-two
  when: { without: [cities-and-knights, barbarian-attack, pirate-islands] }
  answer: >-
    No, only one, and a card played before you turn the event card counts as that one. Victory Point cards shown to
    win are outside the limit.
  see: [dev-play]
  keywords: [how many, multiple, two knights]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: faq-events-two-limit
  replaces: faq-two-token-limit
  answer: On one action a turn, either before you turn an event card or in your Action phase.
  see: [two-spend]
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived
