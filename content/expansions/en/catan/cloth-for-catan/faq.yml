- id: faq-cl-placement-order
  replaces: faq-placement-order
  answer: >-
    Clockwise for the first, in reverse for the second, then clockwise again for the third. With four players that is
    1-2-3-4, 4-3-2-1, 1-2-3-4.
  see: [cl-placement]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-starting-cards
  replaces: faq-starting-cards
  question: Which settlement gives my starting resources?
  answer: "Only the third: take 1 card for each producing hex that it touches."
  see: [cl-hand]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-robber-must-move
  replaces: faq-sea-robber-must-move
  answer: Yes, until you are linked to a village. From then on you may move the pirate instead.
  see: [cl-pirate]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-win-off-turn
  amends: faq-win-off-turn
  answer: >-
    The exception is when 5 villages are empty at the end of a turn. Then the player with the most points wins,
    whoever's turn it was.
  see: [cl-ending]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-move-which
  amends: faq-sea-move-which
  answer: The ships that link you to a village are fixed as well.
  see: [cl-link]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: cl-no-route-questions
  removes: [faq-sea-route-pirate]

- id: faq-cl-route
  category: scoring
  tags: [cloth, points]
  question: Is there a Longest Route in Cloth for Catan?
  answer: No. Leave that tile in the box.
  see: [cl-points]
  keywords: [longest road]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-gold
  when: { without: [five-six-players] }
  category: turn
  tags: [cloth, resources]
  question: Do the gold fields produce in Cloth for Catan?
  answer: >-
    No. The 28 number discs go to the 20 ordinary land hexes and the 8 villages, which leaves none for the gold
    fields.
  see: [cl-villages]
  keywords: [gold hex, gold river]
  source: Follows from the 2025 Seafarers rulebook
  basis: derived

- id: faq-cl-get
  category: turn
  tags: [cloth, ships]
  question: How do I get cloth?
  answer: >-
    Link one of your buildings to a village with ships. You take 1 cloth at once, and 1 more each time that village's
    number comes up, until it is empty.
  see: [cl-link, cl-income]
  keywords: [fabric, earn, collect]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-share
  category: turn
  tags: [cloth, ships]
  question: Can several players trade with the same village?
  answer: >-
    Yes. Each takes 1 cloth when its number comes up. If it has some but not enough, the reserve makes up the rest.
  see: [cl-income]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-empty
  category: turn
  tags: [cloth, resources]
  question: Does an empty village pay from the reserve?
  answer: No. The reserve only tops up a village that still has some cloth. An empty one pays nothing.
  see: [cl-income]
  keywords: [run out]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-settle
  category: turn
  tags: [cloth, building]
  question: Can I build a settlement on the villages' islets?
  answer: No. The islets are closed to settlements and to the robber.
  see: [cl-islets]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-move
  category: turn
  tags: [cloth, ships]
  question: Can I move a ship that links me to a village?
  answer: No. That line is closed. Ships that you add beyond or beside it can move as usual.
  see: [cl-link]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-steal
  category: special
  tags: [cloth, pirate]
  question: Can cloth be stolen?
  answer: Yes, by the pirate, which takes a card or a cloth. Only a player who is linked to a village may move it.
  see: [cl-pirate]
  keywords: [rob, robber, black ship]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-odd
  category: scoring
  tags: [cloth, points]
  question: What is a single cloth worth?
  answer: Nothing. Each pair is worth 1 point, and an odd cloth does not score.
  see: [cl-points]
  keywords: [half a point]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-cl-ending
  category: end
  tags: [cloth, winning]
  question: What happens when the villages run out of cloth?
  answer: >-
    Once 5 or more are empty at the end of a turn, the game is over. The most points wins, and the most cloth breaks a
    tie.
  see: [cl-ending]
  keywords: [game over, tie, empty villages]
  source: 2025 Seafarers rulebook
  basis: rulebook
