- id: term-wagons-knight
  replaces: term-knight-card
  text: A development card that moves a barbarian, with no discards.
  image:
    src: /images/games/catan/pieces/knight-card.svg
    alt: A Knight card
  see: [knight-card]

- id: term-wagons-wagon
  topic: Wagons
  name: wagon
  aliases: [baggage train, cart]
  text: Your piece that travels between intersections, carrying one load.
  image:
    src: /images/games/catan/pieces/wagon.svg
    alt: A wagon
  see: [wagons-move]

- id: term-wagons-load
  topic: Wagons
  name: load
  aliases: [cargo, goods, commodity token, marble, glass, tools]
  text: A token of marble, glass, sand or tools. Delivered, it is worth 1 point.
  image:
    src: /images/games/catan/pieces/cargo-tokens.svg
    alt: Load tokens for marble, glass, sand and tools
  see: [wagons-deliver]

- id: term-wagons-site
  topic: Wagons
  name: site
  aliases: [trade hex, castle, quarry, glassworks, plaza]
  text: The castle, quarry or glassworks, where loads are delivered and drawn.
  image:
    src: /images/games/catan/pieces/castle.svg
    alt: The castle
  see: [wagons-sites]

- id: term-wagons-points
  topic: Wagons
  name: movement point
  aliases: [MP, move, speed]
  text: What your wagon spends to cross an edge.
  see: [wagons-move]

- id: term-wagons-barbarian
  topic: Wagons
  name: barbarian
  aliases: [raider, bandit]
  text: One of three figures on edges that slow wagons down.
  image:
    src: /images/games/catan/pieces/barbarian.svg
    alt: A barbarian
  see: [wagons-barbarians]

- id: term-wagons-swift
  topic: Wagons
  name: Swift Journey
  aliases: [extra move]
  text: A development card that gives your wagon a second move.
  see: [wagons-swift]
