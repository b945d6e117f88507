- id: win-five-either
  after: winning
  when: { without: [fifth-edition] }
  title: Either marker can win
  text: >-
    Your part as player 1 and your part as player 2 both count as your own turn. If player 1 wins, player 2 does not get
    to act.
  check:
    question: Player 1 and player 2 each hold the cards to win in this turn. Who wins?
    options:
      - Whoever ends with more points
      - They share the victory
      - Player 2, who acts last
      - Player 1, who acts first
    answer: 3
    explanation: The game ends the moment player 1 wins, before player 2 can act.
  see: [five-winning]
