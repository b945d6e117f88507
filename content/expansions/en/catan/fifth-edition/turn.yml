- id: turn-old-trade
  replaces: turn-trade
  when: { without: [cities-and-knights] }
  title: Trade with the others
  text: >-
    Trade first, then build, unless you have agreed to mix the two, as the rulebook advises for experienced players.
    Swap cards with anyone who agrees. Every deal must include you, and each side must give something different.
  images:
    - src: /images/games/catan/scenes/trade-players.svg
      alt: Two players swapping resource cards
      label: Each side gives something different
  check:
    question: You are playing with separate phases, and have just built a road. What may you still do this turn?
    options:
      - Trade with the bank, but not players
      - Trade with players, but not the bank
      - Build more, but no longer trade
      - Trade once more, then build again
    answer: 2
    explanation: Building ends your trade phase. If you agree to combine the phases, you can mix them freely.
  see: [trade-players, old-action-phase]

- id: turn-old-special
  replaces: turn-end
  when: { with: [five-six-players] }
  title: The others may build
  text: >-
    When you have finished, each other player in turn, clockwise, may build with the cards in their hand. Nobody may
    trade or play a card. Then the player on your left takes the next turn.
  images:
    - src: /images/games/catan/scenes/pass-dice.svg
      alt: The turn passing to the next player
      label: The special building phase comes before the next roll
  check:
    question: In the special building phase you are one brick short, with 4 spare wool. What can you do about it?
    options:
      - Trade the wool to the bank
      - Trade with the player who rolled
      - Use a harbor, if you have one
      - "Nothing: no trade is allowed"
    answer: 3
    explanation: >-
      You build only with what is already in your hand. Even trades with the bank must wait for your own turn.
  see: [old-special-build]

- id: turn-old-special-dev
  amends: turn-old-special
  when: { with: [five-six-players], without: [cities-and-knights] }
  text: They may buy development cards too.
  see: [old-special-dev]

- id: turn-old-special-sea
  amends: turn-old-special
  when: { with: [five-six-players, seafarers] }
  text: They may build ships, but not move one (unconfirmed).
  see: [sea-special-build-ships]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: turn-old-special-ck
  amends: turn-old-special
  when: { with: [five-six-players, cities-and-knights] }
  text: They may also improve cities, and recruit, promote or activate knights. No knight may take an action.
  see: [old-special-ck]
