- removes: [faq-robber-must-move, faq-red-numbers, faq-disc-letters]

- id: faq-attack-starting-cards
  replaces: faq-starting-cards
  question: Does my starting city give me double cards?
  answer: No. Take 1 card for each producing hex around the city, and none for your settlement.
  see: [starting-hand]
  keywords: [opening hand, starting resources]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-placement-order
  replaces: faq-placement-order
  question: In what order do we place our starting buildings?
  answer: Settlements clockwise, then cities in reverse. With four players that is 1-2-3-4-4-3-2-1.
  see: [starting-placement]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-starting-road
  replaces: faq-starting-road
  answer: On an edge touching the city that you have just placed. You cannot add it to your first road instead.
  see: [starting-placement]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-starting-linked
  replaces: faq-starting-linked
  question: Do my starting buildings have to be connected?
  answer: No. They can be far apart, and you never have to join them up. Each must obey the distance rule.
  see: [starting-spots]
  source: 5th edition almanac
  basis: rulebook

- removes: [faq-dev-before-roll]

- id: faq-attack-seven
  category: special
  tags: [seven, hand]
  question: What happens on a 7 in Barbarian Attack?
  answer: Big hands discard as usual. Then you steal 1 card from any other player.
  see: [robber-seven]
  keywords: [robber, thief]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-dev-now
  replaces: faq-dev-same-turn
  answer: "Yes, and you must: every card is played as soon as it is bought."
  see: [dev-play]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-dev-two
  replaces: faq-dev-two
  answer: Yes. You play each card as you buy it, and may buy as many as you can pay for.
  see: [dev-play]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: derived

- id: faq-attack-dev-keep
  replaces: faq-dev-off-turn
  question: Can I keep a development card for later?
  answer: No. You play it at once, in the turn that you buy it.
  see: [dev-play]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-dev-empty
  replaces: faq-dev-empty
  answer: Shuffle the discards to make a new deck.
  see: [dev-deck]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-dev-mix
  replaces: faq-dev-mix
  answer: Of the 26 cards, 14 are Knighthood. There are 4 each of Swift Knight, Capture and Treason.
  see: [dev-deck]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-when
  category: turn
  tags: [barbarians, building]
  question: When do barbarians land?
  answer: >-
    Each time anyone builds a settlement or a city. Roll three different totals other than 7, and add a barbarian to
    each matching coastal hex.
  see: [attack-raid]
  keywords: [raid, upgrade]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-fourth
  category: turn
  tags: [barbarians, numbers]
  question: Can a hex have more than three barbarians?
  answer: No. A hex that already has 3 takes no more.
  see: [attack-raid]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-produce
  category: turn
  tags: [barbarians, resources]
  question: Does a hex with barbarians on it still produce?
  answer: "Yes, with 1 or 2. With 3 it is conquered: it produces nothing and nobody may build around it."
  see: [attack-conquered]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-lose-points
  category: scoring
  tags: [barbarians, points]
  question: Do I lose points when barbarians conquer my hex?
  answer: >-
    Only for a building that touches nothing but conquered hexes and the frame. It loses its points and its port until
    one of them is freed.
  see: [attack-cut-off]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-move
  category: turn
  tags: [knights, turn order]
  question: How far can my knights move?
  answer: >-
    Up to 3 edges each, at the end of your turn, or 5 for 1 wheat a knight. They pass any piece, but cannot stop on
    another knight or stay on the castle.
  see: [attack-move]
  keywords: [blocked, through]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-need
  category: turn
  tags: [knights, barbarians]
  question: How many knights does it take to beat the barbarians?
  answer: >-
    More than there are barbarians on that hex: 2 against 1, 3 against 2, 4 against 3. Knights of all colours on its
    edges count.
  see: [attack-victory]
  keywords: [tie, equal]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-share
  category: scoring
  tags: [knights, barbarians]
  question: Who gets the prisoners when several players win together?
  answer: >-
    One each, with a spare to whoever had the most knights there. Dice settle a tie or a shortfall, and missing out
    pays 3 gold.
  see: [attack-prisoners]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-losses
  category: turn
  tags: [knights, gold]
  question: Do I lose knights after a victory?
  answer: >-
    You may. A die picks one of three edge directions. If a knight of yours in that victory is on such an edge, take
    it back, with 3 gold.
  see: [attack-losses]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-points
  category: scoring
  tags: [barbarians, points]
  question: What are prisoners worth?
  answer: Every 2 are worth 1 victory point.
  see: [attack-points]
  keywords: [captured barbarians]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-building-points
  amends: faq-building-points
  answer: A building that touches only conquered hexes and the frame scores nothing until one is freed.
  see: [attack-cut-off]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- removes: [faq-old-progress]

- id: faq-attack-no-robber
  category: setup
  tags: [set-up, barbarians]
  question: Do we use the robber or Largest Army in Barbarian Attack?
  answer: >-
    No, neither. A 7 lets you steal from any player, and the scenario has its own development cards. Longest Route is
    used as usual.
  see: [robber-seven, dev-deck]
  keywords: [thief, biggest army]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook

- id: faq-attack-get-knights
  category: turn
  tags: [knights, development cards]
  question: How do I get knights on to the board?
  answer: >-
    Buy development cards. Knighthood puts one on an edge of the castle, and Swift Knight on any edge without a
    knight. You have 6 in all.
  see: [attack-knighthood, attack-swift-knight]
  keywords: [recruit, build a knight, cost]
  source: 2025 Traders & Barbarians rulebook, Barbarian Attack
  basis: rulebook
