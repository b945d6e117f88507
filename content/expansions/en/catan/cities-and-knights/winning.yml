- removes: [win-largest-army, win-victory-cards]

- id: win-ck-metropolis
  after: win-buildings
  title: Metropolis
  text: >-
    **2 extra points** on one of your cities, for being first to level 4 on a track. The first player to level 5 has it
    for good.
  images:
    - src: /images/games/catan/pieces/metropolis.svg
      alt: A metropolis
  check:
    question: You hold the trade metropolis at level 4. A rival reaches trade level 4 too. Who has it?
    options:
      - The rival, as the latest to arrive
      - Nobody, until one reaches level 5
      - Both of you, with one piece each
      - You, unless they reach level 5 first
    answer: 3
    explanation: >-
      There is one metropolis for each track. Only the first player to level 5 can take it from a holder at level 4.
  see: [ck-metropolis]

- id: win-ck-defender
  title: Defending Catan
  text: "**1 point** each time the barbarians are beaten and you alone gave the most strength."
  images:
    - src: /images/games/catan/pieces/vp-token.svg
      alt: A victory point token
  see: [ck-defender]

- id: win-ck-cards
  title: The merchant and two cards
  text: >-
    The merchant is worth **1 point** while you control it. The progress cards Printing and Constitution are worth **1
    point** each, and go face up at once.
  images:
    - src: /images/games/catan/pieces/merchant.svg
      alt: The merchant
  see: [ck-merchant, ck-point-cards]

- id: win-ck-cl-cloth
  amends: win-cl-cloth
  text: Only cloth tokens from the villages score. Cloth commodity cards do not.
  see: [ck-cl-cloth]
