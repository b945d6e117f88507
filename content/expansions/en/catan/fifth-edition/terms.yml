- id: term-old-lumber
  replaces: term-wood
  name: lumber
  text: The resource from forests, called wood since 2025. Roads and settlements need it.
  image:
    src: /images/games/catan/icons/wood.svg
    alt: Lumber

- id: term-old-grain
  replaces: term-wheat
  name: grain
  text: The resource from fields, called wheat since 2025. Settlements and cities need it.
  image:
    src: /images/games/catan/icons/wheat.svg
    alt: Grain

- id: term-old-harbor
  replaces: term-port
  name: harbor
  text: A place on the coast where your building lets you trade with the bank at 3:1 or 2:1.
  image:
    src: /images/games/catan/pieces/port.svg
    alt: A harbor
  see: [ports]

- id: term-old-token
  replaces: term-number-disc
  name: number token
  text: The token on a hex that says which number makes it produce. More dots mean a likelier number.
  image:
    src: /images/games/catan/pieces/number-discs.svg
    alt: Number tokens
  see: [number-odds]

- id: term-old-path
  replaces: term-edge
  name: path
  text: One side of a hex. It has room for one road.
  see: [board-words]

- id: term-old-bank
  replaces: term-supply
  name: bank
  text: The face-up piles of cards that you collect from and pay to.
  see: [trade-supply]

- id: term-old-longest-road
  replaces: term-longest-route
  when: { without: [seafarers] }
  name: Longest Road
  text: A special card worth 2 victory points, for the longest unbroken line of 5 or more roads.
  image:
    src: /images/games/catan/pieces/longest-route.svg
    alt: The Longest Road card
  see: [longest-route]

- id: term-old-trade-route
  replaces: term-longest-route
  when: { with: [seafarers] }
  name: Longest Trade Route
  text: A special card worth 2 victory points, for the longest unbroken line of 5 or more roads and ships.
  image:
    src: /images/games/catan/pieces/longest-route.svg
    alt: The Longest Trade Route card
  see: [longest-route]

- id: term-old-plenty
  replaces: term-invention-card
  when: { without: [cities-and-knights] }
  name: Year of Plenty
  text: A development card that gives you any 2 resources from the bank.
  image:
    src: /images/games/catan/pieces/invention-card.svg
    alt: A Year of Plenty card
  see: [invention-card]

- id: term-old-action-phase
  replaces: term-action-phase
  when: { without: [cities-and-knights] }
  text: This guide's name for your trade phase and build phase together.
  see: [old-action-phase]

- id: term-old-chit
  replaces: term-sea-vp-token
  name: Catan chit
  text: A token that records a victory point earned by a special rule.
  image:
    src: /images/games/catan/pieces/vp-token.svg
    alt: A Catan chit

- id: term-old-defender
  replaces: term-ck-defender
  name: Defender of Catan card
  text: A card worth 1 victory point, for the single best defender in a battle that the knights win.
  see: [ck-defender]

- id: term-old-trading-house
  replaces: term-ck-merchant-guild
  name: Trading House
  text: >-
    The level 3 trade power: 2 matching commodities buy any other resource or commodity. The older name is unconfirmed.
  see: [ck-merchant-guild]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: term-old-domestic
  topic: The 5th edition
  name: domestic trade
  aliases: [player trade]
  text: Trading with other players.
  see: [trade-players]

- id: term-old-maritime
  topic: The 5th edition
  name: maritime trade
  aliases: [bank trade, sea trade]
  text: Trading with the bank, at 4:1 or at a harbor.
  see: [trade-supply]

- id: term-old-special
  when: { with: [five-six-players] }
  topic: The 5th edition
  name: special building phase
  aliases: [special build phase, SBP, extra build round]
  text: The chance that every other player has to build, without trading, after each turn.
  see: [old-special-build]
