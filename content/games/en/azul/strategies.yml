- id: tip-together
  level: beginner
  title: Build next to what you have
  text: Five tiles laid one after another in a run pay 1 + 2 + 3 + 4 + 5, which is 15. Five scattered tiles pay 5.
  see: [tile-score]

- id: tip-middle
  level: beginner
  title: Start in the middle columns
  text: A tile near the middle of your wall can grow on both sides, so more colours are useful to you next round.
  see: [tile-score]

- id: tip-top-down
  level: intermediate
  title: Stack a column in one round
  text: >-
    Lines score from the top, so a lower tile profits from one placed just above it in the same round. It also
    brings the 7-point column closer.
  see: [wall-tiling]

- id: tip-long-lines
  level: intermediate
  title: Be wary of the long lines
  text: >-
    The lines of 4 and 5 are slow. Start one late, in a scarce colour, and it may stay blocked for the rest of the
    game.
  see: [lines-stay]

- id: tip-cheap-floor
  level: intermediate
  title: Spend a point to gain more
  text: >-
    The first two floor spaces cost only 1 each. That is often a fair price for the right colour, or for starting
    the next round.
  see: [floor-penalty]

- id: tip-last-picks
  level: advanced
  title: Count the last picks
  text: >-
    Near the end of a round, count the colours left and see who will be stuck with the big pile in the centre.
    Keep a line open in case it is you.
  see: [must-pick]

- id: tip-watch-rows
  level: advanced
  title: See the end coming
  text: >-
    A rival with four tiles in their top row can end the game with a single tile. Treat that round as your last,
    and finish what you can.
  see: [game-end]
