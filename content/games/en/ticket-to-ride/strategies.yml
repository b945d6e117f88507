- id: tip-overlap
  level: beginner
  title: Keep tickets that share track
  text: >-
    Two tickets along one line are little more work than one. Be wary of a stray ticket: the gap between
    completing it and failing is twice its value.
  see: [ticket-score]

- id: tip-long-routes
  level: beginner
  title: Favour long routes
  text: >-
    A route of 6 pays 2.5 points a train; routes of 1 or 2 pay only 1. Each takes a single turn to claim, so the
    long way round is often the richer one.
  see: [route-points]

- id: tip-bottlenecks
  level: intermediate
  title: Take the short links first
  text: >-
    A short route is cheap for anyone to snatch. Claim early the ones you can't do without, above all with 2 or 3
    players, when double routes are in effect single.
  see: [route-permanent]

- id: tip-blind
  level: intermediate
  title: Draw blind at first
  text: >-
    Early on nearly every colour is useful, and a locomotive from the deck costs nothing extra. A face-up one
    costs you a card, so save that for real need.
  see: [draw-locomotive]

- id: tip-more-tickets
  level: intermediate
  title: Draw tickets from strength
  text: >-
    Take new tickets when your routes already reach many cities and everyone still has plenty of trains. Some may be
    complete already.
  see: [draw-tickets]

- id: tip-hoard
  level: advanced
  title: Collect first, build later
  text: >-
    Every route you claim shows where you are heading. A big hand lets you build in a rush before anyone reacts,
    at the risk of finding the way already taken.
  see: [draw-cards]

- id: tip-count-trains
  level: advanced
  title: Count your rivals' trains
  text: >-
    A player with 8 trains can start the last round with one route of 6. From then on, plan as if you had only a
    turn or two left.
  see: [game-end]
