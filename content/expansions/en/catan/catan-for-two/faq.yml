- id: faq-two-how
  replaces: faq-two-players
  question: Can we play Catan with two players?
  answer: >-
    Yes, with this variant. Two neutral colours share the board, each turn has two Production phases, and you both get
    trade tokens.
  see: [two-neutrals]
  keywords: [how many players, player count, 2 players, head to head, 1v1, couple]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-placement-order
  replaces: faq-placement-order
  when: { without: [cloth-for-catan] }
  answer: >-
    First player, second player, second player again, then first player: 1-2-2-1. The neutral settlements are already
    on the board.
  see: [starting-placement]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-same-roll
  when: { without: [event-cards] }
  category: turn
  tags: [numbers, turn order]
  question: What if my second roll is the same as my first?
  answer: Roll it again until the total is different. The same number never produces twice in a turn.
  see: [two-production]
  keywords: [roll twice, duplicate, reroll]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-neutral-collect
  category: turn
  tags: [resources, neutral colours]
  question: Do the neutral players collect resources?
  answer: No. They collect nothing, and their pieces are built free.
  see: [two-neutrals]
  keywords: [dummy]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-neutral-city
  category: turn
  tags: [building, neutral colours]
  question: Do I build for a neutral player when I build a city or buy a card?
  answer: No. Only a road or a settlement of yours brings a neutral piece.
  see: [two-neutral-build]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-neutral-no-spot
  category: turn
  tags: [building, neutral colours]
  question: What if there is no legal spot for a neutral settlement?
  answer: Build a neutral road instead.
  see: [two-neutral-build]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-neutral-route
  category: scoring
  tags: [longest route, neutral colours]
  question: Can a neutral player take Longest Route?
  answer: Yes. A neutral colour can hold the tile, so that neither of you has its points.
  see: [longest-route]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-earn
  category: special
  tags: [trade tokens, building]
  question: How do I get more trade tokens?
  answer: >-
    Settle beside the desert for 2, or on the coast for 1, even during set-up. Once a turn you may also discard a
    played Knight for 2.
  see: [two-earn]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-forced
  category: special
  tags: [trade tokens, trading]
  question: How does a forced trade work?
  answer: >-
    Pay 1 trade token, or 2 if you lead on visible points. Draw 2 of your opponent's cards blind, then give back any 2
    of yours. You give 2 even if they had only 1.
  see: [two-spend]
  keywords: [only one card]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-token-limit
  category: special
  tags: [trade tokens, turn order]
  question: How often can I spend trade tokens?
  answer: On one action a turn, either before the roll or in your Action phase.
  see: [two-spend]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-token-robber
  category: special
  tags: [trade tokens, robber]
  question: Do I steal when I move the robber with trade tokens?
  answer: No. It goes to the desert and nobody is robbed.
  see: [two-spend]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-army-tie
  replaces: faq-army-tie
  answer: >-
    The holder keeps it. You take the tile by having more played Knights in front of you than they do. Knights
    discarded for trade tokens no longer count.
  see: [largest-army]
  source: 2025 Traders & Barbarians rulebook, Catan for Two
  basis: rulebook

- id: faq-two-seven-turn
  replaces: faq-seven-turn
  answer: Yes. You lose only that one production. Take your Action phase once both of your numbers have been settled.
  see: [seven]
  keywords: [lose my turn, turn over]
  source: Follows from the 2025 Traders & Barbarians rulebook, Catan for Two
  basis: derived

- id: faq-two-both
  category: special
  tags: [trade tokens, building]
  question: How many trade tokens do I get for a settlement by both the desert and the coast?
  answer: >-
    Three: 2 for the desert and 1 for the coast.
  see: [two-earn]
  keywords: [chips]
  source: Follows from the 2025 Traders & Barbarians rulebook, Catan for Two
  basis: derived
