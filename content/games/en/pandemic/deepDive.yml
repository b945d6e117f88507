title: A game from start to finish
intro: How a team shares out its few turns. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-triage
        title: Start with the worst cities
        text: >-
          The nine starting cities come back on top of the infection deck at the first epidemic. Take a cube off
          those that have 3 before it comes, beginning with any that are linked.
        check:
          question: Before any epidemic, a starting city still has 3 cubes. Can an ordinary infection card name it?
          options:
            - Yes, on any turn
            - No, its card is in the discards
            - Only once the infection rate has risen
          answer: 1
          explanation: Its card returns only when an epidemic puts the discards back on top.
        see: [first-infections, epidemic]
      - id: dive-collectors
        title: Agree who collects what
        text: >-
          Say what you hold, and give each colour to the player who has most of it. Then build a station at a
          well-linked city far from Atlanta, to shorten every later journey.
        see: [discover-cure, move-shuttle]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-meet
        title: Plan hand-overs ahead
        text: >-
          Passing one card takes two pawns in the right city, and an action. End your turn there, and let your
          teammate come and take it on theirs. The Researcher can hand cards over in any city that you share.
        see: [share-knowledge, role-researcher]
      - id: dive-count-colour
        title: Count a colour before you spend it
        text: >-
          Flights, stations and the hand limit all eat the cards that cures need. Look through the player discards
          before you throw away a colour that is still uncured.
        check:
          question: >-
            Red is uncured, and nobody is the Scientist. How many of the 12 red city cards can the team afford to
            lose?
          options:
            - "4"
            - "5"
            - "7"
            - "8"
          answer: 2
          explanation: A cure takes 5, so 7 can go. The eighth makes it impossible.
        see: [discover-cure, table-talk]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-clock
        title: Count the deck
        text: >-
          Each turn takes 2 player cards. Work out who has the last turn, and plan backwards from the fourth cure:
          who will hold the cards, and at which station.
        check:
          question: >-
            You are about to start your turn, and 4 player cards remain. How many sets of actions does the team have
            left, counting yours?
          options:
            - "2"
            - "3"
            - "4"
          answer: 1
          explanation: Two turns empty the deck. The next player still acts, and can win before having to draw.
        see: [draw-cards, victory]
      - id: dive-let-go
        title: Stop only what could lose the game
        text: >-
          Once the last cure is in sight, most cubes no longer matter. Check the outbreak track and the supply of
          each colour, treat only what could finish you first, and spend any events that you have saved.
        see: [defeat, event-timing]
