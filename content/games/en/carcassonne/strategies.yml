- id: tip-reserve
  level: beginner
  title: Keep one meeple at home
  text: >-
    A spare meeple turns a two-tile city or a short road into instant points, and comes straight back. With an
    empty supply you have to watch those chances go by.
  see: [meeple-instant]

- id: tip-monastery
  level: beginner
  title: Drop monasteries into gaps
  text: >-
    Put a monastery where most of its neighbours are already down. It is worth several points from the start, and
    your monk comes home sooner.
  see: [monastery-score]

- id: tip-join
  level: intermediate
  title: Move in next door
  text: >-
    You can't walk into a rival's big city or field, but you can claim a separate piece close by and then connect
    the two. Leave yourself a gap that many tiles could fill.
  see: [majority]

- id: tip-farmers
  level: intermediate
  title: Make a farmer earn its keep
  text: >-
    An early farmer is one meeple fewer for the whole game. Look for a field beside several small cities: they are
    quick to finish, and pay a farmer as much as large ones.
  see: [field-cities]

- id: tip-share
  level: intermediate
  title: Choose whom to share with
  text: >-
    With two players, a shared feature gains you nothing on your opponent. With more, both partners pull ahead of
    the rest, and both want to finish it.
  see: [majority]

- id: tip-trap
  level: advanced
  title: Strand a rival's meeple
  text: >-
    Lay tiles beside the gap in a rival's feature so that it needs a very particular tile. Each extra side to
    match leaves fewer tiles that fit, and a meeple that never comes home earns nothing more.
  see: [tile-placement, meeple-return]

- id: tip-finish
  level: advanced
  title: Close cities while you can
  text: >-
    An unfinished city loses much of its value. As the stacks shrink, stop adding open sides to yours and start
    closing them. First check whose farmers that would feed.
  see: [final-unfinished]
