- id: win-old-special
  amends: winning
  when: { with: [five-six-players] }
  text: You cannot win in the special building phase. Wait for your own turn.
  see: [old-special-win]
