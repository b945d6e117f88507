- id: box-board
  name: Board
  count: 1
  text: 48 cities, 12 in each of 4 colours.
  image:
    src: /images/games/pandemic/pieces/board.svg
    alt: A world map with linked cities in four colours.

- id: box-roles
  name: Role cards
  count: 7
  text: One for each specialist.
  image:
    src: /images/games/pandemic/pieces/roles.svg
    alt: Three role cards.

- id: box-pawns
  name: Pawns
  count: 7
  text: One in each role's colour.
  image:
    src: /images/games/pandemic/pieces/pawns.svg
    alt: Seven pawns of different colours.

- id: box-player-cards
  name: Player cards
  count: 59
  text: >-
    48 city cards, 6 epidemics and 5 events: Airlift, Forecast, Government Grant, One Quiet Night and Resilient
    Population.
  image:
    src: /images/games/pandemic/pieces/player-cards.svg
    alt: A city card, an epidemic and an event.

- id: box-infection-cards
  name: Infection cards
  count: 48
  text: One for each city.
  image:
    src: /images/games/pandemic/pieces/infection-cards.svg
    alt: Two infection cards, one face up.

- id: box-cubes
  name: Disease cubes
  count: 96
  text: 24 each in blue, yellow, black and red.
  image:
    src: /images/games/pandemic/pieces/cubes.svg
    alt: Blue, yellow, black and red cubes.

- id: box-stations
  name: Research stations
  count: 6
  text: If your box has a spare, leave it out.
  image:
    src: /images/games/pandemic/pieces/stations.svg
    alt: Two small white buildings.

- id: box-cure-markers
  name: Cure markers
  count: 4
  text: One for each disease. Flip it when that disease is eradicated.
  image:
    src: /images/games/pandemic/pieces/cures.svg
    alt: Four flasks, one for each disease.

- id: box-markers
  name: Track markers
  count: 2
  text: One for the infection rate and one for outbreaks.
  image:
    src: /images/games/pandemic/pieces/markers.svg
    alt: The infection rate marker and the outbreak marker.

- id: box-reference
  name: Reference cards
  count: 4
  text: One for each player.
  image:
    src: /images/games/pandemic/pieces/reference.svg
    alt: Two cards with lines of text.
