- removes: [setup-robber]

- id: setup-attack-city
  replaces: setup-second-settlement
  title: Place a city, in reverse order
  text: >-
    The last player goes again, and placing runs back to the first player. This time put down a **city**, with a road
    touching it.
  images:
    - alt: Red has a settlement with a road, and elsewhere a city with a road.
      label: A settlement first, then a city
      board:
        grid: hex
        rows:
          - forest 5, hills 6
          - pasture 9, fields 10, mountains 3
          - hills 4, forest 11
        pieces:
          - { shape: house, colour: red, at: b2 n corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 se edge] }
          - { shape: tower, colour: red, at: b2 s corner, state: lit }
  see: [starting-placement]

- id: setup-attack-cards
  replaces: setup-starting-cards
  title: Take your opening hand
  text: >-
    Take 1 resource card for each producing hex around your **city**. Keep your hand hidden. The first player now
    begins.
  images:
    - src: /images/games/catan/pieces/resource-cards.svg
      alt: Resource cards
  check:
    question: Your starting city touches three producing hexes. How many cards do you start with?
    options:
      - 6 cards
      - 2 cards
      - 3 cards
      - 5 cards
    answer: 2
    explanation: The opening hand is 1 card for each hex, even though the building is a city.
  see: [starting-hand]

- id: setup-attack-island
  replaces: setup-island
  title: Build the island with the castle
  text: >-
    Swap one forest for the **castle**. Lay out the hexes as the rulebook pictures, with the castle and the desert on
    the coast.
  images:
    - src: /images/games/catan/pieces/castle.svg
      alt: The castle hex
  see: [island-layout]

- id: setup-attack-numbers
  replaces: setup-numbers
  title: Lay the discs and the first barbarians
  text: >-
    Copy the number discs from the rulebook's picture. Put 1 barbarian on the 2 and 1 on the 12. Keep the other
    barbarians and the gold beside the board.
  images:
    - src: /images/games/catan/pieces/barbarian.svg
      alt: A barbarian
  see: [number-discs, attack-raid]

- id: setup-attack-deck
  replaces: setup-dev-cards
  title: Shuffle the scenario deck
  text: >-
    Put this scenario's 26 development cards face down. The base game's deck stays in the box, with the robber and
    Largest Army.
  images:
    - src: /images/games/catan/pieces/development-cards.svg
      alt: A face-down deck of development cards
  see: [dev-deck]

- id: setup-attack-knights
  after: setup-colours
  title: Take your knights
  text: Take the 6 knights of your colour. They start off the board.
  images:
    - src: /images/games/catan/pieces/knight.svg
      alt: A knight
  see: [attack-move]
