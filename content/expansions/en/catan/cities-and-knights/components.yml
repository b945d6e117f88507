- removes: [box-dev-cards, box-largest-army]

- id: box-ck-commodities
  name: Commodity cards
  count: 36
  text: 12 each of paper, cloth and coin.
  image:
    src: /images/games/catan/pieces/commodity-cards.svg
    alt: Paper, cloth and coin cards

- id: box-ck-progress
  name: Progress cards
  count: 54
  text: 18 each of science, trade and politics.
  image:
    src: /images/games/catan/pieces/progress-cards.svg
    alt: Progress cards from the three decks

- id: box-ck-knights
  name: Knights
  count: 24
  text: 2 basic, 2 strong and 2 mighty in each of four colours.
  image:
    src: /images/games/catan/pieces/knight.svg
    alt: A knight

- id: box-ck-walls
  name: City walls
  count: 12
  text: 3 in each of four colours.
  image:
    src: /images/games/catan/pieces/city-wall.svg
    alt: A city wall

- id: box-ck-boards
  name: Improvement boards
  count: 4
  text: With 12 cubes, one for each track.
  image:
    src: /images/games/catan/pieces/improvement-board.svg
    alt: An improvement board with its three tracks

- id: box-ck-metropolises
  name: Metropolis pieces
  count: 3
  text: One for each track.
  image:
    src: /images/games/catan/pieces/metropolis.svg
    alt: A metropolis

- id: box-ck-tokens
  name: Defender tokens
  count: 6
  text: Victory point tokens for beating the barbarians.
  image:
    src: /images/games/catan/pieces/vp-token.svg
    alt: A victory point token

- id: box-ck-event-die
  name: Event die
  count: 1
  text: Three ships, and one face each for science, trade and politics.
  image:
    src: /images/games/catan/pieces/event-die.svg
    alt: The event die

- id: box-ck-ship
  name: Barbarian ship
  count: 1
  text: It counts down to the next attack.
  image:
    src: /images/games/catan/pieces/barbarian-ship.svg
    alt: The barbarian ship

- id: box-ck-track
  name: Barbarian track
  count: 1
  text: A frame piece, used in place of the base game's piece 1-2.
  image:
    src: /images/games/catan/pieces/barbarian-track.svg
    alt: The barbarian track

- id: box-ck-merchant
  name: Merchant
  count: 1
  text: It enters play with the first Merchant card.
  image:
    src: /images/games/catan/pieces/merchant.svg
    alt: The merchant

- id: box-ck-aids
  name: Cities & Knights player aids
  count: 4
  text: With the new costs. The box also has 2 card trays.
  image:
    src: /images/games/catan/pieces/player-aid.svg
    alt: A player aid
