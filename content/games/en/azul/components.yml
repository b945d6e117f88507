- id: box-tiles
  name: Tiles
  count: 100
  text: 20 each of blue, yellow, red, black and white. Some call the white ones light blue or teal.

- id: box-factories
  name: Factory displays
  count: 9
  text: Round mats, each for 4 tiles.

- id: box-boards
  name: Player boards
  count: 4
  text: A coloured wall on one side, and a grey wall on the other.

- id: box-scoring-markers
  name: Scoring markers
  count: 4
  text: One for each board's score track.

- id: box-marker
  name: Starting player marker
  count: 1
  text: It begins each round in the centre.

- id: box-bag
  name: Bag
  count: 1
  text: For drawing tiles at random.
