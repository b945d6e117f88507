- id: faq-wo-points-to-win
  replaces: faq-points-to-win
  answer: >-
    You need {{victoryPoints}} on your own turn, with a wonder at a higher level than anyone else's. Or finish level 4
    of your wonder, and you win whatever your score.
  see: [wo-end]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-two
  category: special
  tags: [wonders, building]
  question: Can I build two wonders, or one that someone else has claimed?
  answer: No. It is one wonder for each player, and one player for each wonder.
  see: [wo-claim]
  keywords: [share, same wonder]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-several
  category: turn
  tags: [wonders, building]
  question: Can I build several levels of my wonder in one turn?
  answer: Yes, as many as you can pay for, at 5 cards each.
  see: [wo-levels]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-free
  category: turn
  tags: [wonders, building]
  question: Is the first level of a wonder free when I claim it?
  answer: No. Claiming only gives you the tile. Level 1 costs the same as the others.
  see: [wo-claim]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-points
  category: scoring
  tags: [wonders, points]
  question: Are wonder levels worth victory points?
  answer: No, the rulebook gives them none. They decide who can win.
  see: [wo-levels]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-tie
  category: end
  tags: [wonders, winning]
  question: What if I have enough points but my wonder is tied for highest?
  answer: You have not won yet. Your level must be strictly above everyone else's, so play goes on.
  see: [wo-end]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-off-turn
  category: end
  tags: [winning, turn order]
  question: Can I win on someone else's turn?
  answer: No. Both ways of winning count only during a turn of your own.
  see: [wo-end]
  keywords: [out of turn]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-pirate
  category: setup
  tags: [wonders, robber]
  question: Is the pirate used in The Wonders of Catan?
  answer: No. Only the robber is used.
  see: [wo-start]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-bonus
  category: scoring
  tags: [points, islands]
  question: How many points do I get for settling a new island?
  answer: >-
    You get 1 bonus point for your first settlement on each small island, so that settlement is worth 2 in all.
  see: [wo-bonus]
  keywords: [island bonus, extra points, chits]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-bonus-first
  category: scoring
  tags: [points, islands]
  question: Does only the first player to reach an island get the bonus?
  answer: No. Every player can earn the point with their own first settlement there, whoever arrived before them.
  see: [wo-bonus]
  keywords: [someone else already, extra points, chit]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-wo-bonus-again
  category: scoring
  tags: [points, islands]
  question: Do I get the bonus again for a second settlement on the same island?
  answer: No. You earn it once for each island. A second settlement there is worth just its usual 1 point.
  see: [wo-bonus]
  keywords: [twice]
  source: 2025 Seafarers rulebook
  basis: rulebook
