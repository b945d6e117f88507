title: A game from start to finish
intro: How your priorities change as the map fills with trains. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-plan
        title: Plan one line
        text: >-
          Lay your tickets over the map in your mind, and keep those that one main line could serve. Count the
          trains that it needs: you have only 45, and detours will take some.
        check:
          question: How much better off are you for completing a kept 11-point ticket than for failing it?
          options:
            - 11 points
            - 16 points
            - 22 points
          answer: 2
          explanation: You gain 11 instead of losing 11.
        see: [ticket-score, starting-trains]
      - id: dive-gather
        title: Gather cards, but guard the narrow places
        text: >-
          Most early turns are for drawing, and blind cards are rarely wasted. Break off only to claim a short route
          that your plan can't do without.
        see: [draw-cards, route-permanent]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-long
        title: Build in long stretches
        text: >-
          Each claim takes a turn, whatever its length, and long routes pay far more for each train. Where two ways
          lead to a city, prefer the one with fewer, longer routes.
        check:
          question: Which scores most for 6 trains?
          options:
            - Three routes of 2
            - Two routes of 3
            - A route of 4 and a route of 2
            - One route of 6
          answer: 3
          explanation: One route of 6 scores 15. The others score 6, 8 and 9.
        see: [route-points]
      - id: dive-more
        title: Go back for tickets in good time
        text: >-
          When your first tickets are safe and nobody is short of trains, draw more. You must keep one, so leave
          yourself the trains and the turns to finish it.
        see: [draw-tickets, ticket-kept]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-watch
        title: Watch the smallest pile of trains
        text: >-
          A rival with few trains and a thick hand of cards can end the game quickly. Finish your tickets first, and
          leave the extras until they are safe.
        check:
          question: What is the most trains that a rival can have left and still start the last round with one claim?
          options:
            - "2"
            - "6"
            - "8"
            - "9"
          answer: "8"
          explanation: The longest route takes 6 trains, which leaves 2 of the 8.
        see: [game-end]
      - id: dive-last
        title: Turn your last cards into points
        text: >-
          Cards and trains that you still hold are worth nothing. Once your tickets are done, claim the longest
          routes that you can pay for, anywhere on the map.
        see: [route-anywhere, final-score]
