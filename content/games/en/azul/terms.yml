- id: term-factory
  topic: The table
  name: factory
  aliases: [factory display, disc, disk, circle, coaster, plate, mat, tray, saucer, cardboard circle]
  text: A round display that is dealt 4 tiles each round.
  image:
    src: /images/games/azul/pieces/factory.svg
    alt: A round factory holding four tiles.
  see: [pick-factory]

- id: term-centre
  topic: The table
  name: centre
  aliases: [center, middle, pool, middle of the table]
  text: The space inside the ring of factories, where the tiles that are left behind gather.
  image:
    src: /images/games/azul/pieces/centre.svg
    alt: Loose tiles and the marker inside a ring of factories.
  see: [pick-centre]

- id: term-marker
  topic: The table
  name: starting player marker
  aliases: [first player token, first player marker, 1 tile, number one tile, start token, first player tile, starting tile, minus one tile]
  text: >-
    It goes to the first player to pick from the centre. It takes a floor space, and its holder starts the next
    round.
  image:
    src: /images/games/azul/pieces/marker.svg
    alt: A square marker with the number 1.
  see: [pick-centre]

- id: term-lid
  topic: The table
  name: lid
  aliases: [box lid, discard pile, discards, box]
  text: The box lid, where used tiles wait until the bag is empty.
  image:
    src: /images/games/azul/pieces/lid.svg
    alt: Used tiles lie in the box lid.
  see: [bag-empty]

- id: term-pattern-line
  topic: Your board
  name: pattern line
  aliases: [staging row, left side, staircase, pyramid, holding row, preparation row, stairs, triangle]
  text: One of the five lines, of 1 to 5 spaces, in which you collect tiles.
  image:
    alt: Five lines of one to five spaces, two of them partly filled.
    board:
      grid: square
      rows:
        - ., ., ., ., empty
        - ., ., ., empty, red
        - ., ., yellow, yellow, yellow
        - ., empty, empty, empty, empty
        - empty, empty, empty, empty, empty
  see: [pattern-lines]

- id: term-wall
  topic: Your board
  name: wall
  aliases: [grid, mosaic, right side, palace wall]
  text: The grid of 5 by 5 spaces where tiles score and stay.
  image:
    alt: >-
      The five by five wall. The top row is blue, yellow, red, black, white, and each lower row shifts one space
      right.
    board:
      grid: square
      rows:
        - blue, yellow, red, black, white
        - white, blue, yellow, red, black
        - black, white, blue, yellow, red
        - red, black, white, blue, yellow
        - yellow, red, black, white, blue
  see: [wall-tiling]

- id: term-floor-line
  topic: Your board
  name: floor line
  aliases: [floor, penalty row, negative row, minus row, broken tiles, overflow, bottom row, penalty line, dropped tiles]
  text: The 7 spaces for tiles that you can't or won't use. Each filled space costs points.
  image:
    alt: Seven spaces that cost 1, 1, 2, 2, 2, 3 and 3.
    board:
      grid: square
      rows:
        - empty -1, empty -1, empty -2, empty -2, empty -2, empty -3, empty -3
  see: [floor-line]

- id: term-run
  topic: Your board
  name: run
  aliases: [chain, linked tiles, adjacent tiles]
  text: An unbroken line of wall tiles, across or up and down.
  see: [tile-score]

- id: term-drafting
  topic: A round
  name: drafting
  aliases: [factory offer, picking, taking tiles]
  text: The first part of a round, when you take turns picking tiles.
  see: [drafting]

- id: term-wall-tiling
  topic: A round
  name: wall-tiling
  aliases: [scoring phase, tiling phase, end of round]
  text: The second part of a round, when full lines send a tile to the wall.
  see: [wall-tiling]
