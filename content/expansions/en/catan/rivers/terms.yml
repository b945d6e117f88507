- id: term-rivers-bridge
  topic: Rivers
  name: bridge
  aliases: [river crossing]
  text: A piece for a river crossing. It counts as a road and pays 3 gold.
  image:
    src: /images/games/catan/pieces/bridge.svg
    alt: A bridge
  see: [rivers-bridge]

- id: term-rivers-swamp
  topic: Rivers
  name: swamp
  aliases: [marsh, bog, swampland]
  text: The barren hex at the end of a river.
  see: [rivers-swamp]

- id: term-rivers-wealthiest
  topic: Rivers
  name: Wealthiest Catanian
  aliases: [wealthiest settler, richest]
  text: A tile worth 1 point, for the one player with the most gold.
  see: [rivers-wealthiest]

- id: term-rivers-poor
  topic: Rivers
  name: Poor Catanian
  aliases: [poor settler, poorest]
  text: A tile worth −2 points, for everyone tied for the least gold.
  see: [rivers-poor]
