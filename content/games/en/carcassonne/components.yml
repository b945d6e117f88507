- id: box-tiles
  name: Land tiles
  count: 72
  text: One of them is the start tile, with a dark back.

- id: box-meeples
  name: Meeples
  count: 40
  text: 8 in each of 5 colours.

- id: box-scoreboard
  name: Scoreboard
  count: 1
  text: A track of 50 spaces.

- id: box-river
  name: River tiles
  count: 12
  text: In boxes since 2014, making 84 tiles in all. Used only with the River.

- id: box-abbots
  name: Abbots
  count: 5
  text: In boxes since 2014. Used only with the Abbot.
