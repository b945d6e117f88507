- id: box-board
  name: Board
  count: 1
  text: 48 cities, 12 in each of 4 colours.

- id: box-roles
  name: Role cards
  count: 7
  text: One for each specialist.

- id: box-pawns
  name: Pawns
  count: 7
  text: One in each role's colour.

- id: box-player-cards
  name: Player cards
  count: 59
  text: >-
    48 city cards, 6 epidemics and 5 events: Airlift, Forecast, Government Grant, One Quiet Night and Resilient
    Population.

- id: box-infection-cards
  name: Infection cards
  count: 48
  text: One for each city.

- id: box-cubes
  name: Disease cubes
  count: 96
  text: 24 each in blue, yellow, black and red.

- id: box-stations
  name: Research stations
  count: 6
  text: If your box has a spare, leave it out.

- id: box-cure-markers
  name: Cure markers
  count: 4
  text: One for each disease. Flip it when that disease is eradicated.

- id: box-markers
  name: Track markers
  count: 2
  text: One for the infection rate and one for outbreaks.

- id: box-reference
  name: Reference cards
  count: 4
  text: One for each player.
