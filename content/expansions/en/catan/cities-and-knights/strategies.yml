- removes: [tip-knight-first, tip-army-cost, tip-hidden-points]

- id: tip-ck-first-knight
  level: beginner
  title: Stand a knight up early
  text: >-
    The ship shows on half of all rolls, so the first attack comes after about 14. A wool, an ore and a wheat are far
    cheaper than rebuilding your only city.
  see: [ck-barbarians]

- id: tip-ck-city-spot
  level: beginner
  title: Put your city on commodities
  text: >-
    Only forest, pasture and mountains give commodities. A starting city on fields and hills alone will produce none for
    your improvements.
  see: [ck-city-production]

- id: tip-ck-level-one
  level: beginner
  title: Buy the first levels soon
  text: >-
    For a single commodity, level 1 takes you from never drawing to a card about once in 18 rolls. Each later level adds
    only half that chance.
  see: [ck-progress-draw]

- id: tip-ck-count
  level: intermediate
  title: Count before you upgrade
  text: >-
    Every new city makes the barbarians 1 stronger. When the ship is close, check whether your upgrade would tip the
    battle, and who would pay for it.
  see: [ck-attack]

- id: tip-ck-aqueduct
  level: intermediate
  title: Let the Aqueduct fill the gaps
  text: >-
    The fewer different numbers you are on, the more often it pays. The 6 paper that it takes to get there can mend a
    poor start.
  see: [ck-aqueduct]

- id: tip-ck-reactivate
  level: intermediate
  title: Keep a wheat for the knight
  text: A knight that acts lies down. If the ship is near, act only when you can pay to stand it up again.
  see: [ck-knight-actions]

- id: tip-ck-metropolis
  level: advanced
  title: Lock your metropolis in time
  text: >-
    Reaching level 4 takes 10 commodities in all, and level 5 another 5. Watch your rivals' levels: losing the
    metropolis to one of them is a swing of 4 points.
  see: [ck-metropolis]

- id: tip-ck-merchant
  level: advanced
  title: Save a Merchant card for the finish
  text: >-
    There are six in the deck, so the point seldom stays put. Played on your last turn, it cannot be taken back in time.
  see: [ck-merchant]
