title: A game from start to finish
intro: How to spend a handful of meeples as the map grows. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-quick
        title: Start with things that finish
        text: >-
          Short roads and small cities hand your meeple back within a few turns. Claim a few different kinds of
          feature, so that nearly any tile you draw is useful, and keep one meeple in reserve.
        check:
          question: Your supply is empty, and your tile finishes a city that nobody has claimed. Who scores it?
          options:
            - You do
            - Nobody
            - The nearest knight
          answer: 1
          explanation: You need a meeple in your supply to claim it. Laying the closing tile earns nothing.
        see: [meeple-return, meeple-instant]
      - id: dive-wait
        title: Let the fields take shape
        text: >-
          A farmer placed now is gone for the whole game, and roads may yet fence it in. Commit one early only where
          several small cities are already appearing.
        see: [farmer-stays, field-borders]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-join
        title: Work your way into big features
        text: >-
          When a rival's city grows large, claim a scrap of city one space away and join the two. With a level count
          you score as much as they do. That pays best with three or more players, when you both gain on the rest.
        check:
          question: Your tile extends a rival's claimed city and also shows a free road. What may you claim?
          options:
            - The city, but not the road
            - The road, but not the city
            - Either the road or the city
            - Neither the road nor the city
          answer: 1
          explanation: The city is occupied, but each feature on your tile is judged on its own.
        see: [majority, meeple-occupied]
      - id: dive-block
        title: Make awkward gaps
        text: >-
          A tile that does nothing for you can still go beside the gap in a rival's feature. The more sides that gap
          must match, the longer their meeple waits.
        see: [tile-placement]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-close
        title: Close what you can
        text: >-
          Count how many turns you have left. A city pays far more finished than open, so stop enlarging yours and
          wall it in.
        see: [city-finished, game-end]
      - id: dive-spend
        title: Spend your last meeples
        text: >-
          A meeple in your supply scores nothing at the end. In your last turns, put them out: a free field beside
          finished cities is often the best place, and an unfinished road or monastery can still pay.
        check:
          question: >-
            On your last turn you put a monk in a monastery with 4 tiles round it, and no more are laid. What does
            he score?
          options:
            - "0"
            - "4"
            - "5"
            - "9"
          answer: 2
          explanation: An unfinished monastery pays 1 for its own tile and 1 for each neighbour.
        see: [field-cities, game-end]
