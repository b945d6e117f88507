title: A game from start to finish
intro: How your priorities shift as the board fills up. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-read-board
        title: Read the board
        text: >-
          Before anyone places, add up the dots for each resource. One that sits only on poor numbers will be scarce
          all game, and whoever has a good source of it can name their price.
        check:
          question: Which spot produces most, on average?
          options:
            - "6, 2 and 12"
            - "5, 9 and 10"
            - "8, 3 and 11"
            - "4, 10 and 3"
          answer: 1
          explanation: >-
            Count the dots: 4 + 4 + 3 makes 11. The spot with the 8 has 9, and the one with the 6 only 7. One red
            number does not make a good spot.
        see: [number-odds]
      - id: dive-choose-plan
        title: Pick spots that work together
        text: >-
          Resources are spent in sets. Wood without brick builds no roads, and ore without wheat builds no cities. Try
          to have each pair arriving at about the same rate, and know whom you will trade with for the rest.
        check:
          question: Which resource do you need for both a settlement and a city?
          options:
            - Ore
            - Brick
            - Wool
            - Wheat
          answer: 3
          explanation: >-
            A settlement takes 1 wheat and a city takes 2. Ore is not in a settlement, and brick and wool are not in a
            city.
        see: [building-costs]
      - id: dive-first-roads
        title: Aim for your next spot
        text: >-
          Head for a spot that you are likely to get. The best open intersection is the one that everyone else wants
          too, so a modest one with no competition is often the better target.
        see: [distance-rule]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-grow
        title: Grow your income first
        text: >-
          Early buildings pay you for the rest of the game, so they are worth more than the same points later. Win the
          races for contested spots first. An upgrade can wait, because nobody can take that spot from you.
        check:
          question: All 5 of your settlements are on the board. How can you found another?
          options:
            - Borrow one of a spare colour
            - Move your weakest settlement
            - Upgrade one of them to a city first
            - Pay double for the sixth one
          answer: 2
          explanation: >-
            You are limited to your own pieces. An upgrade hands the settlement back, ready to be built again.
        see: [piece-limits]
      - id: dive-trade
        title: Trade with a purpose
        text: >-
          Trade on your own turn when you can, so that you spend the cards at once. Two cards for one with a rival
          still beats four for one with the supply, provided it helps you more than it helps them.
        check:
          question: You settle on a port in the middle of your Action phase. When can you first use it?
          options:
            - On your next turn
            - Once it is a city
            - Straight away
            - After it first produces
          answer: 2
          explanation: Trading and building mix freely, and a port works as soon as your settlement stands on it.
        see: [port-access]
      - id: dive-cards
        title: Use development cards when you are boxed in
        text: >-
          Development cards need no room on the board. If you have wool, wheat and ore but nowhere to go, they keep
          you in the game. More than half of a fresh deck is Knights.
        see: [dev-deck]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-count
        title: Count your way to the finish
        text: >-
          Work out exactly which points will take you to {{victoryPoints}}, and what they cost. Stop paying for
          anything else: a new source of income has little time left to repay you. Then do the same sum for each
          rival.
        check:
          question: You have 3 cities and 2 settlements. What are those buildings worth?
          options:
            - 5 points
            - 8 points
            - 11 points
            - 7 points
          answer: 1
          explanation: >-
            Each city is worth 2 and each settlement 1. The settlements that the cities replaced no longer count.
        see: [building-points]
      - id: dive-cut
        title: Look for a cut
        text: >-
          A settlement in the middle of the leader's route scores for you and may cost them Longest Route. Count all
          the routes before you build, since the tile could go straight to somebody else.
        see: [route-cut]
      - id: dive-finish
        title: Finish in one turn
        text: >-
          Once you are plainly about to win, nobody will trade with you. Arrange to gain your last points together,
          and rely on your own production and ports to pay for them.
        check:
          question: You reach {{victoryPoints}} points during a rival's turn. When do you win?
          options:
            - At once, in the middle of the rival's turn
            - As soon as that rival has finished their turn
            - At the end of the round, if nobody has more
            - When your turn begins, if you still have them
          answer: 3
          explanation: The target counts only on your own turn. Until then, others can still win or take points from you.
        see: [win-own-turn]
