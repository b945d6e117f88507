- removes: [tip-knight-first]

- id: tip-wagons-dots
  replaces: tip-dots
  text: >-
    Add up the dots on the discs around a spot: the more dots, the more often it pays. A 5, 6 and 9 make 13 dots. A 3,
    4 and 11 make only 7.
  see: [number-odds]

- id: tip-wagons-spend
  replaces: tip-spend
  text: >-
    A 7 comes up at least once in four turns about half the time. If your hand is big enough to be halved, a road or a
    wagon upgrade is often better than the risk.
  see: [discard]

- id: tip-wagons-army
  replaces: tip-army-cost
  text: >-
    Three Knights cost at least 9 resource cards and take three turns to play, so start well before you need Largest
    Army.
  see: [largest-army]

- id: tip-wagons-roads
  level: beginner
  title: Build where the wagons go
  text: A road between two sites halves your cost on that edge, and earns you a gold each time a rival uses it.
  see: [wagons-move]
