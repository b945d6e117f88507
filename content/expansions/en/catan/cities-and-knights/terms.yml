- removes:
    - term-largest-army
    - term-dev-card
    - term-knight-card
    - term-road-building-card
    - term-invention-card
    - term-monopoly-card
    - term-victory-point-card

- id: term-ck-commodity
  topic: Cities & Knights
  name: commodity
  aliases: [goods, trade goods, special resources]
  text: "Paper, cloth or coin: a card that only cities produce, spent on city improvements."
  image:
    src: /images/games/catan/pieces/commodity-cards.svg
    alt: Paper, cloth and coin cards
  see: [ck-commodities]

- id: term-ck-paper
  topic: Cities & Knights
  name: paper
  aliases: [book, books, scroll, parchment]
  text: The commodity from a city on a forest. It pays for science.
  image:
    src: /images/games/catan/icons/paper.svg
    alt: Paper
  see: [ck-commodities]

- id: term-ck-cloth
  topic: Cities & Knights
  name: cloth
  aliases: [fabric, linen, silk, textile]
  text: The commodity from a city on a pasture. It pays for the trade track.
  image:
    src: /images/games/catan/icons/cloth.svg
    alt: Cloth
  see: [ck-commodities]

- id: term-ck-cl-cloth
  amends: term-ck-cloth
  when: { with: [cloth-for-catan] }
  text: The cloth that villages pay is a different thing. Those are tokens, and every 2 are worth a point.
  see: [ck-cl-cloth]

- id: term-ck-coin
  topic: Cities & Knights
  name: coin
  aliases: [money, coins, cash]
  text: The commodity from a city on mountains. It pays for politics.
  image:
    src: /images/games/catan/icons/coin.svg
    alt: Coin
  see: [ck-commodities]

- id: term-ck-knight
  topic: Cities & Knights
  name: knight
  aliases: [soldier, basic knight, strong knight, mighty knight, army]
  text: A piece on an intersection, of strength 1, 2 or 3, that blocks opponents and defends against the barbarians.
  image:
    src: /images/games/catan/pieces/knight.svg
    alt: A knight
  see: [ck-knights]

- id: term-ck-active
  topic: Cities & Knights
  name: active knight
  aliases: [activated, standing, awake, fed, inactive knight]
  text: >-
    A knight that is standing up, paid for with 1 wheat. One lying down is inactive: it blocks, but cannot defend or
    act.
  see: [ck-activate]

- id: term-ck-wall
  topic: Cities & Knights
  name: city wall
  aliases: [wall, walls, fortification]
  text: A piece under a city that lets you keep 2 more cards on a 7.
  image:
    src: /images/games/catan/pieces/city-wall.svg
    alt: A city wall
  see: [ck-walls]

- id: term-ck-improvement
  topic: Cities & Knights
  name: city improvement
  aliases: [flip chart, calendar, track, city upgrade track]
  text: A level on your science, trade or politics track, bought with commodities.
  image:
    src: /images/games/catan/pieces/improvement-board.svg
    alt: An improvement board with its three tracks
  see: [ck-improvements]

- id: term-ck-metropolis
  topic: Cities & Knights
  name: metropolis
  aliases: [metro, golden gate, arch, capital]
  text: The prize for leading a track at level 4 or 5. It adds 2 points to a city and protects it from pillage.
  image:
    src: /images/games/catan/pieces/metropolis.svg
    alt: A metropolis
  see: [ck-metropolis]

- id: term-ck-progress
  topic: Cities & Knights
  name: progress card
  aliases: [science card, trade card, politics card, green card, yellow card, blue card]
  text: A card from the science, trade or politics deck, earned through city improvements.
  image:
    src: /images/games/catan/pieces/progress-cards.svg
    alt: Progress cards from the three decks
  see: [ck-progress-draw]

- id: term-ck-event-die
  topic: Cities & Knights
  name: event die
  aliases: [third die, symbol die, barbarian die, gate die]
  text: The third die. It advances the barbarians or offers progress cards.
  image:
    src: /images/games/catan/pieces/event-die.svg
    alt: The event die
  see: [ck-dice]

- id: term-ck-red-die
  topic: Cities & Knights
  name: red die
  aliases: [red dice]
  text: One of the two number dice. It also decides who draws a progress card.
  see: [ck-progress-draw]

- id: term-ck-barbarians
  topic: Cities & Knights
  name: barbarian
  aliases: [barbarian ship, black ship, vikings, raiders, invaders, barbs]
  text: The raiders whose ship advances along its track. They attack with a strength of 1 for every city.
  image:
    src: /images/games/catan/pieces/barbarian-ship.svg
    alt: The barbarian ship
  see: [ck-attack]

- id: term-ck-pillage
  topic: Cities & Knights
  name: pillage
  aliases: [sack, raze, destroy, downgrade]
  text: To reduce a city to a settlement, when the barbarians win.
  see: [ck-pillage]

- id: term-ck-defender
  topic: Cities & Knights
  name: defender token
  aliases: [Defender of Catan, defender card, hero]
  text: A victory point token for the single best defender in a battle that the knights win.
  image:
    src: /images/games/catan/pieces/vp-token.svg
    alt: A victory point token
  see: [ck-defender]

- id: term-ck-merchant
  topic: Cities & Knights
  name: merchant
  aliases: [trader, cone, merchant pawn]
  text: A figure worth 1 point, who lets its holder trade one hex's resource at 2:1.
  image:
    src: /images/games/catan/pieces/merchant.svg
    alt: The merchant
  see: [ck-merchant]

- id: term-ck-aqueduct
  topic: Cities & Knights
  name: Aqueduct
  aliases: [science level 3, aquaduct]
  text: "The science power: 1 resource of your choice when a roll other than 7 brings you nothing."
  see: [ck-aqueduct]

- id: term-ck-merchant-guild
  topic: Cities & Knights
  name: Merchant Guild
  aliases: [trade level 3]
  text: "The trade power: 2 matching commodities buy any other resource or commodity."
  see: [ck-merchant-guild]

- id: term-ck-fortress
  topic: Cities & Knights
  name: Fortress
  aliases: [politics level 3, fort]
  text: "The politics power: you may promote strong knights to mighty knights."
  see: [ck-fortress]
