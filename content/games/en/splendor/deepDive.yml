title: A game from start to finish
intro: When to build, and when to run for the line. This is advice, not extra rules.
phases:
  - id: dive-opening
    label: The opening
    steps:
      - id: dive-target
        title: Choose two or three colours
        text: >-
          Look at the nobles and the level 3 cards before you touch a token. The colours that turn up again and
          again in their demands are the bonuses to collect.
        see: [noble-visit, bonuses]
      - id: dive-cheap
        title: Buy cheaply, and with a purpose
        text: >-
          A level 1 card earns its price back only if you go on to need its colour. Take gems that serve two cards
          at once, so that you still have a plan if a rival buys one of them.
        check:
          question: >-
            You own 2 blue cards and hold 2 blue tokens and 1 gold. What is the highest all-blue cost that you can
            pay?
          options:
            - "3"
            - "4"
            - "5"
            - "6"
          answer: 2
          explanation: The cards take 2 off, the blue tokens pay 2 more, and the gold pays the last.
        see: [bonuses]

  - id: dive-middle
    label: The middle game
    steps:
      - id: dive-points
        title: Turn discounts into points
        text: >-
          Once your bonuses cover a good part of a scoring card, go for it. Even a free card takes a whole turn, so
          ask whether it brings a noble or a big card any closer.
        see: [one-action, bonuses]
      - id: dive-reserve
        title: Reserve what you cannot do without
        text: >-
          Everyone's tokens are on show, so you can see who is about to afford your card. Reserve it first, and the
          gold brings you a step nearer to paying for it.
        check:
          question: A rival reserves the card that you were saving for. How can you still get it?
          options:
            - You can't
            - Pay them its cost
            - Pay 1 extra gold
          answer: 0
          explanation: Only its holder can buy a reserved card, and it never goes back to the table.
        see: [reserve, open-information]

  - id: dive-ending
    label: The endgame
    steps:
      - id: dive-count
        title: Count the turns to 15
        text: >-
          Work out your shortest way to 15 points, then do the same for the leader. A card that also brings a noble
          does the work of two turns.
        check:
          question: >-
            You have 10 points. You buy a 2-point card, which qualifies you for two nobles. What is your score as
            the turn ends?
          options:
            - "12"
            - "15"
            - "18"
          answer: 1
          explanation: The card adds 2, and only one noble visits in a turn, for 3.
        see: [game-end, noble-visit]
      - id: dive-seat
        title: Mind who plays after you
        text: >-
          Reaching 15 only starts the finish. Anyone still to play in that round can pass you, or draw level and win
          with fewer cards. Look at what they can afford before you cross the line.
        see: [game-end, winner]
