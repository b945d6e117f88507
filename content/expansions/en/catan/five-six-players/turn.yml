- id: turn-five-pair
  before: turn-roll
  when: { without: [fifth-edition] }
  title: Two players share each turn
  text: >-
    **Player 1** goes first, with a complete turn from the roll onwards. Then **player 2** takes a shorter one, with no
    roll.
  images:
    - src: /images/games/catan/scenes/paired-turns.svg
      alt: "Two players at a table share a turn: one has the dice, and the other acts after them"
      label: Player 1 acts, then player 2
  see: [five-paired-turns]

- id: turn-five-trade
  amends: turn-trade
  when: { without: [fifth-edition] }
  text: Only player 1 may trade with other players.
  check:
    question: You are player 1. Which of these trades is allowed?
    options:
      - Your 3 ore for a rival's 1 ore
      - Your 1 wood for a brick next turn
      - One rival's wheat for another's wool
      - Your 3 wool for player 2's ore
    answer: 3
    explanation: >-
      Player 1 may deal with anyone, player 2 included. The resources must differ, and the cards must change hands now.
  see: [five-trade-players]

- id: turn-five-dev-cards
  amends: turn-dev-cards
  when: { without: [fifth-edition] }
  text: Player 1 and player 2 may each buy cards and play one, in their own part of the turn.
  see: [five-dev-play]

- id: turn-five-second
  replaces: turn-end
  when: { without: [fifth-edition] }
  title: Player 2 acts
  text: >-
    When player 1 has finished, player 2 takes an Action phase: building, playing cards and trading with the supply.
    Player 2 does **not roll** and may **not trade with other players**.
  images:
    - src: /images/games/catan/pieces/turn-markers.svg
      alt: The player 1 and player 2 markers
  check:
    question: You are player 2, and one brick short. How can you get it by trading?
    options:
      - From the supply, or at your port
      - From player 1, but nobody else
      - From anyone except player 1
      - You cannot trade in any way
    answer: 0
    explanation: >-
      In your own part you may trade only with the supply. The time to deal with player 1 was during their part.
  see: [five-player-two]

- id: turn-five-ck
  amends: turn-five-second
  when: { with: [cities-and-knights], without: [fifth-edition] }
  text: Player 2 may also improve cities, use knights and play any progress card except Alchemy.
  see: [five-ck-paired]

- id: turn-five-sea
  amends: turn-five-second
  when: { with: [seafarers], without: [fifth-edition] }
  text: Player 2 may build ships and move one, too.
  see: [sea-paired-ships]

- id: turn-five-pass
  after: turn-end
  when: { without: [fifth-edition] }
  title: Pass both markers
  text: Both markers move one seat to the left, and the dice go with the player 1 marker.
  images:
    - src: /images/games/catan/scenes/pass-dice.svg
      alt: The turn passing to the next player
  check:
    question: Player 2 has finished. Who rolls next?
    options:
      - Player 2, who has just acted
      - The player on player 1's left
      - The player on player 2's left
      - The player on player 1's right
    answer: 1
    explanation: Each marker moves one seat left, so the dice go round the table in the usual order.
  see: [five-markers]
