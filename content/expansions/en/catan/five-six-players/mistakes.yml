- id: mistake-five-side-deals
  replaces: mistake-side-deals
  when: { without: [fifth-edition] }
  title: Side deals and gifts
  text: Every trade between players includes player 1 and happens in their part of the turn. Nobody may give cards away.
  see: [five-trade-players, trade-limits]

- id: mistake-five-roll
  when: { without: [fifth-edition] }
  title: Rolling for player 2
  text: There is one roll and one production for the pair. Player 2 goes straight to the Action phase.
  see: [five-player-two]

- id: mistake-five-dev-card
  amends: mistake-dev-card
  when: { without: [fifth-edition] }
  text: Your next part counts, whichever marker you hold.
  check:
    question: You buy a Knight as player 1. What is the earliest you can play it?
    options:
      - Straight away, in this Action phase
      - While this turn's player 2 is acting
      - When you next act, even as player 2
      - When you next hold the dice yourself
    answer: 2
    explanation: >-
      It cannot be played in the part in which you bought it. It is ready in your next part, under either marker.
  see: [five-dev-play]
