- id: term-meeple
  topic: Pieces
  name: meeple
  aliases: [follower, man, little guy, figure, pawn, worker, person]
  text: One of your figures. You place it on a feature to claim the points.
  image:
    src: /images/games/carcassonne/pieces/meeple.svg
    alt: A red meeple.
  see: [meeple-placement]

- id: term-start-tile
  topic: Pieces
  name: start tile
  aliases: [starting tile, first tile, dark tile]
  text: The land tile with a dark back, from which the map normally grows.
  image:
    src: /images/games/carcassonne/pieces/start-tile.svg
    alt: The start tile, with its dark back behind it.
  see: [start-tile]

- id: term-highwayman
  topic: Pieces
  name: highwayman
  aliases: [thief, robber, bandit]
  text: A meeple on a road.
  image:
    alt: A blue meeple on a road.
    board:
      grid: square
      rows:
        - road w e
      pieces:
        - { shape: meeple, colour: blue, at: a1 }
  see: [meeple-placement]

- id: term-knight
  topic: Pieces
  name: knight
  aliases: [soldier]
  text: A meeple in a city.
  image:
    alt: A red meeple in a city.
    board:
      grid: square
      rows:
        - city n e w
      pieces:
        - { shape: meeple, colour: red, at: a1 n }
  see: [meeple-placement]

- id: term-monk
  topic: Pieces
  name: monk
  aliases: [priest, friar]
  text: A meeple in a monastery.
  image:
    alt: A yellow meeple at a monastery.
    board:
      grid: square
      rows:
        - chapel road s
      pieces:
        - { shape: meeple, colour: yellow, at: a1 }
  see: [meeple-placement]

- id: term-farmer
  topic: Pieces
  name: farmer
  aliases: [peasant, lying meeple]
  text: A meeple in a field. It lies flat and stays until the end.
  image:
    alt: A red meeple lies in the grass beside a city wall.
    board:
      grid: square
      rows:
        - city n
      pieces:
        - { shape: lying-meeple, colour: red, at: a1 s }
  see: [farmer-stays]

- id: term-feature
  topic: The map
  name: feature
  aliases: [structure, project]
  text: A part of the map that can be claimed, such as a road, city, monastery or field.
  see: [meeple-placement]

- id: term-road
  topic: The map
  name: road
  aliases: [path, street, lane, track]
  text: A track across the tiles. It is finished when both ends stop or it loops.
  image:
    alt: A blue meeple on a road.
    board:
      grid: square
      rows:
        - road w e
      pieces:
        - { shape: meeple, colour: blue, at: a1 }
  see: [road-finished]

- id: term-junction
  topic: The map
  name: junction
  aliases: [crossroads, intersection, crossing, T-junction, fork]
  text: A place where roads meet. It ends every one of them.
  image:
    alt: Three roads meet at a village.
    board:
      grid: square
      rows:
        - road e s w
  see: [road-finished]

- id: term-city
  topic: The map
  name: city
  aliases: [castle, town, fort, fortress]
  text: A walled area. It is finished when the wall is complete and there are no holes.
  image:
    alt: A walled city across two tiles.
    board:
      grid: square
      rows:
        - city e, city w
  see: [city-finished]

- id: term-coat-of-arms
  topic: The map
  name: coat of arms
  aliases: [shield, pennant, banner, crest, flag, emblem]
  text: The shield drawn in some sections of city. It adds to that city's points.
  image:
    alt: A section of city with a shield.
    board:
      grid: square
      rows:
        - city n e w shield
  see: [city-score]

- id: term-monastery
  topic: The map
  name: monastery
  aliases: [cloister, church, abbey, chapel, temple]
  text: A building in the middle of a tile, finished when 8 tiles surround it.
  image:
    alt: A monastery in a field.
    board:
      grid: square
      rows:
        - chapel
  see: [monastery-score]

- id: term-field
  topic: The map
  name: field
  aliases: [farm, meadow, grass, pasture, farmland]
  text: An unbroken stretch of grass. It scores only at the end of the game.
  image:
    alt: A red meeple lies in the grass beside a city wall.
    board:
      grid: square
      rows:
        - city n
      pieces:
        - { shape: lying-meeple, colour: red, at: a1 s }
  see: [field-borders]

- id: term-majority
  topic: The map
  name: majority
  aliases: [control, most meeples]
  text: Having the most meeples in a feature, which decides who scores it.
  see: [majority]
