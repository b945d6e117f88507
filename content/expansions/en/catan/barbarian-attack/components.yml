- id: box-attack-cards
  replaces: box-dev-cards
  name: Scenario development cards
  count: 26
  text: 14 Knighthood, and 4 each of Swift Knight, Capture and Treason.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: A face-down deck of development cards
  see: [dev-deck]

- id: box-attack-castle
  name: Castle hex
  count: 1
  text: It takes the place of a forest.
  image:
    src: /images/games/catan/pieces/castle.svg
    alt: The castle hex
  see: [attack-knighthood]

- id: box-attack-knights
  name: Knights
  count: 24
  text: 6 in each of four colours.
  image:
    src: /images/games/catan/pieces/knight.svg
    alt: A knight
  see: [attack-move]

- id: box-attack-barbarians
  name: Barbarians
  text: Two start on the board.
  image:
    src: /images/games/catan/pieces/barbarian.svg
    alt: A barbarian
  see: [attack-raid]
