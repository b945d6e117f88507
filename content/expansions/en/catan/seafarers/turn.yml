- id: turn-sea-gold
  after: turn-produce
  title: Gold fields pay what you like
  text: >-
    When a gold field produces, take **1 resource of your choice** for each settlement on it, and 2 for each city.
  images:
    - alt: A gold field numbered 9 is highlighted. A red settlement on it is marked plus 1, and a blue city plus 2.
      label: On a 9, Red chooses 1 resource and Blue chooses 2
      board:
        grid: hex
        rows:
          - sea, sea
          - forest 4, gold 9 lit, sea
          - pasture 5, sea
        pieces:
          - { shape: house, colour: red, at: a1 s corner }
          - { shape: bar, colour: red, at: b1 e edge }
          - { shape: tower, colour: blue, at: b2 se corner }
          - { shape: ship, colour: blue, at: b2 e edge }
        labels:
          - { text: "+1", at: a1 s corner, side: n }
          - { text: "+2", at: b2 se corner, side: s }
  check:
    question: Your city is on a gold field, and its number comes up. What do you take?
    options:
      - Any 2 resources, but they must match
      - Any 2 resources, alike or different
      - 2 gold cards, to exchange later
      - Any 1 resource and a bonus point
    answer: 1
    explanation: There are no gold cards. You choose ordinary resources on the spot, and a city's two need not match.
  see: [sea-gold]

- id: turn-sea-robber
  replaces: turn-robber
  when: { without: [wonders, pirate-islands] }
  title: On a 7, move the robber or the pirate
  text: >-
    After the discards, move **one** of the two. The robber goes to a different land hex and stops it producing. Steal
    1 card, unseen, from one opponent with a building there.
  images:
    - alt: The robber moves to fields with a blue settlement, while the pirate stays where it is at sea.
      label: Move the robber, and the pirate stays put
      board:
        grid: hex
        rows:
          - forest 5, pasture 4, sea
          - hills 9, fields 8, sea, sea
        pieces:
          - { shape: house, colour: blue, at: a2 s corner }
          - { shape: ship, colour: blue, at: a2 se edge }
          - { shape: pawn, at: b1, state: ghost }
          - { shape: pawn, at: b2 }
          - { shape: ship, at: b4 }
        arrows:
          - { from: b1, to: b2 }
  check:
    question: A 7 comes up on your turn. After the discards, what do you move?
    options:
      - Both the robber and the pirate
      - The robber or the pirate, as you choose
      - Whichever of them did not move last time
      - The robber, and then the pirate if you wish
    answer: 1
    explanation: You pick one of the two. The other stays where it is and goes on blocking.
  see: [sea-robber-or-pirate]

- id: turn-sea-pirate
  after: turn-robber
  title: If you move the pirate
  text: >-
    It goes to a different sea hex, or on to the frame. Steal 1 card from an opponent with a **ship** along its hex. While
    it stays, no ship can be built on that hex's edges, or moved on to or off them.
  images:
    - alt: >-
        The pirate is on a sea hex. A white ship on its edge is ticked, and a blue city on its corner is crossed out.
      label: White's ship can be robbed. Blue's city cannot
      board:
        grid: hex
        rows:
          - forest 5, sea
          - pasture 9, sea, sea
          - hills 4, sea
        pieces:
          - { shape: ship, at: b2 }
          - { shape: house, colour: white, at: a1 ne corner }
          - { shape: ship, colour: white, at: [a1 e edge, a2 sw edge] }
          - { shape: tower, colour: blue, at: b1 se corner }
          - { shape: bar, colour: blue, at: b1 se edge }
        marks:
          - { mark: legal, at: a2 sw edge }
          - { mark: illegal, at: b1 se corner }
  check:
    question: Beside the pirate's new hex, Blue has a city and White has a ship. Whom can you rob?
    options:
      - Blue only
      - Either one of them
      - White only
      - Both of them
    answer: 2
    explanation: The pirate preys on ships. A building on the coast does not make its owner a target.
  see: [sea-pirate-move, sea-pirate-steal, sea-pirate-block]

- id: turn-sea-ship
  after: turn-build
  title: Build ships
  text: >-
    A **ship** costs 1 ![](/images/games/catan/icons/wood.svg) wood and 1 ![](/images/games/catan/icons/wool.svg)
    wool. It goes on an empty edge at sea or along the coast, joined to your own ship or building. A road will not do.
  images:
    - alt: Two red ships lead out to sea from a red settlement on the coast.
      label: Ships set out from a building
      board:
        grid: hex
        rows:
          - forest 5, sea, sea
          - pasture 9, sea, sea, fields 4
        pieces:
          - { shape: house, colour: red, at: a1 se corner }
          - { shape: ship, colour: red, at: a2 sw edge }
          - { shape: ship, colour: red, at: a2 se edge, state: lit }
  check:
    question: What does a ship cost?
    options:
      - 1 wood and 1 brick
      - 1 wood and 1 wool
      - 1 wool and 1 wheat
      - 2 wood and 1 wool
    answer: 1
    explanation: Think of wood for the hull and wool for the sail. Unlike a road, it needs no brick.
  see: [sea-ship-build, sea-ship-connect]

- id: turn-sea-settle
  after: turn-build
  title: Settle where you land
  text: >-
    Once your ship touches a land intersection, you may build a settlement there at the usual cost. The distance rule
    still applies.
  images:
    - alt: Three red ships cross from one island to another, where a new red settlement stands.
      label: Three ships, then a settlement on the far shore
      board:
        grid: hex
        rows:
          - forest 5, sea, sea
          - pasture 9, sea, sea, fields 4
        pieces:
          - { shape: house, colour: red, at: a1 se corner }
          - { shape: ship, colour: red, at: [a2 sw edge, a2 se edge, a3 sw edge] }
          - { shape: house, colour: red, at: a3 s corner, state: lit }
  check:
    question: Your ship reaches an empty coast. What must you do before you can build a road there?
    options:
      - Build a settlement where you landed
      - Build a second ship along that coast
      - Wait until the start of your next turn
      - Nothing, as a road can join the ship
    answer: 0
    explanation: Roads and ships join only at one of your buildings, so the settlement comes first.
  see: [sea-ship-settle]

- id: turn-sea-move
  after: turn-build
  title: Move one ship
  text: >-
    Once a turn, for free, take a ship from the open end of a line and put it anywhere you could build one. It cannot
    be a ship that you built this turn.
  images:
    - alt: The front ship of a red line is lifted and put on a different edge that joins the line.
      label: The front ship changes course
      board:
        grid: hex
        rows:
          - forest 5, sea, sea
          - pasture 9, sea, sea, fields 4
          - sea, sea, mountains 10
        pieces:
          - { shape: house, colour: red, at: a1 se corner }
          - { shape: ship, colour: red, at: a2 sw edge }
          - { shape: ship, colour: red, at: a2 se edge, state: ghost }
          - { shape: ship, colour: red, at: b2 e edge, state: lit }
        arrows:
          - { from: a2 se edge, to: b2 e edge, bend: left }
  check:
    question: How far can you move a ship?
    options:
      - To a neighbouring edge, and no further
      - To any edge of the same sea hex
      - To any edge where you could build one
      - One edge for each wool that you pay
    answer: 2
    explanation: The ship is lifted and placed again as if it were new. There is no limit on distance, and no cost.
  see: [sea-ship-move]

- id: turn-sea-dev-effects
  amends: turn-dev-effects
  when: { without: [pirate-islands] }
  text: Road Building may place ships as well as roads.
  see: [road-building-card]

- id: turn-sea-knight
  amends: turn-dev-effects
  when: { without: [wonders, pirate-islands] }
  text: A Knight gives you the same choice of robber or pirate as a 7.
  see: [knight-card]
