- id: tip-dots
  level: beginner
  title: Count the dots
  text: >-
    Add up the dots on the discs around a spot. Each dot is one card in 36 turns, on average. A 5, 6 and 9 make 13
    dots, about a card every three turns. A 2, 3 and 12 make 4, about one in nine.
  see: [number-odds]

- id: tip-variety
  level: beginner
  title: Cover what you lack
  text: >-
    Choose each new spot to fill the gaps left by the others. Wood and brick get you moving early; wheat and ore turn
    settlements into cities. Going without wheat hurts, since both kinds of building need it.
  see: [building-costs]

- id: tip-room
  level: beginner
  title: Leave yourself room
  text: >-
    Before you lay a road, find the legal spot that it leads to, and ask who could get there first. A rich corner is
    worth less if you are boxed in afterwards.
  see: [distance-rule]

- id: tip-spend
  level: beginner
  title: Spend a big hand
  text: >-
    A 7 comes up at least once in four turns about 52% of the time. If your hand is big enough to be halved, a road or
    a poor trade with the supply is often better than the risk.
  see: [discard]

- id: tip-spread
  level: intermediate
  title: Spread your numbers
  text: >-
    Different numbers bring you cards steadily. Repeating a number gives the same average in larger bursts, with
    longer droughts between them.
  see: [number-odds]

- id: tip-ports
  level: intermediate
  title: Feed a port before you claim it
  text: >-
    A 2:1 port is little use without a steady flow of its resource. A spot on the coast touches just one or two land
    hexes, so weigh the better rate against the cards that you give up.
  see: [ports]

- id: tip-cities
  level: intermediate
  title: Plan for cities
  text: >-
    Your five settlements are worth only 5 points, so you will almost always need cities. Secure ore and wheat early,
    and upgrade the settlement with the most dots first.
  see: [city-upgrade]

- id: tip-knight-first
  level: intermediate
  title: Play a Knight before you roll
  text: >-
    If the robber is on one of your hexes, play your Knight first. The hex is then free to pay you this very turn.
  see: [knight-card]

- id: tip-robber-target
  level: intermediate
  title: Rob the right hand
  text: >-
    The draw is blind, so a big hand is not always the best one to rob. Watch what people collect, and pick the hand
    in which the card you want makes up the largest share.
  see: [robber-steal]

- id: tip-leader
  level: advanced
  title: Ask what a trade gives them
  text: >-
    Before you accept a deal, work out what the other player will build with it. Late in the game, do not hand the
    leader the one card they lack, however good the price.
  see: [trade-players]

- id: tip-route-swing
  level: advanced
  title: Time your run for Longest Route
  text: >-
    Taking the tile from a rival is a swing of 4 points between you. A late push leaves them less time to answer.
    Protect your own line by settling the spots where it could be cut.
  see: [route-cut]

- id: tip-army-cost
  level: advanced
  title: Know the price of an army
  text: >-
    Three Knights cost 9 resource cards if you draw nothing else, and 15 or 16 on average. They also take three turns
    to play, so start well before you need Largest Army.
  see: [largest-army]

- id: tip-hidden-points
  level: advanced
  title: Count the hidden points
  text: >-
    When a rival sits on a development card turn after turn, suspect a Victory Point card. Add it to that player's score
    when you decide who is leading.
  see: [victory-point-card]
