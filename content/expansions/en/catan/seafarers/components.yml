- id: box-sea-hexes
  name: Seafarers hexes
  count: 30
  text: 19 sea, 2 gold fields, 2 deserts, 2 hills, 2 mountains, 1 forest, 1 pasture and 1 fields.
  image:
    src: /images/games/catan/pieces/sea-hex.svg
    alt: A sea hex

- id: box-sea-frame
  name: Extra frame pieces
  count: 6
  text: They enlarge the base game's frame.
  image:
    src: /images/games/catan/pieces/sea-frame.svg
    alt: A piece of the sea frame

- id: box-sea-discs
  name: Extra number discs
  count: 10
  text: One of each number.
  image:
    src: /images/games/catan/pieces/number-discs.svg
    alt: Number discs

- id: box-sea-ports
  name: Port tokens
  count: 10
  text: Five 3:1 and five 2:1.
  image:
    src: /images/games/catan/pieces/port-tokens.svg
    alt: Port tokens

- id: box-sea-ships
  name: Ships
  count: 60
  text: 15 in each of four colours.
  image:
    src: /images/games/catan/pieces/ship.svg
    alt: A ship

- id: box-sea-pirate
  name: Pirate
  count: 1
  text: Used in every scenario but The Wonders of Catan.
  image:
    src: /images/games/catan/pieces/pirate.svg
    alt: The pirate ship

- id: box-sea-vp-tokens
  name: VP tokens
  count: 32
  text: For the points that scenarios award.
  image:
    src: /images/games/catan/pieces/vp-token.svg
    alt: A victory point token

- id: box-sea-cloth
  name: Cloth tokens
  count: 50
  text: For Cloth for Catan only.
  image:
    src: /images/games/catan/pieces/cloth-token.svg
    alt: A cloth token

- id: box-sea-lairs
  name: Pirate lair tokens
  count: 12
  text: For The Pirate Islands only, with the 4 beachhead markers.
  image:
    src: /images/games/catan/pieces/lair-token.svg
    alt: A pirate lair token

- id: box-sea-wonders
  name: Wonder tiles
  count: 5
  text: For The Wonders of Catan only.
  image:
    src: /images/games/catan/pieces/wonder-tile.svg
    alt: A wonder tile

- id: box-sea-markers
  name: Markers for the wonders
  count: 15
  text: 4 wonder markers, 5 Great Wall markers, 2 Great Bridge markers and 4 marked X.
  image:
    src: /images/games/catan/pieces/markers.svg
    alt: Markers

- id: box-sea-aids
  name: Seafarers player aids
  count: 4
  text: One for each player.
  image:
    src: /images/games/catan/pieces/player-aid.svg
    alt: A player aid

- id: box-sea-five-six
  when: { with: [five-six-players] }
  name: Seafarers 5–6 player extension
  count: 1
  text: >-
    A separate box: 7 sea hexes, 2 gold fields, 1 desert, 2 frame pieces, 30 ships, a 2:1 wool port, 16 VP tokens, 20
    cloth, 6 lair tokens, and 2 wonder tiles with markers.
