- id: box-board
  name: Board
  count: 1
  text: A map of North America, with the score track round its edge.
  image:
    src: /images/games/ticket-to-ride/pieces/board.svg
    alt: A map with coloured routes, inside a score track.

- id: box-trains
  name: Trains
  count: 240
  text: 45 each in blue, red, green, yellow and black, which makes 225, plus spares.
  image:
    src: /images/games/ticket-to-ride/pieces/trains.svg
    alt: Trains in five colours.

- id: box-markers
  name: Score markers
  count: 5
  text: One in each player's colour.
  image:
    src: /images/games/ticket-to-ride/pieces/markers.svg
    alt: Five round score markers.

- id: box-train-cards
  name: Train cards
  count: 110
  text: 12 each of purple (pink), blue, orange, white, green, yellow, black and red, plus 14 locomotives.
  image:
    src: /images/games/ticket-to-ride/pieces/train-cards.svg
    alt: A fan of purple, orange and green train cards and a locomotive.

- id: box-tickets
  name: Destination tickets
  count: 30
  text: Each names two cities and a value.
  image:
    src: /images/games/ticket-to-ride/pieces/tickets.svg
    alt: Two tickets, each showing two cities and a value.

- id: box-longest
  name: Longest Continuous Path card
  count: 1
  text: The 10-point bonus card.
  image:
    src: /images/games/ticket-to-ride/pieces/longest-path.svg
    alt: A bonus card with a long red line and the number 10.

- id: box-summary
  name: Summary card
  count: 1
  text: A reminder to keep by the board.
  image:
    src: /images/games/ticket-to-ride/pieces/summary.svg
    alt: A card with lines of text.
