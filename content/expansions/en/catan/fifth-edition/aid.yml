- id: aid-old-actions
  replaces: aid-actions
  when: { without: [cities-and-knights] }
  text: "**Trade, then build** (or mix them, if agreed)."
  see: [old-action-phase]

- id: aid-old-special
  when: { with: [five-six-players] }
  title: Your turn
  text: "**Afterwards** the others may build, clockwise: no trading, playing cards or winning."
  see: [old-special-build]
