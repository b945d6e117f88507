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
  when: { without: [wagons, cloth-for-catan] }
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
