- id: tip-old-special
  when: { with: [five-six-players] }
  level: beginner
  title: Spend between turns
  text: >-
    The special building phase lets you shrink your hand before every roll. Trade with the active player for what you
    lack, and build as soon as their turn is over.
  see: [old-special-build]
