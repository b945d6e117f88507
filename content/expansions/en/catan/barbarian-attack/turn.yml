- id: turn-attack-steal
  replaces: turn-robber
  title: On a 7, steal a card
  text: After the discards, steal 1 card, unseen, from **any** other player.
  images:
    - src: /images/games/catan/pieces/resource-cards.svg
      alt: Resource cards
  check:
    question: A 7 comes up on your turn. Whom may you steal from?
    options:
      - Only a player beside a barbarian
      - Only a player with more points
      - Any other player
      - Only a player who discarded
    answer: 2
    explanation: In this scenario you choose freely, wherever their buildings are.
  see: [robber-seven]

- id: turn-attack-raid
  after: turn-build
  title: Each new building brings a raid
  text: >-
    After each settlement or city that you build, roll until you have **three different totals**, ignoring 7s. Add a
    barbarian to each coastal hex with one of those numbers. At 3 a hex is conquered: no production, and no building
    around it. A building with no other land scores nothing.
  images:
    - alt: >-
        Three barbarians stand on a coastal hex. A blue settlement on its seaward corner touches no other land and is
        crossed out. A red one also touches a free hex.
      label: Blue scores nothing for now; Red still does
      board:
        grid: hex
        backing: sea
        rows:
          - fields, forest
        pieces:
          - { shape: meeple, count: 3, at: a1 }
          - { shape: house, colour: blue, at: a1 nw corner }
          - { shape: house, colour: red, at: a1 se corner }
        marks:
          - { mark: illegal, at: a1 nw corner }
  check:
    question: For a raid you roll 5, 7, 5 and 9. What now?
    options:
      - Roll on for one more new total
      - "Stop: place on the 5 and the 9"
      - "Stop: place two on the 5, one on the 9"
      - Settle the 7, then stop
    answer: 0
    explanation: A raid needs three different totals. Repeats and 7s do not count.
  see: [attack-raid, attack-conquered]

- id: turn-attack-cards
  replaces: turn-dev-cards
  title: Buy a development card
  text: >-
    A card costs 1 ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/wheat.svg) wheat and
    1 ![](/images/games/catan/icons/ore.svg) ore, and you **play it at once**. Most bring one of your knights on to
    the board.
  images:
    - src: /images/games/catan/scenes/buy-card.svg
      alt: Wool, wheat and ore paid for a development card
  check:
    question: You buy a Knighthood card. When do you play it?
    options:
      - In a later turn
      - At once
      - After the next raid
      - Whenever you like
    answer: 1
    explanation: In this scenario every card is played as soon as it is bought.
  see: [dev-buy, dev-play]

- id: turn-attack-move
  before: turn-end
  title: Move your knights
  text: >-
    When you have finished building, each of your knights may move up to **3 edges**, or 5 if you pay 1 wheat for that
    knight. None may stay on the castle.
  images:
    - alt: A red knight on an edge of the castle moves three edges, to an edge of a neighbouring hex.
      label: Up to 3 edges, and off the castle
      board:
        grid: hex
        rows:
          - castle, fields 4, forest 10
        pieces:
          - { shape: shield, colour: red, at: a1 e edge, state: ghost }
          - { shape: shield, colour: red, at: a3 sw edge }
        labels:
          - { text: "1", at: a2 sw edge }
          - { text: "2", at: a2 se edge }
          - { text: "3", at: a3 sw edge, side: s }
  check:
    question: You want two knights to move 5 edges each. What does it cost?
    options:
      - 1 wheat
      - 4 wheat
      - Nothing
      - 2 wheat
    answer: 3
    explanation: The longer move costs 1 wheat for each knight that makes it.
  see: [attack-move]

- id: turn-attack-fight
  before: turn-end
  title: Fight along the coast
  text: >-
    A coastal hex with **more knights on its edges than barbarians** is cleared. The knights' owners share the
    prisoners. Then a die decides which of those knights go home, for 3 gold each.
  images:
    - alt: Two barbarians stand on a coastal hex, with two red knights and a blue knight on its edges.
      label: "3 knights beat 2 barbarians: Red and Blue take one each"
      board:
        grid: hex
        backing: sea
        rows:
          - fields, forest
          - pasture, hills, mountains
        pieces:
          - { shape: meeple, count: 2, at: a1 }
          - { shape: shield, colour: red, at: [a1 e edge, a1 se edge] }
          - { shape: shield, colour: blue, at: a1 sw edge }
  check:
    question: A hex has 2 barbarians. You and a rival each have 1 knight on its edges. What happens?
    options:
      - You each take a prisoner
      - You take both prisoners
      - Nothing yet
      - Both knights are lost
    answer: 2
    explanation: Knights of all colours count together, but they must outnumber the barbarians. It takes 3 here.
  see: [attack-victory, attack-prisoners, attack-losses]

- id: turn-attack-effects
  after: turn-dev-cards
  title: What the cards do
  text: |-
    - **Knighthood:** put a knight on an edge of the castle.
    - **Swift Knight:** put a knight on any edge without one.
    - **Capture:** take one barbarian prisoner.
    - **Treason:** take 2 gold, and move two barbarians to other coastal hexes.
  images:
    - src: /images/games/catan/pieces/knight.svg
      alt: A knight
  see: [attack-knighthood, attack-swift-knight, attack-capture, attack-treason]
