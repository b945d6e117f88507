- id: tip-five-trade-early
  when: { without: [fifth-edition] }
  level: beginner
  title: Trade before your part as player 2
  text: >-
    When you hold the second marker, player 1's Action phase is your last chance to deal with a person. Work out what
    you need while they are still playing.
  see: [five-trade-players]

- id: tip-five-port
  when: { without: [fifth-edition] }
  level: intermediate
  title: Ports matter more
  text: In half of your Action phases, the supply is your only trading partner. A port makes those count.
  see: [five-player-two]
