- removes:
    - sea-pirate-move
    - sea-pirate-steal
    - sea-pirate-block
    - ck-sea-pirate
    - ck-sea-chase
    - ck-robber-steal
    - ck-robber-block
    - old-ck-sea-robber

- id: vil-robber-start
  replaces: ck-sea-robber-start
  title: Where the robber starts in Villains
  text: In Villains the robber starts beside the board, with most of the other villains.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-seven
  replaces: ck-sea-robber-seven
  title: In Villains, a 7 moves two villains
  text: >-
    After the first barbarian invasion, a 7 lets the roller move **two** villains. No piece moves twice, but you may
    choose both Donkey Carts or both Blockade Runners.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-discard
  amends: discard
  text: The Villains draft does not say whether these discards apply.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-robber-move
  replaces: robber-move
  title: Where the robber may go in Villains
  text: >-
    In Villains the robber goes to a different land hex that has already been discovered, and stands beside the
    number. Santa's Workshop and destroyed hexes are banned; the draft explains neither. Sending it to an empty,
    undeveloped hex may earn a Favor Token, under rules that are missing.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-robber-desert
  replaces: robber-desert
  title: The robber and the desert in Villains
  text: >-
    The Villains draft contradicts itself. One passage allows the desert. A later one allows only hexes with a number:
    ordinary terrain, gold fields and producing river hexes. That would rule out the desert, sea, lake, swamp, oasis,
    castle, Council island, frame and trade hexes. The draft also claims that the original game bans the desert, but
    the current official rules allow it.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-robber-steal
  replaces: robber-steal
  title: Stealing with the robber in Villains
  text: >-
    In Villains you may take 1 random resource, commodity or spice card from one player of your choice with a building
    on the robber's hex. The draft's rule includes spice, but its example leaves it out.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-robber-effect
  replaces: robber-block
  title: What the robber does in Villains
  text: >-
    In Villains the robber **does not block production**. Instead, everyone with a building on its hex needs 1 extra
    victory point to win while it stays there. Their score is not reduced. It has no effect on the merchant.
  images:
    - alt: The robber stands on a forest, beside its number. A red settlement on that hex still collects.
      label: In Villains the hex still pays, but Red needs 1 more point
      board:
        grid: hex
        rows:
          - forest 8 lit, hills 5
        pieces:
          - { shape: pawn, at: a1 }
          - { shape: house, colour: red, at: a1 n corner }
        marks:
          - { mark: legal, at: a1 n corner }
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-end
  replaces: game-end
  title: Winning in Villains
  text: >-
    The Villains draft gives no target, so this guide uses the official {{victoryPoints}} for this map as a stand-in,
    reached on your own turn. You need 1 more while you have a building on the robber's hex, or on the Privateer's.
    The draft does not say whether those two penalties add up.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-off-turn
  amends: win-own-turn
  text: In Villains, the robber or the Privateer can raise the number that you need.
  see: [game-end]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-production
  amends: production
  text: In Villains, a hex under the Storm or conquered by barbarians pays nothing.
  see: [vil-storm-effect, vil-conquest]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-chase
  amends: ck-chase
  text: In Villains, a rule that names the robber can be applied to any villain instead.
  see: [vil-any]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-taxation
  amends: ck-card-taxation
  text: In Villains, this card can move any villain instead, such as a Donkey Cart.
  see: [vil-any]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-after-attack
  amends: ck-after-attack
  text: >-
    In Villains, that first attack is when a 7 starts to move two villains. The draft has its own Barbarian Invasion
    chapter, which is missing.
  see: [robber-seven]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-pieces
  topic: Villains
  title: The villains
  text: |-
    | Villain | Pieces | Stands on |
    | --- | --- | --- |
    | Robber (grey) | 1 | a land hex |
    | Privateer (large black ship) | 1 | a sea hex |
    | Black Pirate Ship (medium) | 1 | a hex, by implication at sea |
    | Blockade Runner (small black ship) | 2 | a sea or coast edge |
    | Donkey Cart (black) | 2 | an edge |
    | Storm (a hex tile) | 1 | top of a hex |
    | Barbarian ship | 15 | a sea chest token |
    | Barbarian | not given | a hex, or beside one |

    The first six kinds start beside the board. The draft gives the barbarian ships no rules.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-missing
  topic: Villains
  title: What the Villains draft leaves out
  text: >-
    The draft belongs to a fan rule set that merges Seafarers, Cities & Knights, Traders & Barbarians and Explorers &
    Pirates. It opens with placeholder text, and its promised list of terms is absent. So are things that it relies
    on: set-up step 9, the Barbarian Invasion and Roving Barbarians chapters, plundering, Favor Tokens, Santa's
    Workshop, Mills, Sea Ports, the Special Purchase Phase, movement points and Illustration L. It gives no player
    count, length or target.
  keywords: [gaps, incomplete]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-words
  topic: Villains
  title: Boats, ships and thieves in Villains
  text: >-
    The draft never defines "boat", "ship" or "thief". Its boats seem to be the Seafarers pieces that the rest of this
    guide calls ships, and its ships the cargo vessels of Explorers & Pirates. That is unconfirmed: the Storm passage
    treats ships as route pieces. The Villains rules here keep the draft's words.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-seven-gaps
  topic: Villains
  title: Open questions about a 7 in Villains
  text: >-
    The draft does not say what a 7 does before the first invasion, or whether anyone discards. The Storm seems to
    move on every 7, yet is also listed among the villains that you choose from, so it may or may not be one of your
    two. The Storm passage lets only the robber or pirate follow it, against the general choice of any two.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-any
  topic: Villains
  title: Any villain may stand in
  text: >-
    In Villains, a rule or card that names the robber, the pirate or a barbarian can be applied to any villain
    instead. The bonus barbarian move is the exception. The draft is not consistent: it offers a knight card only the
    robber or the Privateer, and Cities & Knights has no knight cards.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-privateer
  topic: Villains
  title: The Privateer
  text: >-
    In Villains, a 7 can move the Privateer to any sea hex, as can a knight card in place of the robber. Leave any
    number there uncovered: production continues. No boat may be built on that hex's edges or moved off them. Players
    with a building on the hex need 1 extra point to win while it stays, with no loss of score. It is not the Black
    Pirate Ship.
  images:
    - alt: >-
        The Privateer is on a sea hex. A blue boat lies along that hex, and the next edge of the hex is crossed out.
      label: Blue can be robbed, and cannot build along the Privateer's hex
      board:
        grid: hex
        backing: sea
        rows:
          - fields 9, sea, sea
        pieces:
          - { shape: ship, colour: black, at: a2 }
          - { shape: house, colour: blue, at: a2 nw corner }
          - { shape: ship, colour: blue, at: a2 nw edge }
        marks:
          - { mark: illegal, at: a2 ne edge }
  keywords: [pirate]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-privateer-victim
  topic: Villains
  title: Stealing with the Privateer
  text: >-
    In Villains you may take 1 random resource or commodity from one player, but the draft names two different
    victims. One passage says a player with a **boat** beside the hex: extra boats add nothing, and a ship does not
    qualify. Another says a player with a **building** there, and calls the piece the robber. Agree on one.
  keywords: [pirate]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-black-ship
  topic: Villains
  title: The Black Pirate Ship
  text: >-
    In Villains, the owner of a Mill or Sea Port beside it pays 1 gold into the pirate's hoard, on the Barbarian
    Advancement Board, which troops can plunder later. It stops fish being drawn from its hex, of both the Fishermen
    of Catan and the Explorers & Pirates kind. On a fish shoal, any haul there goes back to the supply. Hauls already
    aboard ships are safe.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-black-ship-gaps
  topic: Villains
  title: Open questions about the Black Pirate Ship
  text: >-
    The Villains draft says both that it stops fish and that it leaves fishing grounds alone. It is said to affect
    only ships, with no rule for how. The draft does not say when or how often the gold is due, what happens if you
    have none, or whether this ship steals.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-carts
  topic: Villains
  title: Donkey Carts
  text: >-
    In Villains a cart moves to another edge that has no wagon, crew or mounted strong knight: either one with a road
    or boat, or an empty land edge. Troops, wagons and ships cannot use that edge. The Storm ignores a cart.
  images:
    - alt: A black cart stands on an edge between two land hexes, and a small black ship on an edge at sea.
      label: A cart and a runner each close one edge
      board:
        grid: hex
        rows:
          - forest 5, fields 9, sea, sea
        pieces:
          - { shape: wagon, colour: black, at: a1 e edge }
          - { shape: ship, colour: black, at: a3 e edge }
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-cart-riders
  topic: Villains
  title: Riding a Donkey Cart
  text: >-
    In Villains a cart holds up to 2 crews, whose owners may differ, or 1 strong knight. Settlers cannot ride. Getting
    on costs 1 movement point, as does getting off, and passengers are stuck until a later 7 moves the cart.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-runners
  topic: Villains
  title: Blockade Runners
  text: >-
    In Villains a runner goes on any sea or coast edge, anywhere on the board, that has no road, boat, camel or ship.
    Nothing travels along that edge, and no toll can open it. The draft exempts runners from an "adjacent edges" rule
    that it never states.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-edge-gaps
  topic: Villains
  title: Open questions about carts and runners
  text: >-
    The Villains draft's author leaves open whether carts and runners may share an edge with other pieces. Carts are
    called the land blockers, yet may sit with boats and stop ships. Who moves a loaded cart is unclear. Passengers
    are said to board for one turn, yet must stay until a later 7.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-storm
  topic: Villains
  title: Moving the Storm
  text: >-
    In Villains the Storm moves first on a 7. It goes the way it points, as many hexes as the higher die, or the
    higher number on an event card. It stays on the map. At the border, and again when it stops, the mover may turn
    it, but not back the way it came or into an adjoining border.
  images:
    - alt: >-
        A storm moves three hexes along a row. The hexes that it passes are unharmed, and the last one is highlighted.
      label: With a 3 as the higher die, only the last hex is hit
      board:
        grid: hex
        rows:
          - fog, pasture 9, hills 5, forest 8 lit
        arrows:
          - { from: a1 n, to: a4 n, text: "3", bend: left }
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-storm-effect
  topic: Villains
  title: What the Storm does
  text: |-
    In Villains only the hex where the Storm stops is hit. Its number is hidden, and it yields no resources or commodities while covered. On a fish shoal the Storm removes the haul, with no mission progress for anyone, and prevents new ones while it stays.

    As an option, it stops only wheat, wood, wool, paper and cloth. Brick, ore and coin carry on, and the number sits on top of the Storm.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-storm-damage
  topic: Villains
  title: Storm damage
  text: >-
    In Villains, each player with roads or ships around the Storm's hex turns one of them sideways, choosing which.
    You must mend that gap before building the same kind of piece elsewhere, and it can change who has Longest Route.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-storm-gaps
  topic: Villains
  title: Open questions about the Storm
  text: >-
    The Villains draft gives the Storm no starting hex or heading. Its rule can be read as stopping at the border,
    while its example carries on. It says that the damage equals the official Earthquake event, but that event is not
    mended by building and does not break a route. No repair price is given.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-barbarian-move
  topic: Villains
  title: The bonus barbarian move
  text: >-
    In Villains, whenever you move a thief you may also move one barbarian, which steals nothing. Two barbarians can
    move at once this way. There is no bonus if the move came from paying 2 fish, from a knight or baggage train
    driving the villain off, or from this rule itself.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-barbarian-arrival
  topic: Villains
  title: How barbarians arrive
  text: |-
    The Villains draft gives two versions that contradict each other. Agree on one.

    - **A:** each new or upgraded building lands 3 barbarians, of strength 1, on that landmass, placed by dice.
    - **B:** each ship on the event die adds 1 barbarian to every fully discovered island that has a building. Building adds none.

    It puts barbarians inside hexes in one place, and beside them in another.
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: vil-conquest
  topic: Villains
  title: Conquered hexes in Villains
  text: >-
    Three or more barbarians beside a hex conquer it: turn its number over. It produces nothing. No new settlement,
    road, bridge, boat or ship may go beside it, and wagons and ships cannot use its edges. Existing settlements can
    still become cities. The hex recovers only when **no** barbarians remain beside it.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-ringed
  topic: Villains
  title: Buildings ringed by conquered hexes
  text: >-
    In Villains, a settlement or city with only conquered hexes around it loses its victory points and its port until
    it is freed. A metropolis keeps its points, but still produces nothing.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-knights
  topic: Villains
  title: Knights as barbarians
  text: >-
    In Villains, your active knights beside a hex may count as barbarians towards conquering it, without using their
    action. Declare it each turn, before the production roll. Players can combine with each other and with barbarians.
    The draft leaves a gap here: a hex conquered by knights alone has no barbarians, so it would recover at once.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-suna
  topic: Villains
  title: Suna (character card)
  text: >-
    In Villains, use Suna on your own turn when you move the robber, never in a Special Purchase Phase. Rob up to two
    opponents on its hex, of 1 random resource, commodity or spice card each, never a development card. The robber
    must change hex, and an empty hex yields nothing. The card itself does not move the robber, though its text also
    describes doing so.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-gerhild
  topic: Villains
  title: Gerhild (character card)
  text: >-
    In Villains, use Gerhild in any turn or Special Purchase Phase, if an opponent shows more victory points than you.
    Take any 2 resources from the supply, but no spice or commodities.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-hilde
  topic: Villains
  title: Hilde (character card)
  text: >-
    In Villains, use Hilde once in your turn, after production. Pick an opponent with more victory point chits than
    you, look at their resource and commodity cards, and take 1 resource of your choice.
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: vil-characters
  topic: Villains
  title: Using character cards
  text: >-
    In Villains, Suna and Gerhild are Friends of Catan. Each works once a turn: flip it to side B after one use, and
    discard it after the second. Hilde is a Helper of Catan. The draft does not say how the cards are gained, or how
    often Hilde can be used again. Its stories, such as that of Rob de Hood, carry no rules.
  source: Villains draft (unofficial fan variant, catanfusion.com)
