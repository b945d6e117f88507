- id: box-hexes
  name: Terrain hexes
  count: 19
  text: 4 forest, 4 pasture, 4 fields, 3 hills, 3 mountains and 1 desert.
  image:
    src: /images/games/catan/pieces/terrain-hexes.svg
    alt: Terrain hexes

- id: box-frame
  name: Sea frame pieces
  count: 6
  text: "Printed with 9 ports: four 3:1, and one 2:1 for each resource."
  image:
    src: /images/games/catan/pieces/sea-frame.svg
    alt: A piece of the sea frame

- id: box-discs
  name: Number discs
  count: 18
  text: One 2, one 12 and two each of 3 to 6 and 8 to 11, lettered A to R on the back.
  image:
    src: /images/games/catan/pieces/number-discs.svg
    alt: Number discs

- id: box-resource-cards
  name: Resource cards
  count: 95
  text: 19 each of wood, brick, wool, wheat and ore.
  image:
    src: /images/games/catan/pieces/resource-cards.svg
    alt: Resource cards

- id: box-dev-cards
  name: Development cards
  count: 25
  text: 14 Knights, 5 Victory Point cards and 2 each of Road Building, Invention and Monopoly.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: Development cards
  see: [dev-buy]

- id: box-longest-route
  name: Longest Route tile
  count: 1
  text: Worth 2 victory points.
  image:
    src: /images/games/catan/pieces/longest-route.svg
    alt: The Longest Route tile
  see: [longest-route]

- id: box-largest-army
  name: Largest Army tile
  count: 1
  text: Worth 2 victory points.
  image:
    src: /images/games/catan/pieces/largest-army.svg
    alt: The Largest Army tile
  see: [largest-army]

- id: box-settlements
  name: Settlements
  count: 20
  text: 5 in each of four colours.
  image:
    src: /images/games/catan/pieces/settlement.svg
    alt: A settlement

- id: box-cities
  name: Cities
  count: 16
  text: 4 in each of four colours.
  image:
    src: /images/games/catan/pieces/city.svg
    alt: A city

- id: box-roads
  name: Roads
  count: 60
  text: 15 in each of four colours.
  image:
    src: /images/games/catan/pieces/road.svg
    alt: A road

- id: box-robber
  name: Robber
  count: 1
  text: It belongs to nobody.
  image:
    src: /images/games/catan/pieces/robber.svg
    alt: The robber
  see: [robber-block]

- id: box-dice
  name: Dice
  count: 2
  text: Rolled together and added up.
  image:
    src: /images/games/catan/pieces/dice.svg
    alt: Two dice
  see: [dice-roll]

- id: box-player-aids
  name: Player aids
  count: 4
  text: A reminder of the building costs.
  image:
    src: /images/games/catan/pieces/player-aid.svg
    alt: A player aid

- id: box-trays
  name: Card trays
  count: 2
  text: They hold the supply.
  image:
    src: /images/games/catan/pieces/card-trays.svg
    alt: Card trays
