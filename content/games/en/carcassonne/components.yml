- id: box-tiles
  name: Land tiles
  count: 72
  text: One of them is the start tile, with a dark back.
  image:
    src: /images/games/carcassonne/pieces/tiles.svg
    alt: Three land tiles, showing roads, a city wall and a monastery.

- id: box-meeples
  name: Meeples
  count: 40
  text: 8 in each of 5 colours.
  image:
    src: /images/games/carcassonne/pieces/meeples.svg
    alt: Meeples in five colours.

- id: box-scoreboard
  name: Scoreboard
  count: 1
  text: A track of 50 spaces.
  image:
    src: /images/games/carcassonne/pieces/scoreboard.svg
    alt: A winding score track with two meeples on it.

- id: box-river
  name: River tiles
  count: 12
  text: In boxes since 2014, making 84 tiles in all. Used only with the River.
  image:
    src: /images/games/carcassonne/pieces/river-tiles.svg
    alt: "Two river tiles: the source and a bend."

- id: box-abbots
  name: Abbots
  count: 5
  text: In boxes since 2014. Used only with the Abbot.
  image:
    src: /images/games/carcassonne/pieces/abbots.svg
    alt: Five abbots in tall hats.
