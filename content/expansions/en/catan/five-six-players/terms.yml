- id: term-five-active-player
  replaces: term-active-player
  when: { without: [fifth-edition] }
  text: "The player who is taking their part of the turn: first player 1, then player 2."
  see: [five-paired-turns]

- id: term-five-paired
  when: { without: [fifth-edition] }
  topic: Five or six players
  name: paired turn
  aliases: [paired players, double turn, shared turn]
  text: A turn in which player 1 plays in full and then player 2 takes an Action phase.
  image:
    src: /images/games/catan/pieces/turn-markers.svg
    alt: The player 1 and player 2 markers
  see: [five-paired-turns]

- id: term-five-one
  when: { without: [fifth-edition] }
  topic: Five or six players
  name: player 1
  aliases: [first marker, dice holder]
  text: The holder of the first marker, who rolls and may trade with everyone.
  see: [five-paired-turns]

- id: term-five-two
  when: { without: [fifth-edition] }
  topic: Five or six players
  name: player 2
  aliases: [second player, paired player, partner, second marker]
  text: >-
    The holder of the second marker, three seats to player 1's left, who acts without rolling or trading with players.
  see: [five-player-two]
