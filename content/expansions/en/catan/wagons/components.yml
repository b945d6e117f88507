- id: box-wagons-cards
  replaces: box-dev-cards
  name: Scenario development cards
  count: 25
  text: 16 Knights, and 3 each of Road Building, Swift Journey and Victory Point.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: A face-down deck of development cards
  see: [dev-deck]

- id: box-wagons-sites
  name: Sites
  count: 3
  text: The castle, the quarry and the glassworks.
  image:
    src: /images/games/catan/pieces/castle.svg
    alt: The castle
  see: [wagons-sites]

- id: box-wagons-wagons
  name: Wagons
  count: 4
  text: One in each colour.
  image:
    src: /images/games/catan/pieces/wagon.svg
    alt: A wagon
  see: [wagons-move]

- id: box-wagons-loads
  name: Load tokens
  text: Marble, glass, sand and tools.
  image:
    src: /images/games/catan/pieces/cargo-tokens.svg
    alt: Load tokens for marble, glass, sand and tools
  see: [wagons-sites]

- id: box-wagons-barbarians
  name: Barbarians
  count: 3
  text: They stand on edges.
  image:
    src: /images/games/catan/pieces/barbarian.svg
    alt: A barbarian
  see: [wagons-barbarians]
