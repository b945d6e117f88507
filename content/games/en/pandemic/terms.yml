- id: term-cube
  topic: Diseases
  name: cube
  aliases: [disease cube, virus, block, infection cube]
  text: >-
    One unit of disease in a city: blue, yellow, black or red.
  image:
    src: /images/games/pandemic/pieces/cubes.svg
    alt: Blue, yellow, black and red cubes.
  see: [cube-limit]

- id: term-outbreak
  topic: Diseases
  name: outbreak
  aliases: [overflow, spill over, fourth cube, explosion, explode]
  text: >-
    What happens in place of a fourth cube of one colour: the disease spreads to every linked city.
  see: [outbreak]

- id: term-chain
  topic: Diseases
  name: chain reaction
  aliases: [cascade, chain outbreak, domino]
  text: One outbreak setting off another in a linked city.
  see: [chain-reaction]

- id: term-rate
  topic: Diseases
  name: infection rate
  aliases: [infection track, infection level]
  text: The number of infection cards that you reveal each turn.
  image:
    src: /images/games/pandemic/steps/rate.svg
    alt: A track that reads 2, 2, 2, 3, 3, 4, 4.
  see: [infection-rate]

- id: term-cured
  topic: Diseases
  name: cured
  aliases: [vaccine, antidote, vial]
  text: Its cure has been discovered. The disease still spreads, but is quicker to treat.
  image:
    src: /images/games/pandemic/pieces/cured.svg
    alt: The red cure, with two red cubes still beside it.
  see: [cured]

- id: term-eradicated
  topic: Diseases
  name: eradicated
  aliases: [wiped out, eliminated, extinct]
  text: Cured, with no cubes on the board. The disease never returns.
  image:
    src: /images/games/pandemic/pieces/eradicated.svg
    alt: The red cure, beside the empty outline of a cube.
  see: [eradicated]

- id: term-player-card
  topic: Cards
  name: player card
  aliases: [player deck, draw pile]
  text: A city, event or epidemic card. You draw 2 each turn.
  image:
    src: /images/games/pandemic/pieces/player-cards.svg
    alt: A city card, an epidemic and an event.
  see: [draw-cards]

- id: term-city-card
  topic: Cards
  name: city card
  aliases: [location card]
  text: A player card naming a city, spent on flights, stations and cures.
  image:
    src: /images/games/pandemic/pieces/city-card.svg
    alt: A red city card.
  see: [discover-cure]

- id: term-infection-card
  topic: Cards
  name: infection card
  aliases: [infection deck, disease card]
  text: A card from the other deck, naming a city that gains cubes.
  image:
    src: /images/games/pandemic/pieces/infection-cards.svg
    alt: Two infection cards, one face up.
  see: [infect-cities]

- id: term-epidemic
  topic: Cards
  name: epidemic
  aliases: [epidemic card, pandemic card]
  text: >-
    A player card that advances the infection rate, strikes a new city and puts the infection discards back on
    top.
  image:
    src: /images/games/pandemic/pieces/epidemic.svg
    alt: A green card showing a germ.
  see: [epidemic]

- id: term-event
  topic: Cards
  name: event
  aliases: [special event, special card, bonus card]
  text: A player card with a one-off effect that costs no action.
  image:
    src: /images/games/pandemic/pieces/event.svg
    alt: A card showing a lightning bolt.
  see: [event-timing]

- id: term-station
  topic: The team
  name: research station
  aliases: [lab, laboratory, research centre, research center, base, house, CDC]
  text: A building where you can discover cures and take shuttle flights.
  image:
    src: /images/games/pandemic/pieces/stations.svg
    alt: Two small white buildings.
  see: [build-station]

- id: term-role
  topic: The team
  name: role
  aliases: [character, class, special ability, power, job]
  text: Your specialist, with an ability that bends the usual rules.
  image:
    src: /images/games/pandemic/pieces/roles.svg
    alt: Three role cards.
  see: [roles-dealt]

- id: term-linked
  topic: The team
  name: linked city
  aliases: [adjacent city, neighbour, neighbor, connected city]
  text: A city joined to another by a white line.
  see: [move-drive]
