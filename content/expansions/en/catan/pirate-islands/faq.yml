- id: pi-no-knight-questions
  removes: [faq-knight-anytime, faq-knight-then-seven, tip-knight-first]

- id: faq-pi-robber
  replaces: faq-robber-must-move
  answer: No. The Pirate Islands has no robber. After the discards, you may steal 1 card from any opponent.
  see: [pi-seven]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-dev-same-turn
  replaces: faq-dev-same-turn
  answer: No, it must wait for a later turn.
  see: [dev-play]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-dev-two
  replaces: faq-dev-two
  answer: No, only one, and a card played before the roll counts as that one. So you arm at most one warship a turn.
  see: [dev-play]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-dev-mix
  replaces: faq-dev-mix
  answer: >-
    There are {{knightCards}} Knights and {{actionCards}} each of Road Building, Invention and Monopoly. The 5 Victory
    Point cards are taken out with three players, and count as Knights with four.
  see: [pi-deck]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-dev-mix-five-six
  amends: faq-pi-dev-mix
  when: { with: [five-six-players] }
  answer: >-
    The 5–6 rulebook does not say what becomes of the Victory Point cards. Agree before you start; the nearest
    rule is the one for four.
  see: [pi-deck]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-pi-points-to-win
  replaces: faq-points-to-win
  answer: You need {{victoryPoints}} or more on your own turn, and you must also have retaken your fortress.
  see: [pi-end]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-off-turn
  category: end
  tags: [winning, turn order]
  question: Can I win on someone else's turn?
  answer: No. You must have both your fortress and {{victoryPoints}} points during a turn of your own.
  see: [pi-end]
  keywords: [out of turn]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-who
  category: special
  tags: [pirate, hand]
  question: Does the fleet attack only the player who rolled?
  answer: >-
    The rulebook just says "you", so this is unconfirmed. It is normally read as any player with a building beside the
    hex where the fleet stops.
  see: [pi-raid]
  keywords: [raid, everyone, all players]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-pi-seven-fleet
  category: special
  tags: [pirate, seven]
  question: Does the fleet still move on a 7?
  answer: Yes. It sails, and attacks if it can, after every roll. Deal with that before the discards.
  see: [pi-fleet]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-double
  category: special
  tags: [pirate, numbers]
  question: How far does the fleet move on a double?
  answer: By the number on one die. On two 4s it sails 4 hexes and attacks with a strength of 4.
  see: [pi-fleet]
  source: Follows from the 2025 Seafarers rulebook
  basis: derived

- id: faq-pi-block
  category: special
  tags: [pirate, ships]
  question: Does the fleet stop me building or moving ships next to it?
  answer: >-
    We could not confirm a ruling for this scenario. In the others, the pirate does block ships on the edges of
    its hex, so agree before you start.
  see: [pi-fleet]
  keywords: [black ship, blockade]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-pi-warship
  category: special
  tags: [pirate, development cards]
  question: How do I get a warship?
  answer: >-
    Play a Knight. It arms the first ordinary ship in your line, counting from its start. Lay that ship on its
    side.
  see: [pi-warship]
  keywords: [soldier, battleship, upgrade a ship]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-branch-note
  amends: faq-sea-ship-branch
  answer: "Your line to the fortress is the exception: it may not branch."
  see: [pi-line]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-branch
  category: turn
  tags: [pirate, ships]
  question: Can my line to the fortress branch or take a detour?
  answer: >-
    No. It must be a single line by the shortest way, through your beachhead. Other lines round the eastern island are
    allowed.
  see: [pi-line]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-attack-twice
  category: special
  tags: [pirate, turn order]
  question: Can I attack my fortress more than once in a turn?
  answer: >-
    No. You roll once, as your Action phase ends, and your turn is then over. Freeing it takes 3 successful attacks.
  see: [pi-assault]
  keywords: [assault, conquer, lair]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-fortress
  category: scoring
  tags: [pirate, points]
  question: Does my fortress produce or score before I retake it?
  answer: >-
    No. Only when all 3 lair tokens are gone does it become your settlement, which scores, produces and can be
    upgraded.
  see: [pi-fortress]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-pi-bonuses
  category: scoring
  tags: [pirate, points]
  question: Are Longest Route and Largest Army used in The Pirate Islands?
  answer: No. Leave both tiles in the box.
  see: [pi-end]
  keywords: [longest road]
  source: 2025 Seafarers rulebook
  basis: rulebook
