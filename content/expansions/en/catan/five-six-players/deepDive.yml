steps:
  - id: dive-five-trade
    amends: dive-trade
    when: { without: [fifth-edition] }
    text: You can bargain with the whole table only as player 1.
    see: [five-trade-players]

  - id: dive-five-finish
    amends: dive-finish
    when: { without: [fifth-edition, wonders, pirate-islands] }
    text: You can finish under either marker, so watch the next player 2 as closely as the next player 1.
    check:
      question: You reach {{victoryPoints}} points while you hold neither marker. When do you win?
      options:
        - At once, in the middle of a rival's part
        - When you next act, if you still have them
        - When you next roll, but not as player 2
        - At the end of the round, if nobody has more
      answer: 1
      explanation: You can win only in your own part, but either marker will do.
    see: [five-winning]
