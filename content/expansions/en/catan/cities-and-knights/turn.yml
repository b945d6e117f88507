- removes: [turn-dev-cards]

- id: turn-ck-roll
  replaces: turn-roll
  title: Roll three dice
  text: >-
    Throw the two number dice together with the event die, and settle the **event die first**. The number dice add up to
    the number for this turn.
  images:
    - src: /images/games/catan/pieces/event-die.svg
      alt: The event die
  see: [ck-dice]

- id: turn-ck-ship
  after: turn-roll
  title: "A ship: the barbarians advance"
  text: >-
    Move the barbarian ship one space. At the end of its track they attack, with a strength of 1 for every city. If all
    active knights together match that, the best defender earns a point (if tied, a progress card each). If not, whoever
    gave least has a city reduced to a settlement. Either way, the ship goes back to the start and all knights lie down.
  images:
    - src: /images/games/catan/scenes/barbarian-attack.svg
      alt: The barbarian ship lands, facing the knights that defend the cities
      label: Cities against active knights
  check:
    question: There are 5 cities on the board, and the active knights have a strength of 5 in all. Who wins the attack?
    options:
      - The barbarians, since they win ties
      - Nobody, and the ship stays put
      - Whichever side rolls higher
      - The knights, since they win ties
    answer: 3
    explanation: The defence only has to equal the number of cities.
  see: [ck-barbarians, ck-attack]

- id: turn-ck-draw
  after: turn-ck-ship
  title: "Any other face: progress cards"
  text: >-
    The event die picks a deck: science, trade or politics. Everyone checks the **red** die against their own level on
    that track. Level 1 draws a card on a 1 or 2, and each further level adds a number. With no level, you draw nothing.
  images:
    - src: /images/games/catan/pieces/progress-cards.svg
      alt: Progress cards from the three decks
  check:
    question: The event die shows science and the red die shows 3. Who draws a science card?
    options:
      - Everyone at science level 2 or higher
      - Everyone at science level 3 or higher
      - Everyone with any level in science
      - Only the player who rolled the dice
    answer: 0
    explanation: Level 1 covers a red 1 or 2, and level 2 covers 1 to 3. It does not matter who rolled.
  see: [ck-progress-draw]

- id: turn-ck-produce
  replaces: turn-produce
  title: Everyone collects
  text: |-
    Each hex with the number pays everyone who has built on it. A settlement takes 1 resource. A city takes 2 cards:

    - **Forest:** ![](/images/games/catan/icons/wood.svg) wood and ![](/images/games/catan/icons/paper.svg) paper
    - **Pasture:** ![](/images/games/catan/icons/wool.svg) wool and ![](/images/games/catan/icons/cloth.svg) cloth
    - **Mountains:** ![](/images/games/catan/icons/ore.svg) ore and ![](/images/games/catan/icons/coin.svg) coin
    - **Fields:** 2 ![](/images/games/catan/icons/wheat.svg) wheat
    - **Hills:** 2 ![](/images/games/catan/icons/brick.svg) brick
  images:
    - alt: >-
        A red city touches a forest, hills and fields. The forest, numbered 5, is lit, and an arrow marked +2 runs from
        it to the city.
      label: On a 5, this city takes 1 wood and 1 paper
      board:
        grid: hex
        rows:
          - forest 5 lit, hills 6
          - pasture 9, fields 10, mountains 3
        pieces:
          - { shape: tower, colour: red, at: a1 se corner }
        arrows:
          - { from: a1, to: a1 se corner, text: "+2" }
  check:
    question: Your city is on mountains, and their number comes up. What do you take?
    options:
      - 2 ore
      - 2 ore and 1 coin
      - 1 ore and 1 coin
      - 2 coin
    answer: 2
    explanation: On mountains, forest and pasture, a commodity takes the place of a city's second resource.
  see: [production, ck-city-production]

- id: turn-ck-seven
  replaces: turn-seven
  title: On a 7, big hands discard
  text: >-
    No hex produces. Count resources and commodities together. Everyone holding **more than 7** returns half, rounded
    down. Each of your city walls lets you hold 2 more.
  images:
    - src: /images/games/catan/scenes/discard-half.svg
      alt: A large hand of cards, with half going back to the supply
      label: Half go back, rounded down
  check:
    question: >-
      A 7 comes up. You have one city wall and hold 6 resources, 3 commodities and 2 progress cards. How many cards do
      you discard?
    options:
      - 4 cards
      - No cards
      - 5 cards
      - 2 cards
    answer: 1
    explanation: Your 9 resources and commodities count, and progress cards do not. One wall makes a hand of 9 safe.
  see: [ck-discard]

- id: turn-ck-robber
  replaces: turn-robber
  when: { without: [seafarers] }
  title: On a 7, move the robber (after the first attack)
  text: >-
    **Until the barbarians have attacked once, skip this step.** After that, move the robber to a different land hex and
    steal 1 card, unseen, from one opponent with a building there. That hex produces nothing while the robber stays.
  images:
    - src: /images/games/catan/pieces/robber.svg
      alt: The robber
  check:
    question: A 7 comes up before the first barbarian attack. What happens?
    options:
      - Nothing, and the dice are rolled again
      - The robber moves, but nobody discards
      - Big hands discard, and the roller steals
      - Big hands discard, and nobody steals
    answer: 3
    explanation: Discards apply from the start. Only the robber waits for the first attack.
  see: [ck-robber-seven, robber-steal]

- id: turn-ck-wo-robber
  replaces: turn-robber
  when: { with: [wonders] }
  title: On a 7, move the robber (after the first attack)
  text: >-
    **Until the barbarians have attacked once, skip this step.** After that, move the robber to a different land hex and
    steal 1 card, unseen, from one opponent with a building there. That hex produces nothing while the robber stays.
  images:
    - src: /images/games/catan/pieces/robber.svg
      alt: The robber
  check:
    question: A 7 comes up before the first barbarian attack. What happens?
    options:
      - Nothing, and the dice are rolled again
      - The robber moves, but nobody discards
      - Big hands discard, and the roller steals
      - Big hands discard, and nobody steals
    answer: 3
    explanation: Discards apply from the start. Only the robber waits for the first attack.
  see: [ck-wo-robber-seven, robber-steal]

- id: turn-ck-sea-robber
  replaces: turn-sea-robber
  title: On a 7, move the robber or the pirate (after the first attack)
  text: >-
    **Until the barbarians have attacked once, neither moves.** After that, move **one** of the two. The robber goes to
    a different land hex and stops it producing. Steal 1 card, unseen, from one opponent with a building there.
  images:
    - src: /images/games/catan/pieces/robber.svg
      alt: The robber
  check:
    question: A 7 comes up before the first barbarian attack. What happens?
    options:
      - Nothing, and the dice are rolled again
      - The robber moves, but nobody discards
      - Big hands discard, and the roller steals
      - Big hands discard, and nobody steals
    answer: 3
    explanation: Discards apply from the start. Only the robber and the pirate wait for the first attack.
  see: [ck-sea-robber-seven, robber-steal]

- id: turn-ck-supply
  amends: turn-trade-supply
  text: Commodities trade at 4:1 and 3:1 too, in either direction. A 2:1 port can buy one, but never accepts one.
  see: [ck-trade]

- id: turn-ck-wall
  after: turn-build
  title: Wall a city
  text: >-
    A city wall costs 2 ![](/images/games/catan/icons/brick.svg) brick. Each lets you keep 2 more cards on a 7. It is no
    help against barbarians.
  images:
    - src: /images/games/catan/pieces/city-wall.svg
      alt: A city wall
  see: [ck-walls]

- id: turn-ck-improve
  after: turn-ck-wall
  title: Improve your cities
  text: >-
    Buy the next level on a track for as many commodities as its number: ![](/images/games/catan/icons/paper.svg) paper
    for science, ![](/images/games/catan/icons/cloth.svg) cloth for trade, ![](/images/games/catan/icons/coin.svg) coin
    for politics. Higher levels draw more progress cards. Level 3 gives a lasting power, and the first to level 4 gains
    a metropolis.
  images:
    - src: /images/games/catan/pieces/improvement-board.svg
      alt: An improvement board with its three tracks
  check:
    question: You are at science level 2. What does level 3 cost?
    options:
      - 1 paper
      - 3 paper
      - 2 paper
      - 6 paper
    answer: 1
    explanation: Each level costs its own number in commodities, whatever you paid for the levels below.
  see: [ck-improvements]

- id: turn-ck-knights
  after: turn-ck-improve
  title: Raise knights
  text: |-
    - **Recruit:** 1 ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/ore.svg) ore. Lay a basic knight on an empty intersection on your roads.
    - **Activate:** 1 ![](/images/games/catan/icons/wheat.svg) wheat. Stand it up. Only active knights defend.
    - **Promote:** 1 ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/ore.svg) ore. Swap it for the next strength: basic 1, strong 2, mighty 3. Mighty needs politics level 3.
  images:
    - alt: On the roads from a red city are two knights, drawn as shields. Strength 1 is plain and strength 2 glows.
      label: In our diagrams a knight is a shield, and an active one glows
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: tower, colour: red, at: b2 n corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge, b2 e edge] }
          - { shape: shield, colour: red, at: b2 nw corner, text: "1" }
          - { shape: shield, colour: red, at: b2 se corner, text: "2", state: lit }
  check:
    question: You have just recruited a knight. What does it add to the defence?
    options:
      - Nothing until you activate it
      - 1, from the moment it is placed
      - Nothing until you promote it
      - 1, if it stands beside a city
    answer: 0
    explanation: A knight arrives inactive. Pay 1 wheat to stand it up, in this turn if you like.
  see: [ck-recruit, ck-activate, ck-promote]

- id: turn-ck-knight-acts
  after: turn-ck-knights
  title: Send a knight into action
  text: >-
    A knight that was already active when your Action phase began may do one thing: **move** along your roads,
    **displace** a weaker knight or **chase** the robber from a hex that it touches. Then lay it down.
  images:
    - alt: >-
        An active red knight is on a corner of the robber's hex. An arrow takes the robber to a hex with a blue
        settlement.
      label: An active knight chases the robber away
      board:
        grid: hex
        rows:
          - land, land
          - land, land, land
        pieces:
          - { shape: pawn, at: b2 }
          - { shape: shield, colour: red, at: b2 sw corner, text: "1", state: lit }
          - { shape: bar, colour: red, at: b2 w edge }
          - { shape: tower, colour: red, at: b2 nw corner }
          - { shape: house, colour: blue, at: b3 se corner }
          - { shape: bar, colour: blue, at: b3 se edge }
        arrows:
          - { from: b2, to: b3 }
  see: [ck-knight-actions]

- id: turn-ck-progress
  after: turn-ck-knight-acts
  title: Play progress cards
  text: >-
    Play as many as you like in your Action phase, even ones you have just drawn. Only Alchemy is played before the
    roll. You may keep 4.
  images:
    - src: /images/games/catan/pieces/progress-cards.svg
      alt: Progress cards from the three decks
  check:
    question: How many progress cards may you play in one Action phase?
    options:
      - One, if you drew it in an earlier turn
      - One from each of the three decks
      - Any number, new ones included
      - Any number, except new ones
    answer: 2
    explanation: There is no limit and no wait. Alchemy alone has to be played before the roll.
  see: [ck-progress-play, ck-progress-limit]

- id: turn-ck-sea-gold
  amends: turn-sea-gold
  text: Gold never gives commodities.
  see: [ck-sea-gold]

- id: turn-ck-sea-knights
  amends: turn-ck-knight-acts
  when: { with: [seafarers] }
  text: Knights travel along your ships as well as your roads, and may stop at sea.
  see: [ck-sea-ships]

- id: turn-ck-sea-chase
  amends: turn-ck-knight-acts
  when: { with: [seafarers], without: [wonders, cloth-for-catan] }
  text: A knight beside the pirate can chase it in the same way.
  see: [ck-sea-chase]

- id: turn-ck-cl-chase
  amends: turn-ck-knight-acts
  when: { with: [cloth-for-catan] }
  text: Once you are linked to a village, a knight beside the pirate can chase it in the same way.
  see: [ck-sea-chase]

- id: turn-ck-cl-pirate
  replaces: turn-cl-pirate
  text: >-
    You may choose the pirate only once you are linked to a village. It then steals a card **or** a cloth token.
  check:
    question: A 7 comes up on your turn, after the first attack. You are not linked to a village. What do you move?
    options:
      - The robber
      - The pirate
      - Either one
      - Neither one
    answer: 0
    explanation: The first attack brings both into play, but the pirate is only for players linked to a village.
  see: [cl-pirate]

- id: turn-ck-sea-move
  amends: turn-sea-move
  text: You cannot move a ship if that would strand one of your knights.
  see: [ck-sea-strand]
