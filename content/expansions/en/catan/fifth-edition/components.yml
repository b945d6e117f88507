- removes: [box-trays]

- id: box-old-aids
  replaces: box-player-aids
  name: Building costs cards
  count: 4
  text: A reminder of the costs, one for each player.
  image:
    src: /images/games/catan/pieces/player-aid.svg
    alt: A building costs card

- id: box-old-harbors
  after: box-frame
  name: Harbor pieces
  count: 9
  text: Loose pieces that can be dealt on to the frame.
  image:
    src: /images/games/catan/pieces/port.svg
    alt: A harbor

- id: box-old-five-colours
  replaces: box-five-colours
  count: 2
  text: Green and brown, each with 5 settlements, 4 cities, 15 roads and a building costs card.
  image:
    src: /images/games/catan/scenes/player-pieces.svg
    alt: One player's settlements, cities and roads

- id: box-old-ck-charts
  replaces: box-ck-boards
  name: Flip charts
  count: 4
  text: They track your city improvements (unconfirmed).
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: box-old-ck-defender
  replaces: box-ck-tokens
  name: Defender of Catan cards
  count: 6
  text: Each is worth 1 victory point, for beating the barbarians.

- removes: [box-ck-aids]
