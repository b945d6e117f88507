- id: tip-sea-coast
  level: beginner
  title: Start with a way to the sea
  text: >-
    Ships can only set out from a building on the coast. If you start wholly inland, you must pay for roads and a
    settlement before your first ship.
  see: [sea-ship-connect]

- id: tip-sea-wool
  level: beginner
  title: Value wood and wool
  text: >-
    Every ship takes one of each, and so does the settlement at the end of the voyage. Pastures matter much more than
    they do on land alone.
  see: [sea-ship-build]

- id: tip-sea-count
  level: intermediate
  title: Count the crossing
  text: >-
    Count the edges to the spot you want before you set out, and count them for your rivals too. Each extra edge is
    another 2 cards, and few crossings take just one ship.
  see: [sea-ship-settle]

- id: tip-sea-reuse
  level: intermediate
  title: Reuse a stranded ship
  text: >-
    A ship on a line that leads nowhere is as good as a free ship elsewhere. Keep the cards for a settlement ready,
    move the ship and land in the same turn.
  see: [sea-ship-move]

- id: tip-sea-gold
  level: intermediate
  title: Put a city on gold
  text: >-
    A gold field always pays the card that you are missing, which spares you poor trades. It is worth more than an
    ordinary hex with the same number, and a city doubles that.
  see: [sea-gold]

- id: tip-sea-pirate
  level: advanced
  title: Pin the tip of a line
  text: >-
    The pirate hurts most on the hex that a rival must sail along next. They can neither build there nor pull back a
    ship beside it, which may win you the race.
  see: [sea-pirate-block]

- id: tip-sea-junction
  level: advanced
  title: Join land and sea
  text: >-
    A settlement where your roads meet your ships turns two short routes into one long one. It can take Longest Route
    when nobody is expecting it.
  see: [sea-route]
