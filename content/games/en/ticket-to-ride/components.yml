- id: box-board
  name: Board
  count: 1
  text: A map of North America, with the score track round its edge.

- id: box-trains
  name: Trains
  count: 240
  text: 45 each in blue, red, green, yellow and black, which makes 225, plus spares.

- id: box-markers
  name: Score markers
  count: 5
  text: One in each player's colour.

- id: box-train-cards
  name: Train cards
  count: 110
  text: 12 each of purple (pink), blue, orange, white, green, yellow, black and red, plus 14 locomotives.

- id: box-tickets
  name: Destination tickets
  count: 30
  text: Each names two cities and a value.

- id: box-longest
  name: Longest Continuous Path card
  count: 1
  text: The 10-point bonus card.

- id: box-summary
  name: Summary card
  count: 1
  text: A reminder to keep by the board.
