steps:
  - removes: [dive-cards]

  - id: dive-ck-first-attack
    after: dive-first-roads
    title: Plan for the first attack
    text: >-
      Know where your first wool, ore and wheat will come from. Everyone starts with one city, so if each player
      activates one basic knight, the island holds until somebody upgrades.
    see: [ck-attack]

  - id: dive-ck-track
    after: dive-trade
    title: Choose a track
    text: >-
      Push the track whose commodity your cities make best, and buy the cheap first level of the others. Improvements
      need no room on the board, so they keep you growing when you are boxed in.
    check:
      question: How many commodities does it take to climb one track from nothing to level 4?
      options:
        - "4"
        - "8"
        - "10"
        - "15"
      answer: 2
      explanation: The levels cost 1, 2, 3 and 4. Level 5 brings the total to 15.
    see: [ck-improvements]

  - id: dive-ck-loose-points
    after: dive-count
    title: Watch the points that can move
    text: >-
      The merchant, a metropolis at level 4 and an undefended city can all be lost. Defender tokens and face-up point
      cards cannot. Count a lead by its safe points.
    see: [ck-points]
