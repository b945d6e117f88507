- id: setup-vil-agree
  before: setup-sea-scenario
  title: Agree on the gaps first
  text: >-
    Villains is an unfinished fan draft. Read [what it leaves out](#vil-missing), and settle each gap before you
    start. The map and target in this guide are official ones, standing in for the draft's.
  see: [vil-missing]

- id: setup-vil-pieces
  replaces: setup-ck-sea-robber
  title: Put the villains beside the board
  text: >-
    In Villains, these all start off the board: the grey robber, the Privateer, the Black Pirate Ship, 2 Blockade
    Runners, 2 Donkey Carts and the Storm. The draft gives the Storm no starting hex or heading.
  images:
    - src: /images/games/catan/pieces/robber.svg
      alt: The robber
  see: [vil-pieces]

- id: setup-vil-ships
  after: setup-sea-pirate
  title: Set out the barbarian ships
  text: The draft puts 15 barbarian ships on sea chest tokens. It gives no rules for them.
  see: [vil-pieces]

- removes: [setup-sea-pirate]

- removes: [setup-old-ck-sea-robber]
