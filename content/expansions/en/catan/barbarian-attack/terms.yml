- id: term-attack-dev-card
  replaces: term-dev-card
  text: A card bought unseen for 1 wool, 1 wheat and 1 ore, and played at once.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: A face-down deck of development cards
  see: [dev-buy]

- id: term-attack-barbarian
  topic: Barbarian Attack
  name: barbarian
  aliases: [raider, invader]
  text: A figure that lands on a coastal hex. Three conquer it.
  image:
    src: /images/games/catan/pieces/barbarian.svg
    alt: A barbarian
  see: [attack-raid]

- id: term-attack-knight
  topic: Barbarian Attack
  name: knight
  aliases: [rider, horseman, soldier]
  text: One of your 6 figures that move along edges and capture barbarians.
  image:
    src: /images/games/catan/pieces/knight.svg
    alt: A knight
  see: [attack-move]

- id: term-attack-castle
  topic: Barbarian Attack
  name: castle
  aliases: [fortress, keep]
  text: The coastal hex where a Knighthood card puts your knight. It produces nothing.
  image:
    src: /images/games/catan/pieces/castle.svg
    alt: The castle hex
  see: [attack-knighthood]

- id: term-attack-prisoner
  topic: Barbarian Attack
  name: prisoner
  aliases: [captive, captured barbarian]
  text: A barbarian that you have captured. Two are worth 1 point.
  see: [attack-points]

- id: term-attack-raid
  topic: Barbarian Attack
  name: raid
  aliases: [landing, invasion]
  text: The three rolls that bring barbarians after a settlement or city is built.
  see: [attack-raid]
