- id: term-sea-ship
  topic: Seafarers
  name: ship
  aliases: [boat, sailboat, vessel]
  text: >-
    A piece built on an edge at sea or on the coast, for 1 wood and 1 wool. It leads you to new spots, as a road does.
  image:
    src: /images/games/catan/pieces/ship.svg
    alt: A ship
  see: [sea-ship-build]

- id: term-sea-open-end
  topic: Seafarers
  name: open end
  aliases: [open shipping route, open line, open route]
  text: An end of a ship that touches no other ship or building of yours. A ship needs one to move.
  see: [sea-open-end]

- id: term-sea-closed-line
  topic: Seafarers
  name: closed line
  aliases: [closed shipping route, closed route, shipping lane]
  text: A line of ships that links two of your buildings. Its ships never move.
  see: [sea-closed-line]

- id: term-sea-gold
  topic: Seafarers
  name: gold field
  aliases: [gold river, gold hex, gold mine]
  text: A land hex that pays resources of your choice.
  image:
    src: /images/games/catan/pieces/gold-field.svg
    alt: A gold field
  see: [sea-gold]

- id: term-sea-pirate
  topic: Seafarers
  name: pirate
  aliases: [pirate ship, black ship, sea robber]
  text: >-
    The ship that belongs to nobody. It steals from the owners of ships, and stops ships being built or moved beside
    it.
  image:
    src: /images/games/catan/pieces/pirate.svg
    alt: The pirate ship
  see: [sea-pirate-move]

- id: term-sea-hex
  topic: Seafarers
  name: sea hex
  aliases: [water, ocean, water tile]
  text: A hex of open water. It produces nothing, and ships go on its edges.
  image:
    src: /images/games/catan/pieces/sea-hex.svg
    alt: A sea hex
  see: [sea-ship-build]

- id: term-sea-vp-token
  topic: Seafarers
  name: VP token
  aliases: [Catan chit, victory point token, bonus token]
  text: A token that records a victory point earned by a special rule.
  image:
    src: /images/games/catan/pieces/vp-token.svg
    alt: A victory point token
