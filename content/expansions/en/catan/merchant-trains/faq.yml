- id: faq-trains-robber-start
  category: setup
  tags: [set-up, robber]
  question: Where does the robber start when there is no desert?
  answer: Off the board. It comes on with the first 7 or Knight.
  see: [robber-start]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-loop
  replaces: faq-route-loop
  answer: Yes, in full. A ring of 6 roads is a route of 6, plus 1 for each that lies beside a wagon.
  see: [route-counting]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: derived

- id: faq-trains-minimum
  replaces: faq-route-minimum
  answer: >-
    A line of at least 5, and longer than the current holder has. A road beside a wagon counts as 2. The tile is worth
    2 points.
  see: [longest-route]
  keywords: [longest road minimum]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: derived

- id: faq-trains-building-points
  amends: faq-building-points
  answer: Each is worth 1 more while it stands between two wagons.
  see: [trains-points]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-how-many
  category: turn
  tags: [wagons, building]
  question: Do we place a wagon for every settlement I build?
  answer: No. Exactly one wagon is placed at the end of a turn in which you built any settlements or cities.
  see: [trains-when]
  keywords: [camel]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-bid
  category: turn
  tags: [wagons, resources]
  question: Which cards can I bid in the wagon vote?
  answer: Only wool and wheat. Each card is one vote.
  see: [trains-vote]
  keywords: [camel]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-back
  category: turn
  tags: [wagons, resources]
  question: Do I get my bid back if I lose the vote?
  answer: No. All bids are spent.
  see: [trains-vote]
  keywords: [camel]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-tie
  category: turn
  tags: [wagons, turn order]
  question: Who places the wagon if the vote is tied or nobody bids?
  answer: The one player who bid the most. If there is no such player, the active player decides.
  see: [trains-decide]
  keywords: [camel]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-split
  category: turn
  tags: [wagons, turn order]
  question: Can I split my votes between two edges?
  answer: No. All your votes go behind one edge, though other bidders may back the same one.
  see: [trains-decide]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-road
  category: turn
  tags: [wagons, roads]
  question: Can a wagon and a road share an edge?
  answer: Yes, and that road then counts double for Longest Route.
  see: [trains-place, trains-route]
  keywords: [camel, block]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-branch
  category: turn
  tags: [wagons, roads]
  question: Can a train branch, or join another?
  answer: It cannot branch. Two trains that meet merge and go on as one.
  see: [trains-place]
  keywords: [caravan, fork]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook

- id: faq-trains-between
  category: scoring
  tags: [wagons, points]
  question: Does my settlement score if only one wagon touches it?
  answer: No extra point yet. It must stand between two wagons to be worth 1 more, and the same goes for a city.
  see: [trains-points]
  keywords: [camel, caravan, bonus]
  source: 2025 Traders & Barbarians rulebook, Merchant Trains
  basis: rulebook
