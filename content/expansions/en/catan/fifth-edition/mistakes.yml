- id: mistake-old-special
  when: { with: [five-six-players] }
  title: Skipping the special building phase
  text: It follows **every** turn, whether or not that player built anything.
  check:
    question: The active player builds nothing and ends their turn. Who may build now?
    options:
      - Every other player, clockwise
      - Nobody, since nothing was built
      - Only the player sitting opposite
      - Only players with 8 or more cards
    answer: 0
    explanation: The phase does not depend on what the active player did. Everyone else gets one chance.
  see: [old-special-build]
