- id: aid-attack-steal
  replaces: aid-robber
  text: "**Then** steal 1 card from anyone."
  see: [robber-seven]

- id: aid-attack-raid
  after: aid-rates
  title: Your turn
  text: "**Each new building:** barbarians land on 3 different totals."
  see: [attack-raid]

- id: aid-attack-move
  after: aid-rates
  title: Your turn
  text: "**Last:** knights move 3 (5 for a wheat); outnumber barbarians to capture."
  see: [attack-move, attack-victory]

- id: aid-attack-points
  after: aid-points-buildings
  title: Points
  text: "**2 prisoners:** 1"
  see: [attack-points]

- id: aid-attack-play
  replaces: aid-dev-play
  text: Play development cards as you buy them.
  see: [dev-play]

- id: aid-attack-conquered
  title: Most often missed
  text: "3 barbarians on a hex: no production, no building."
  see: [attack-conquered]
