title: A game from start to finish
intro: What to aim for as your wall fills up. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-seed
        title: Plant a cluster
        text: >-
          Your first tiles score little, wherever they go. Choose them for what they offer later: a group near the
          middle of the wall can grow to the left and to the right.
        check:
          question: >-
            You fill one wall row from left to right, with no tile above or below it. What do the five tiles score
            as they land, in all?
          options:
            - "5"
            - "10"
            - "15"
            - "25"
          answer: 2
          explanation: >-
            Each scores the run as it stands then: 1 + 2 + 3 + 4 + 5.
        see: [tile-score]
      - id: dive-short-lines
        title: Keep the short lines turning over
        text: >-
          A line sends one tile to the wall whether it took 1 tile to fill or 5. Try to finish the short ones every
          round, and begin a long one when a big group of one colour is on offer.
        see: [wall-tiling]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-stack
        title: Tile one above another
        text: >-
          Aim two full lines at neighbouring spaces in one column. The upper tile lands first, so the lower one
          scores for both.
        check:
          question: >-
            In one round you place two tiles, one directly above the other, touching nothing else. What do they
            score together?
          options:
            - "2"
            - "3"
            - "4"
          answer: 1
          explanation: The upper one lands alone, for 1. The lower one then makes a run of 2.
        see: [wall-tiling, tile-score]
      - id: dive-escape
        title: Keep a way out
        text: >-
          As your wall fills, each line accepts fewer colours. Before the last picks of a round, see which pile
          could be left for you, and save a line that can take it.
        check:
          question: You are left with 5 black tiles and no line for them. Your floor is empty. What will they cost?
          options:
            - 5 points
            - 6 points
            - 8 points
            - 10 points
          answer: 2
          explanation: The first five spaces cost 1, 1, 2, 2 and 2.
        see: [line-closed, must-pick]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-clock
        title: Know which round is the last
        text: >-
          No game ends before round 5. From then on, look for a wall row with four tiles. Once the line beside it is
          full, expect no further round, and don't start what you can't finish.
        see: [game-end]
      - id: dive-bonuses
        title: Chase the big bonuses
        text: >-
          A column is worth 7 and a full colour 10, against 2 for a row. In the last round, one tile that completes
          either can be worth a few spaces on your floor.
        check:
          question: The game ends with 4 tiles in your line of 5. What are they worth?
          options:
            - Nothing
            - 1 point each
            - Minus 1 each
          answer: 0
          explanation: Tiles left in pattern lines neither score nor cost.
        see: [end-bonuses]
