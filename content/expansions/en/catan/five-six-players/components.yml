- id: box-five-base-discs
  amends: box-discs
  when: { without: [seafarers] }
  text: They stay in the box with five or six players.

- id: box-five-hexes
  name: Extra terrain hexes
  count: 11
  text: 2 of each producing terrain, and 1 desert.
  image:
    src: /images/games/catan/pieces/terrain-hexes.svg
    alt: Terrain hexes

- id: box-five-frame
  name: Small frame pieces
  count: 4
  text: One has a 3:1 port, and one a 2:1 wool port.
  image:
    src: /images/games/catan/pieces/sea-frame.svg
    alt: A piece of the sea frame

- id: box-five-discs
  name: Number discs for five or six
  count: 28
  text: Lettered A to Y, Za, Zb and Zc.
  image:
    src: /images/games/catan/pieces/number-discs.svg
    alt: Number discs

- id: box-five-resources
  name: Extra resource cards
  count: 25
  text: 5 of each resource.
  image:
    src: /images/games/catan/pieces/resource-cards.svg
    alt: Resource cards

- id: box-five-dev-cards
  when: { without: [cities-and-knights] }
  name: Extra development cards
  count: 9
  text: 6 Knights, and 1 each of Road Building, Invention and Monopoly.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: Development cards
  see: [dev-buy]

- id: box-five-colours
  name: Sets of player pieces
  count: 2
  text: Green and purple, each with 5 settlements, 4 cities, 15 roads and a player aid.
  image:
    src: /images/games/catan/scenes/player-pieces.svg
    alt: One player's settlements, cities and roads

- id: box-five-markers
  when: { without: [fifth-edition] }
  name: Turn markers
  count: 2
  text: One for player 1 and one for player 2.
  image:
    src: /images/games/catan/pieces/turn-markers.svg
    alt: The player 1 and player 2 markers

- id: box-five-ck
  when: { with: [cities-and-knights] }
  name: Cities & Knights 5–6 player extension
  count: 1
  text: >-
    A separate box: 18 commodity cards, 2 more defender awards, and the knights, walls and improvement tracks for two
    more colours.
  image:
    src: /images/games/catan/pieces/knight.svg
    alt: A knight
