- removes: [faq-red-numbers, faq-disc-letters]

- id: faq-rivers-coast
  replaces: faq-road-coast
  answer: >-
    Yes, except on a river crossing. Any other coastal edge takes a road if it is empty and joins your own road,
    bridge or building.
  see: [road-placement]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-earn
  category: turn
  tags: [gold, building]
  question: How do I earn gold from the rivers?
  answer: >-
    Build along a river tile: 1 gold for a road or settlement, starting pieces included, and 3 for a bridge. Cities
    earn none.
  see: [rivers-gold, rivers-bridge]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-bridge-cost
  category: turn
  tags: [building, roads]
  question: What does a bridge cost?
  answer: A bridge costs 2 brick and 1 wood, and pays you 3 gold. You can build 3 in all.
  see: [rivers-bridge]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan; cost from third-party readings of its pictures
  basis: rulebook

- id: faq-rivers-road-cross
  category: turn
  tags: [building, roads]
  question: Can I build a road across a river?
  answer: No. The 7 crossings take only bridges.
  see: [rivers-bridge]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-road-building
  category: special
  tags: [development cards, roads]
  question: Can Road Building give me a bridge?
  answer: No. It places only roads, and a bridge must be paid for.
  see: [rivers-bridge]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-route
  category: scoring
  tags: [longest route, roads]
  question: Does a bridge count for Longest Route?
  answer: Yes, as one road.
  see: [rivers-bridge]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-rich-tie
  category: scoring
  tags: [gold, points]
  question: Who is Wealthiest Catanian on a tie?
  answer: Nobody. You need more gold than every other player.
  see: [rivers-wealthiest]
  keywords: [richest]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-poor-tie
  category: scoring
  tags: [gold, points]
  question: Who is Poor Catanian on a tie?
  answer: Everyone tied for the least gold. Each loses 2 points until they have more than somebody else.
  see: [rivers-poor]
  keywords: [poorest, get rid of]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-monopoly
  category: special
  tags: [gold, development cards]
  question: Can Monopoly take gold?
  answer: No. Gold is safe from Monopoly.
  see: [tb-gold-safe]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-two
  category: setup
  tags: [set-up, numbers]
  question: Where does the 2 disc go?
  answer: On the same hex as the 12. That hex produces on both numbers.
  see: [number-discs]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook

- id: faq-rivers-start-poor
  category: setup
  tags: [set-up, points]
  question: Does everyone start with a Poor Catanian tile?
  answer: >-
    Yes. You are all tied on no gold, so you all begin 2 points down. Hand the tile back as soon as you have more gold
    than somebody else.
  see: [rivers-poor]
  keywords: [poor settler, minus two, negative points]
  source: 2025 Traders & Barbarians rulebook, Rivers of Catan
  basis: rulebook
