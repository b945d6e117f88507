steps:
  - id: dive-old-trade
    replaces: dive-trade
    when: { without: [cities-and-knights] }
    title: Trade with a purpose
    text: >-
      Decide what you will build before you start trading, since with separate phases you cannot go back for a missing
      card. Two cards for one with a rival still beats four for one with the supply, provided it helps you more than it
      helps them.
    see: [old-action-phase]
