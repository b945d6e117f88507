- id: term-wood
  topic: Resources
  name: wood
  aliases: [lumber, timber, logs, log, trees]
  text: The resource from forests. Roads and settlements need it.
  image:
    src: /images/games/catan/icons/wood.svg
    alt: Wood

- id: term-brick
  topic: Resources
  name: brick
  aliases: [clay, bricks, mud]
  text: The resource from hills. Roads and settlements need it.
  image:
    src: /images/games/catan/icons/brick.svg
    alt: Brick

- id: term-wool
  topic: Resources
  name: wool
  aliases: [sheep, lamb, fleece]
  text: The resource from pastures. Every settlement needs one.
  image:
    src: /images/games/catan/icons/wool.svg
    alt: Wool

- id: term-wheat
  topic: Resources
  name: wheat
  aliases: [grain, hay, corn, straw]
  text: The resource from fields. Settlements and cities need it.
  image:
    src: /images/games/catan/icons/wheat.svg
    alt: Wheat

- id: term-ore
  topic: Resources
  name: ore
  aliases: [rock, stone, iron, metal]
  text: The resource from mountains. A city needs three.
  image:
    src: /images/games/catan/icons/ore.svg
    alt: Ore

- id: term-hex
  topic: The board
  name: hex
  aliases: [tile, hexagon, terrain, land tile]
  text: One six-sided tile of the board.
  image:
    src: /images/games/catan/pieces/terrain-hexes.svg
    alt: Terrain hexes
  see: [board-words]

- id: term-edge
  topic: The board
  name: edge
  aliases: [path, side, border]
  text: One side of a hex, where roads go. It has room for one piece.
  see: [board-words]

- id: term-intersection
  topic: The board
  name: intersection
  aliases: [corner, vertex, junction, crossing, spot, node]
  text: A corner of a hex, where edges meet. Buildings stand on intersections.
  see: [board-words]

- id: term-number-disc
  topic: The board
  name: number disc
  aliases: [number token, chit, number chip, counter, pips]
  text: The disc on a hex that says which number makes it produce. More dots mean a likelier number.
  image:
    src: /images/games/catan/pieces/number-discs.svg
    alt: Number discs
  see: [number-odds]

- id: term-forest
  topic: The board
  name: forest
  aliases: [woods, woodland]
  text: A hex that produces wood.
  image:
    src: /images/games/catan/pieces/forest.svg
    alt: A forest hex

- id: term-hills
  topic: The board
  name: hills
  aliases: [hill, clay pit]
  text: A hex that produces brick.
  image:
    src: /images/games/catan/pieces/hills.svg
    alt: A hills hex

- id: term-pasture
  topic: The board
  name: pasture
  aliases: [meadow, grassland]
  text: A hex that produces wool.
  image:
    src: /images/games/catan/pieces/pasture.svg
    alt: A pasture hex

- id: term-fields
  topic: The board
  name: fields
  aliases: [farmland, farm]
  text: A hex that produces wheat.
  image:
    src: /images/games/catan/pieces/fields.svg
    alt: A fields hex

- id: term-mountains
  topic: The board
  name: mountains
  aliases: [mountain, mine]
  text: A hex that produces ore.
  image:
    src: /images/games/catan/pieces/mountains.svg
    alt: A mountains hex

- id: term-desert
  topic: The board
  name: desert
  aliases: [sand, wasteland]
  text: A land hex with no number, which produces nothing.
  image:
    src: /images/games/catan/pieces/desert.svg
    alt: A desert hex
  see: [desert]

- id: term-port
  topic: The board
  name: port
  aliases: [harbor, harbour, dock]
  text: A place on the coast where your building lets you trade with the supply at 3:1 or 2:1.
  image:
    src: /images/games/catan/pieces/port.svg
    alt: A port
  see: [ports]

- id: term-road
  topic: Pieces
  name: road
  aliases: [street, stick]
  text: A piece built on an edge, which leads you to new spots. It costs 1 wood and 1 brick.
  image:
    src: /images/games/catan/pieces/road.svg
    alt: A road
  see: [road-placement]

- id: term-settlement
  topic: Pieces
  name: settlement
  aliases: [house, hut, town, small house]
  text: Your smaller building, worth 1 victory point. It collects 1 card when a hex that it touches produces.
  image:
    src: /images/games/catan/pieces/settlement.svg
    alt: A settlement
  see: [settlement-placement]

- id: term-city
  topic: Pieces
  name: city
  aliases: [big house, church, large building]
  text: Your larger building, worth 2 victory points. It is an upgraded settlement and collects more.
  image:
    src: /images/games/catan/pieces/city.svg
    alt: A city
  see: [city-upgrade]

- id: term-robber
  topic: Pieces
  name: robber
  aliases: [thief, bandit, baron, burglar, black pawn, grey pawn]
  text: The figure that stops a hex from producing. Moving it lets you steal a card.
  image:
    src: /images/games/catan/pieces/robber.svg
    alt: The robber
  see: [robber-block]

- id: term-supply
  topic: Playing
  name: supply
  aliases: [bank, stock]
  text: The face-up piles of cards that you collect from and pay to.
  see: [trade-supply]

- id: term-active-player
  topic: Playing
  name: active player
  aliases: [current player, roller]
  text: The player whose turn it is.
  see: [turn-order]

- id: term-action-phase
  topic: Playing
  name: Action phase
  aliases: [build phase, trade phase]
  text: The part of your turn after production, in which you trade and build in any order.
  see: [action-phase]

- id: term-distance-rule
  topic: Playing
  name: distance rule
  aliases: [spacing rule, two-road rule]
  text: No two buildings may stand on neighbouring intersections.
  see: [distance-rule]

- id: term-victory-point
  topic: Playing
  name: victory point
  aliases: [VP, score]
  text: The measure of who is winning. Your target is {{victoryPoints}}.
  image:
    src: /images/games/catan/icons/point.svg
    alt: A victory point
  see: [building-points]

- id: term-longest-route
  topic: Playing
  name: Longest Route
  aliases: [longest road, longest trade route, road bonus]
  text: A tile worth 2 victory points, for the longest unbroken route of 5 or more.
  image:
    src: /images/games/catan/pieces/longest-route.svg
    alt: The Longest Route tile
  see: [longest-route]

- id: term-largest-army
  topic: Playing
  name: Largest Army
  aliases: [biggest army, most knights, army bonus]
  text: A tile worth 2 victory points, for the most Knights played, 3 or more.
  image:
    src: /images/games/catan/pieces/largest-army.svg
    alt: The Largest Army tile
  see: [largest-army]

- id: term-dev-card
  topic: Development cards
  name: development card
  aliases: [dev card, dev, devs, action card, special card]
  text: A card bought unseen for 1 wool, 1 wheat and 1 ore, and kept secret until used.
  image:
    src: /images/games/catan/pieces/development-cards.svg
    alt: Development cards
  see: [dev-buy]

- id: term-knight-card
  topic: Development cards
  name: Knight
  aliases: [soldier, knight card]
  text: A development card that moves the robber and steals a card, with no discards.
  image:
    src: /images/games/catan/pieces/knight-card.svg
    alt: A Knight card
  see: [knight-card]

- id: term-road-building-card
  topic: Development cards
  name: Road Building
  aliases: [road construction, road builder, free roads]
  text: A development card that gives you 2 free roads.
  image:
    src: /images/games/catan/pieces/road-building-card.svg
    alt: A Road Building card
  see: [road-building-card]

- id: term-invention-card
  topic: Development cards
  name: Invention
  aliases: [year of plenty, discovery]
  text: A development card that gives you any 2 resources from the supply.
  image:
    src: /images/games/catan/pieces/invention-card.svg
    alt: An Invention card
  see: [invention-card]

- id: term-monopoly-card
  topic: Development cards
  name: Monopoly
  aliases: [mono]
  text: A development card that takes every card of one resource from your opponents.
  image:
    src: /images/games/catan/pieces/monopoly-card.svg
    alt: A Monopoly card
  see: [monopoly-card]

- id: term-victory-point-card
  topic: Development cards
  name: Victory Point card
  aliases: [VP card, point card, chapel, great hall, library, market, university]
  text: A development card worth 1 point, kept hidden until you win.
  image:
    src: /images/games/catan/pieces/victory-point-card.svg
    alt: A Victory Point card
  see: [victory-point-card]
