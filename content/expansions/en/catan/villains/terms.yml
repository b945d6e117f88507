- id: term-vil-robber
  replaces: term-robber
  text: >-
    In Villains, the grey figure that steals a card and makes its neighbours need 1 more point. It does not stop
    production.
  image:
    src: /images/games/catan/pieces/robber.svg
    alt: The robber
  see: [robber-block]

- id: term-vil-villain
  topic: Villains
  name: villain
  aliases: [baddie]
  text: In the Villains fan variant, any of the hostile pieces.
  see: [vil-pieces]

- id: term-vil-privateer
  topic: Villains
  name: Privateer
  aliases: [large black ship, pirate]
  text: In Villains, the large black ship that steals and freezes boats.
  see: [vil-privateer]

- id: term-vil-black-ship
  topic: Villains
  name: Black Pirate Ship
  aliases: [medium black ship]
  text: In Villains, the ship that takes a toll in gold and spoils fishing.
  see: [vil-black-ship]

- id: term-vil-runner
  topic: Villains
  name: Blockade Runner
  aliases: [small black ship]
  text: In Villains, one of two small ships that each close a sea or coast edge.
  see: [vil-runners]

- id: term-vil-cart
  topic: Villains
  name: Donkey Cart
  aliases: [black cart]
  text: In Villains, one of two carts that each close an edge and can carry troops.
  see: [vil-carts]

- id: term-vil-storm
  topic: Villains
  name: Storm
  aliases: [hurricane, storm tile]
  text: In Villains, the tile that covers a hex, stops it producing and damages roads and ships.
  see: [vil-storm]
