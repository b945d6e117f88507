- id: faq-fishing-robber-start
  category: setup
  tags: [set-up, robber]
  question: Where does the robber start when there is no desert?
  answer: Off the board. It comes on with the first 7 or Knight.
  see: [robber-start]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-target
  replaces: faq-points-to-win
  answer: You need {{victoryPoints}} or more during your own turn, or 1 more than that while you hold the old boot.
  see: [game-end]
  keywords: [target, goal]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-buy
  category: turn
  tags: [fish, resources]
  question: What can I buy with fish?
  answer: >-
    For 2 fish, the robber leaves the board. For 3, take a random card from an opponent. For 4, take a resource. For
    5, build a road. For 7, take a development card.
  see: [fishing-spend]
  keywords: [cost, spend]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-change
  category: turn
  tags: [fish, trading]
  question: Do I get change when I overpay with fish?
  answer: No. Extra fish are lost, and cannot go towards a second action.
  see: [fishing-spend]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-many
  category: turn
  tags: [fish, turn order]
  question: Can I take more than one fish action in a turn?
  answer: Yes, as many as you can afford on your own turn, paying for each separately.
  see: [fishing-spend]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-limit
  category: turn
  tags: [fish, hand]
  question: How many fish tokens can I hold?
  answer: >-
    Seven, not counting the old boot. When you are full, you may swap one for a new one instead of drawing, once a
    turn.
  see: [fishing-limit]
  keywords: [maximum, limit]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-trade
  category: turn
  tags: [fish, trading]
  question: Can I trade fish?
  answer: No. Fish can only be spent on fish actions.
  see: [fishing-tokens]
  keywords: [swap, sell]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-seven
  category: special
  tags: [fish, seven]
  question: Can fish be stolen or lost on a 7?
  answer: No. They are not counted on a 7, never discarded and never stolen.
  see: [fishing-tokens]
  keywords: [discard, hand limit, robber]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-empty
  category: special
  tags: [fish, resources]
  question: What if the fish tokens run out?
  answer: Shuffle the spent tokens face down to make a new pile.
  see: [fishing-tokens]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-lake
  category: turn
  tags: [fish, numbers]
  question: Which numbers does the lake pay on?
  answer: On 2, 3, 11 and 12. A settlement beside it draws 1 token and a city draws 2.
  see: [fishing-catch]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan; numbers from third-party readings of its pictures
  basis: rulebook

- id: faq-fishing-block
  category: special
  tags: [fish, robber]
  question: Can the robber block fish?
  answer: It can block the lake, but never a fishing ground.
  see: [robber-block]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-boot-pass
  category: special
  tags: [fish, points]
  question: How do I get rid of the old boot?
  answer: >-
    On your turn, pass it to a player with at least as many visible victory points as you. If you lead alone, you keep
    it.
  see: [fishing-boot]
  keywords: [give away, shoe]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-boot-point
  category: scoring
  tags: [fish, points]
  question: Does the old boot cost me a point?
  answer: No. Your score stays the same, but you need 1 extra point to win while you hold it.
  see: [fishing-boot]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-off-turn
  amends: faq-win-off-turn
  answer: With the old boot you need 1 more.
  see: [fishing-boot]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-start
  category: setup
  tags: [set-up, fish]
  question: Do I get fish for my starting settlement?
  answer: Yes, 1 token, if your second settlement is beside the lake or a fishing ground.
  see: [fishing-start]
  keywords: [opening, initial]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook

- id: faq-fishing-secret
  category: turn
  tags: [fish, hand]
  question: Do I have to show my fish tokens?
  answer: No, keep them face down until you spend them. Only the old boot is shown as soon as it is drawn.
  see: [fishing-tokens]
  keywords: [hidden, secret]
  source: 2025 Traders & Barbarians rulebook, Fishing on Catan
  basis: rulebook
