- id: box-tiles
  name: Tiles
  count: 100
  text: 20 each of blue, yellow, red, black and white. Some call the white ones light blue or teal.
  image:
    src: /images/games/azul/pieces/tiles.svg
    alt: Blue, yellow, red, black and white tiles.
  keywords: [how many of each colour]

- id: box-factories
  name: Factory displays
  count: 9
  text: Round mats, each for 4 tiles.
  image:
    src: /images/games/azul/pieces/factory.svg
    alt: A round factory holding four tiles.

- id: box-boards
  name: Player boards
  count: 4
  text: A coloured wall on one side, and a grey wall on the other.
  image:
    src: /images/games/azul/pieces/board.svg
    alt: A player board with its coloured wall.

- id: box-scoring-markers
  name: Scoring markers
  count: 4
  text: One for each board's score track.
  image:
    src: /images/games/azul/pieces/scoring-markers.svg
    alt: Four small scoring markers.

- id: box-marker
  name: Starting player marker
  count: 1
  text: It begins each round in the centre.
  image:
    src: /images/games/azul/pieces/marker.svg
    alt: A square marker with the number 1.

- id: box-bag
  name: Bag
  count: 1
  text: For drawing tiles at random.
  image:
    src: /images/games/azul/pieces/bag.svg
    alt: A blue drawstring bag.
