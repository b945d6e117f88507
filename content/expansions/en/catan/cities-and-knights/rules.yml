- removes:
    - dev-buy
    - dev-deck
    - dev-play
    - dev-safe
    - dev-used
    - knight-card
    - road-building-card
    - invention-card
    - monopoly-card
    - victory-point-card
    - largest-army

- id: ck-left-out
  after: board-words
  topic: The board and set-up
  title: What stays in the base box
  text: >-
    Cities & Knights does not use the development cards or the Largest Army tile. Leave them in the box: progress cards
    and knights on the board take their place.
  keywords: [dev cards, remove, put away, not used, soldier, year of plenty, biggest army, buy a card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-setup
  after: ck-left-out
  topic: The board and set-up
  title: Setting up Cities & Knights
  text: >-
    The frame piece with the barbarian track replaces piece 1-2, and the barbarian ship starts on its first space. Add
    the commodity piles and three shuffled progress decks to the supply. Each player takes 6 knights, 3 city walls and
    an improvement board, with a cube at the bottom of each track. Nobody starts with a knight on the board or a level
    on a track.
  keywords: [how to start, barbarian tile]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-first-game
  after: ck-setup
  when: { without: [seafarers, five-six-players] }
  title: A layout for your first game
  text: >-
    The Cities & Knights rulebook pictures an island for a first game. Copy that, or deal the hexes and discs as usual.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-starting-placement
  replaces: starting-placement
  when: { without: [cloth-for-catan] }
  title: Placing your starting pieces
  text: |-
    Starting pieces are free and go down in two rounds.

    1. Clockwise from the first player, each player places a **settlement** and a road touching it.
    2. In reverse order, each places a **city** and a road touching that.

    So the last player places twice running, and the first player places last. Everyone begins with 3 victory points.
  images:
    - alt: Red has a settlement with one road and, two edges away, a city with one road.
      label: One settlement, one city
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: house, colour: red, at: a1 s corner }
          - { shape: bar, colour: red, at: [b1 e edge, b2 e edge] }
          - { shape: tower, colour: red, at: a2 s corner }
  keywords: [snake draft, initial placement, start with a city]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-starting-hand
  replaces: starting-hand
  when: { without: [cloth-for-catan] }
  title: Your opening hand
  text: >-
    Take 1 resource card for each producing hex that touches your starting **city**. Nothing is doubled, and you take no
    commodities. A settlement gives no opening cards.
  keywords: [starting resources, initial cards]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-cl-hand
  replaces: cl-hand
  title: Your opening hand
  text: >-
    Take 1 resource card for each producing hex that touches your starting **city**. Nothing is doubled, and you take no
    commodities. A settlement gives no opening cards. This is our suggestion, as no rulebook covers the mix.
  keywords: [starting resources, initial cards]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: ck-turn-order
  replaces: turn-order
  title: The order of a turn
  text: |-
    Play goes clockwise, and a turn has three parts.

    1. **Roll Dice phase:** play Alchemy if you wish, roll all three dice and settle the event die.
    2. **Production phase:** every player collects, or you settle a 7.
    3. **Action phase:** mix trading, building, city improvements, knights and progress cards as you like.

    You cannot trade or build before production is settled.
  keywords: [sequence, phases]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-dice
  replaces: dice-roll
  title: Rolling the three dice
  text: |-
    Roll both number dice and the event die together. The event die is settled first.

    | Event die | Faces | Effect |
    | --- | --- | --- |
    | Ship | 3 | The barbarians advance |
    | Science, trade or politics | 1 each | The red die decides who draws from that deck |

    Then add the two number dice, the red one included, for production. You must roll, unless Alchemy lets you choose the number dice.
  keywords: [third die, gate, castle symbol, black ship]
  source: 2025 Cities & Knights rulebook; the die's faces from the earlier rulebook
  basis: rulebook

- id: ck-city-production
  replaces: production-city
  title: What a city produces
  text: |-
    A city takes 2 cards from each of its hexes that produces. On three terrains, one of them is a commodity.

    | Hex | A city takes |
    | --- | --- |
    | Forest | 1 ![](/images/games/catan/icons/wood.svg) wood, 1 ![](/images/games/catan/icons/paper.svg) paper |
    | Pasture | 1 ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/cloth.svg) cloth |
    | Mountains | 1 ![](/images/games/catan/icons/ore.svg) ore, 1 ![](/images/games/catan/icons/coin.svg) coin |
    | Fields | 2 ![](/images/games/catan/icons/wheat.svg) wheat |
    | Hills | 2 ![](/images/games/catan/icons/brick.svg) brick |

    You cannot choose a different pair. Settlements never produce commodities.
  images:
    - alt: >-
        A red city touches a forest, hills and fields. The forest, numbered 5, is lit, and an arrow marked +2 runs from
        it to the city.
      label: On a 5, this city takes 1 wood and 1 paper
      board:
        grid: hex
        rows:
          - forest 5 lit, hills 6
          - pasture 9, fields 10, mountains 3
        pieces:
          - { shape: tower, colour: red, at: a1 se corner }
        arrows:
          - { from: a1, to: a1 se corner, text: "+2" }
  keywords: [double resources]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-commodities
  after: production-city
  title: Commodities
  text: >-
    Paper, cloth and coin are commodities, and they pay for city improvements. The supply has {{commodityPile}} of each.
    Keep them in your hand with your resources: they can be traded and stolen, and they count on a 7. They are not
    resources, so the Aqueduct and Resource Monopoly, for instance, never give you one.
  images:
    - src: /images/games/catan/pieces/commodity-cards.svg
      alt: Paper, cloth and coin cards
  keywords: [books, money, fabric]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-road-blocked
  amends: road-blocked
  text: An opponent's **knight** stops a road in the same way, whether it is active or not.
  check:
    question: Your road ends at a rival's inactive knight. Can you build on beyond it?
    options:
      - Yes, because it is inactive
      - No, not while it stands there
      - Yes, if you pay its owner a card
      - No, unless you have a knight too
    answer: 1
    explanation: Any knight occupies its intersection. Its status matters for defending and acting, not for blocking.
  see: [ck-knight-blocks]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-settlement-placement
  amends: settlement-placement
  text: An intersection with a knight on it is not empty. Even your own knight has to move away before you settle there.
  see: [ck-knight-blocks]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-city-upgrade
  amends: city-upgrade
  text: "Your starting city is the one exception: it is placed directly."
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-walls
  after: city-upgrade
  title: City walls
  text: >-
    Pay 2 ![](/images/games/catan/icons/brick.svg) brick to put a wall under one of your cities. A city takes one wall,
    and you may have 3 in all. Each raises the hand that you can keep on a 7 by 2 cards. A wall scores nothing and does
    not help against the barbarians; if its city is pillaged, the wall is lost too.
  images:
    - alt: A red city stands on a wall. A red settlement nearby is crossed out.
      label: Walls go under cities only
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: wall, colour: red, at: b2 nw corner }
          - { shape: tower, colour: red, at: b2 nw corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge] }
          - { shape: house, colour: red, at: b2 ne corner }
        marks:
          - { mark: illegal, at: b2 ne corner }
  keywords: [wall cost, hand limit]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-pieces-stay
  amends: pieces-stay
  text: Knights do move. The barbarians can reduce a city, and the Diplomacy card can remove a road.
  see: [ck-knight-move, ck-pillage, ck-card-diplomacy]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-trade
  after: ports
  title: Trading commodities
  text: |-
    Players may swap resources and commodities in any mixture. Progress cards are never traded.

    With the supply, you may take a resource or a commodity at any rate open to you.

    | Rate | You pay |
    | --- | --- |
    | 4:1 | 4 of one resource or commodity |
    | 3:1 port | 3 of one resource or commodity |
    | 2:1 port | 2 of its resource, never a commodity |
  check:
    question: You have the 2:1 wool port. Which trade does it allow?
    options:
      - 2 cloth for 1 ore
      - 2 cloth for 1 wool
      - 2 wool for 1 coin
      - 1 wool and 1 cloth for 1 ore
    answer: 2
    explanation: The port accepts only wool, but what you take may be a commodity.
  keywords: [bank, harbor, exchange]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-discard
  replaces: discard
  title: Discarding on a 7
  text: |-
    Count your resources and commodities together, but not your progress cards. Every player above their safe hand returns half of those cards to the supply, rounded down, choosing which.

    | City walls | Safe hand |
    | --- | --- |
    | none | 7 |
    | 1 | 9 |
    | 2 | 11 |
    | 3 | 13 |

    This applies from the first turn. You discard once, however many cards remain, and nobody may trade first.
  keywords: [lose half, too many cards, hand limit]
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-robber-start
  replaces: robber-start
  when: { without: [seafarers] }
  title: When the robber arrives
  text: >-
    There is no robber on the island until the barbarians first attack: it stands at the far end of their track. That
    attack brings it on to the desert, in time to be moved if the number rolled is a 7.
  keywords: [thief, initial position]
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-robber-seven
  replaces: robber-seven
  when: { without: [seafarers] }
  title: A 7 moves the robber, after the first attack
  text: >-
    Until the barbarians have attacked once, a 7 brings discards and nothing more: the robber does not move and nobody
    steals. From that attack on, the active player must move the robber after the discards, and then steals a card if
    there is anyone on its new hex to rob.
  keywords: [roll a seven, thief]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-wo-robber-seven
  replaces: robber-seven
  when: { with: [wonders] }
  title: A 7 moves the robber, after the first attack
  text: >-
    Until the barbarians have attacked once, a 7 brings discards and nothing more: the robber does not move and nobody
    steals. From that attack on, the active player must move the robber after the discards, and then steals a card if
    there is anyone on its new hex to rob.
  keywords: [roll a seven, thief]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-robber-seven
  replaces: sea-robber-or-pirate
  title: A 7 moves the robber or the pirate, after the first attack
  text: >-
    Until the barbarians have attacked once, a 7 brings discards and nothing more: neither figure moves and nobody
    steals. From that attack on, the active player moves **either the robber or the pirate** after the discards, never
    both, and steals with the one that they moved.
  keywords: [roll a seven, thief]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-robber-steal
  amends: robber-steal
  text: The card may be a resource or a commodity, but never a progress card.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-robber-block
  amends: robber-block
  text: It blocks commodities as well as resources.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-route-counting
  amends: route-counting
  text: An opponent's knight splits a route too, active or not. Your own knights do not.
  see: [ck-knight-blocks]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-route-cut
  amends: route-cut
  text: Count again in the same way when a knight splits a route or leaves it, or when Diplomacy removes a piece.
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-points
  after: building-points
  title: Points from Cities & Knights
  text: |-
    | Source | Points |
    | --- | --- |
    | Metropolis | 2, on top of its city's 2 |
    | Each defender token | 1 |
    | Printing, Constitution | 1 each |
    | The merchant | 1, while it is yours |

    Knights, city walls and improvement levels score nothing in themselves.
  keywords: [scoring, VP]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-improvements
  topic: City improvements
  title: Buying city improvements
  text: |-
    You have three tracks. A level costs as many commodities as its number, from 1 for level 1 up to 5 for level 5.

    | Track | Paid in |
    | --- | --- |
    | Science | ![](/images/games/catan/icons/paper.svg) paper |
    | Trade | ![](/images/games/catan/icons/cloth.svg) cloth |
    | Politics | ![](/images/games/catan/icons/coin.svg) coin |

    You can improve only while you own a city. Buy levels in order, as many in a turn as you can pay for. They belong to you rather than to one city, and are never lost.
  images:
    - src: /images/games/catan/pieces/improvement-board.svg
      alt: An improvement board with its three tracks
  keywords: [flip chart, upgrade track, cost]
  source: Player aid and improvement board pictured in the 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: ck-levels
  topic: City improvements
  title: The five levels
  text: |-
    | Level | Science | Trade | Politics |
    | --- | --- | --- | --- |
    | 1 | School | Market | Town Hall |
    | 2 | Library | Trading House | Embassy |
    | 3 | Aqueduct | Merchant Guild | Fortress |
    | 4 | Theater | Bank | Courthouse |
    | 5 | University | Great Exchange | High Assembly |

    Every level improves your chance of progress cards. Level 3 adds a power, and levels 4 and 5 compete for the metropolis.
  keywords: [names, what do the levels do]
  source: Player aid and improvement board pictured in the 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: ck-aqueduct
  topic: City improvements
  title: Aqueduct, at science level 3
  text: >-
    Whenever a roll other than 7 brings you no cards, take 1 resource of your choice. It works whoever rolled, and
    cannot give you a commodity.
  check:
    question: You have the Aqueduct. When does it give you a resource?
    options:
      - On a 4 that pays you nothing
      - On a 7 that pays nobody
      - On a 9 that pays you one card
      - On every roll of your own
    answer: 0
    explanation: It makes up for any production that passes you by, but never for a 7.
  keywords: [green ability, free resource]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-merchant-guild
  topic: City improvements
  title: Merchant Guild, at trade level 3
  text: >-
    In your Action phase, pay the supply 2 matching commodities for 1 card of any other commodity or any resource. It
    does not improve your rate for paying with resources.
  keywords: [Trading House, yellow ability, 2:1 commodities]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-fortress
  topic: City improvements
  title: Fortress, at politics level 3
  text: You may promote your strong knights to mighty knights, at the usual price.
  keywords: [blue ability, level 3 knight]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-metropolis
  topic: City improvements
  title: Metropolis
  text: >-
    Each track has one metropolis. Reach **level 4** before anyone else and you add it to a city of yours, raising that
    city to 4 points. It is not yet safe: whoever is first to **level 5** takes it, or keeps it, for the rest of the
    game. A metropolis cannot be pillaged.
  images:
    - alt: A red metropolis marked 4 and a red city marked 2, joined by roads.
      label: A city with a metropolis is worth 4 points
      board:
        grid: hex
        rows:
          - land, land
          - land, land, land
        pieces:
          - { shape: citadel, colour: red, at: b2 nw corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge] }
          - { shape: tower, colour: red, at: b2 ne corner }
        labels:
          - { text: "4", at: b2 nw corner, side: w }
          - { text: "2", at: b2 ne corner, side: e }
  keywords: [golden gate, metro]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-metropolis-city
  topic: City improvements
  title: A metropolis needs a free city
  text: >-
    A city can hold only one metropolis. You cannot buy level 4 or 5 unless you have a city free to take one. For levels
    1 to 3, any city will do. The usual reading is that you need no second city to take your own metropolis from level 4
    to 5, but that is unconfirmed.
  keywords: [level 4 without a city, second metropolis]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-knights
  topic: Knights
  title: Knights and their strength
  text: |-
    | Knight | Strength | You own |
    | --- | --- | --- |
    | Basic | 1 | 2 |
    | Strong | 2 | 2 |
    | Mighty | 3 | 2 |

    A standing knight is **active**, and one lying down is **inactive**. Only active knights defend against the barbarians or take actions. Knights score no points and collect no cards.
  images:
    - alt: On the roads from a red city are two knights, drawn as shields. Strength 1 is plain and strength 2 glows.
      label: In our diagrams a knight is a shield, and an active one glows
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: tower, colour: red, at: b2 n corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge, b2 e edge] }
          - { shape: shield, colour: red, at: b2 nw corner, text: "1" }
          - { shape: shield, colour: red, at: b2 se corner, text: "2", state: lit }
  keywords: [how many knights, rank, level]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-recruit
  topic: Knights
  title: Recruiting a knight
  text: >-
    Pay 1 ![](/images/games/catan/icons/wool.svg) wool and 1 ![](/images/games/catan/icons/ore.svg) ore, and lay a
    **basic** knight, inactive, on an empty intersection touching one of your roads. The distance rule does not apply.
    You can recruit only basic knights, so if both of yours are on the board, promote one first.
  images:
    - alt: >-
        A red city with two roads leading from it. Both empty intersections on the roads are ticked; one that no road
        reaches is crossed out.
      label: Any empty intersection on your roads, even beside a building
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: tower, colour: red, at: b2 nw corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge] }
        marks:
          - { mark: legal, at: [b2 n corner, b2 ne corner] }
          - { mark: illegal, at: b2 s corner }
  keywords: [build, hire, buy, place, knight cost]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-activate
  topic: Knights
  title: Activating a knight
  text: >-
    Pay 1 ![](/images/games/catan/icons/wheat.svg) wheat to stand a knight up, whatever its strength. You may do it in
    the turn you recruit it. It stays active until it takes an action or the barbarians attack.
  keywords: [feed, wake, helmet, grain]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-promote
  topic: Knights
  title: Promoting a knight
  text: >-
    Pay 1 ![](/images/games/catan/icons/wool.svg) wool and 1 ![](/images/games/catan/icons/ore.svg) ore to swap a knight
    for your piece of the next strength, which must be free. It stays active or inactive, as it was. Each knight can be
    promoted only once a turn. Going from strong to mighty needs the Fortress, at politics level 3.
  check:
    question: You promote an active basic knight. What do you now have?
    options:
      - An inactive strong knight
      - An active mighty knight
      - A strong knight and a basic one
      - An active strong knight
    answer: 3
    explanation: Promotion raises the strength by one step and leaves the status as it was.
  keywords: [upgrade, level up]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-knight-blocks
  topic: Knights
  title: What a knight blocks
  text: >-
    Active or not, a knight occupies its intersection, so nobody can settle there. Opponents cannot build a road past
    it, and it splits any route of theirs that runs through that spot.
  images:
    - alt: A red road ends at a blue knight. The free edge beyond the knight is crossed out.
      label: Red cannot build past the blue knight
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: house, colour: red, at: b2 nw corner }
          - { shape: bar, colour: red, at: [b2 nw edge, b2 ne edge] }
          - { shape: shield, colour: blue, at: b2 ne corner, text: "1" }
          - { shape: bar, colour: blue, at: b3 nw edge }
          - { shape: house, colour: blue, at: b3 n corner }
        marks:
          - { mark: illegal, at: b2 e edge }
  keywords: [break longest road, cut a route]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-knight-actions
  topic: Knights
  title: When a knight can act
  text: >-
    To act, a knight must have been **active when your Action phase began**. It does one of three things: move, displace
    a knight or chase the robber. It then becomes inactive. You may pay to activate it again at once, but a knight
    cannot act after being activated in the same turn. Each of your knights may act.
  keywords: [use a knight]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-knight-move
  topic: Knights
  title: Moving a knight
  text: >-
    As its action, a knight travels any distance along your connected roads to an empty intersection. It may pass your
    own buildings and knights, but not another player's.
  images:
    - alt: A red knight follows four red roads, past a red settlement, to an empty intersection.
      label: Any distance along your own roads
      board:
        grid: hex
        rows:
          - land, land
          - land, land, land
        pieces:
          - { shape: shield, colour: red, at: b1 n corner, text: "1", state: lit }
          - { shape: bar, colour: red, at: [b1 ne edge, b2 nw edge, b2 ne edge, b3 nw edge] }
          - { shape: house, colour: red, at: b2 nw corner }
        marks:
          - { mark: legal, at: b3 n corner }
        arrows:
          - { from: b1 n corner, to: b3 n corner, bend: left, dashed: true }
  keywords: [how far, walk, jump]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-displace
  topic: Knights
  title: Displacing a knight
  text: >-
    As its action, a knight may move along your roads on to an opponent's **strictly weaker** knight. The owner moves
    that knight along their own roads to an empty intersection, active or inactive as it was. If there is no such spot,
    it leaves the board.
  images:
    - alt: >-
        A red knight of strength 2 moves along red roads on to a blue knight of strength 1, which retreats along a blue
        road.
      label: Strength 2 displaces strength 1
      board:
        grid: hex
        rows:
          - land, land
          - land, land, land
        pieces:
          - { shape: house, colour: red, at: b2 sw corner }
          - { shape: shield, colour: red, at: b2 nw corner, text: "2", state: lit }
          - { shape: bar, colour: red, at: [b2 w edge, b2 nw edge, b2 ne edge] }
          - { shape: shield, colour: blue, at: b2 ne corner, text: "1" }
          - { shape: bar, colour: blue, at: [b3 nw edge, b3 ne edge] }
          - { shape: house, colour: blue, at: b3 ne corner }
        arrows:
          - { from: b2 nw corner, to: b2 ne corner, bend: right }
          - { from: b2 ne corner, to: b3 n corner, dashed: true, bend: right }
  check:
    question: Which opposing knight can your strong knight displace?
    options:
      - Any strong one that is inactive
      - A basic one, active or not
      - Only a basic one that is inactive
      - Any strong or basic one
    answer: 1
    explanation: "Only strength counts: yours must be higher. The other knight's status makes no difference."
  keywords: [attack, push, kick out, fight]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-chase
  topic: Knights
  title: Chasing the robber
  text: >-
    As its action, a knight on a corner of the robber's hex may chase it away. Move the robber and steal a card as
    usual; nobody discards. Any strength will do, but not before the first barbarian attack.
  images:
    - alt: >-
        An active red knight is on a corner of the robber's hex. An arrow takes the robber to a hex with a blue
        settlement.
      label: An active knight chases the robber away
      board:
        grid: hex
        rows:
          - land, land
          - land, land, land
        pieces:
          - { shape: pawn, at: b2 }
          - { shape: shield, colour: red, at: b2 sw corner, text: "1", state: lit }
          - { shape: bar, colour: red, at: b2 w edge }
          - { shape: tower, colour: red, at: b2 nw corner }
          - { shape: house, colour: blue, at: b3 se corner }
          - { shape: bar, colour: blue, at: b3 se edge }
        arrows:
          - { from: b2, to: b3 }
  keywords: [scare, get rid of the robber]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-barbarians
  topic: Barbarians
  title: The barbarians advance
  text: >-
    Each time the event die shows a ship, move the barbarian ship one space. When it reaches the end of the track, on
    its 7th advance, the barbarians attack.
  images:
    - src: /images/games/catan/pieces/barbarian-track.svg
      alt: The barbarian track
  keywords: [how many spaces, black ship, vikings]
  source: 2025 Cities & Knights rulebook; the track's length is a third party's reading of its picture
  basis: rulebook

- id: ck-attack
  topic: Barbarians
  title: Settling an attack
  text: |-
    The battle comes before anyone collects, and nobody may activate a knight first.

    - **Barbarians:** 1 for every city on the board, whoever owns it. A metropolis counts once.
    - **Defence:** the strength of all players' **active** knights, added together.

    The knights win if the defence is **equal or higher**. It does not matter where they stand.
  images:
    - alt: >-
        Red and blue each have a city, and white has one too. Red has an active knight of strength 2; blue has an inactive knight
        of strength 1; white has none. The blue and white cities are crossed out.
      label: "3 cities against 2, as only Red's knight is active: Blue and White each lose a city"
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: tower, colour: red, at: a1 nw corner }
          - { shape: bar, colour: red, at: a1 nw edge }
          - { shape: shield, colour: red, at: a1 n corner, text: "2", state: lit }
          - { shape: tower, colour: blue, at: b2 n corner }
          - { shape: bar, colour: blue, at: b2 nw edge }
          - { shape: shield, colour: blue, at: b2 nw corner, text: "1" }
          - { shape: tower, colour: white, at: b3 se corner }
          - { shape: bar, colour: white, at: b3 e edge }
        marks:
          - { mark: illegal, at: [b2 n corner, b3 se corner] }
  keywords: [battle, invasion, barbarian strength, barbarians arrive, barbarians land]
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-defender
  topic: Barbarians
  title: When the knights win
  text: >-
    The one player who gave the most active strength takes a defender token, worth 1 victory point. If several tie for
    most, no token is given. Instead, they each pick a deck and draw 1 progress card. You can earn either reward without
    owning a city.
  check:
    question: The knights win. You and a rival each gave strength 3, the most at the table. What do you get?
    options:
      - A defender token each
      - Nothing, since you tied
      - A progress card each
      - One token for the roller
    answer: 2
    explanation: A token goes only to a single best defender. Tied players each draw from any deck.
  keywords: [Defender of Catan, reward, beat the barbarians]
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-pillage
  topic: Barbarians
  title: When the barbarians win
  text: >-
    The player who gave the least active strength has one city **pillaged**: it becomes a settlement and loses its wall.
    Having no active knight counts as 0. If players tie for least, each loses a city. Skip anyone with no city, or only
    metropolises; the next lowest pays instead. You choose which of your cities falls.
  keywords: [lose a city, destroyed, downgrade, sacked, raze]
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-pillage-no-piece
  topic: Barbarians
  title: Pillaged with no settlement piece
  text: >-
    If all your settlement pieces are on the board, lay the pillaged city on its side. It counts as a settlement, and it
    must be the next one that you upgrade.
  keywords: [no settlements left]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-after-attack
  topic: Barbarians
  title: After an attack
  text: >-
    Whoever won, the barbarian ship returns to the start of its track and **all** knights become inactive. The first
    attack also brings the robber into play. Then carry on with the number rolled.
  keywords: [reset, deactivate]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-progress-draw
  topic: Progress cards
  title: Drawing progress cards
  text: |-
    When the event die shows science, trade or politics, compare the **red** die with your level on that track. If it is in your range, take 1 card from that deck. The roller draws first, then the others clockwise.

    | Your level | Red die |
    | --- | --- |
    | none | never |
    | 1 | 1–2 |
    | 2 | 1–3 |
    | 3 | 1–4 |
    | 4 | 1–5 |
    | 5 | 1–6 |

    Each deck has 18 cards. They cannot be bought.
  keywords: [get, earn, green, yellow, blue gate]
  source: 2025 Cities & Knights rulebook; improvement board pictured in its 5–6 rulebook
  basis: rulebook

- id: ck-progress-play
  topic: Progress cards
  title: Playing progress cards
  text: >-
    Play any number in your Action phase, even ones drawn this turn. The exception is Alchemy, which comes before you
    roll. A played card goes under its own deck, even if it achieved nothing. Progress cards cannot be traded.
  keywords: [timing, discard pile]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-progress-limit
  topic: Progress cards
  title: The limit of 4 progress cards
  text: >-
    You may hold 4 progress cards. If you go over on somebody else's turn, discard down to 4 at once. On your own turn,
    you have until the end of your Action phase to play or discard the extra.
  check:
    question: You draw a fifth progress card on a rival's turn. What do you do?
    options:
      - Play one of the five straight away
      - Keep all five until your own turn
      - Discard one of the five at once
      - Hand the new card to the roller
    answer: 2
    explanation: Out of turn you cannot play a card, so you must discard straight away.
  keywords: [hand limit, maximum, five cards]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-point-cards
  topic: Progress cards
  title: Progress cards worth a point
  text: >-
    Printing and Constitution go face up as soon as you draw them, on any turn. Each is worth 1 victory point, does not
    count towards your limit of 4 and cannot be stolen.
  keywords: [VP card, reveal]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-merchant
  topic: Progress cards
  title: The merchant
  text: >-
    A Merchant card lets you put the merchant on a land hex beside one of your buildings. While it is yours, you have 1
    victory point and may trade that hex's resource with the supply at 2:1. The rate does not cover the hex's commodity.
    You lose both benefits when somebody else plays a Merchant card.
  images:
    - alt: The merchant stands on mountains beside a red settlement.
      label: Red trades ore at 2:1 and gains 1 point
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: cone, colour: yellow, at: b3 }
          - { shape: house, colour: red, at: b2 ne corner }
          - { shape: bar, colour: red, at: b2 ne edge }
  keywords: [trader, cone, pawn]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-alchemy
  topic: Science cards
  title: Alchemy (Alchemist)
  text: >-
    Play it **before** you roll. Choose what both number dice show, then roll only the event die and settle the turn as
    usual. Two copies; older editions call it Alchemist.
  keywords: [pick the dice, Alchemy card, Alchemist card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-crane
  topic: Science cards
  title: Crane
  text: >-
    One city improvement costs 1 commodity less, so level 1 is free. You can use only one Crane on each improvement. Two
    copies.
  keywords: [discount, Crane card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-engineering
  topic: Science cards
  title: Engineering (Engineer)
  text: Build one city wall for free. One copy; older editions call it Engineer.
  keywords: [Engineering card, Engineer card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-invention
  topic: Science cards
  title: Invention (Inventor)
  text: >-
    Exchange two number discs on the board. A 2, 6, 8 or 12 cannot be chosen, and the robber does not travel with a
    disc. Two copies; older editions call it Inventor.
  keywords: [swap numbers, switch tokens, Invention card, Inventor card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-irrigation
  topic: Science cards
  title: Irrigation
  text: >-
    Take 2 wheat for each fields hex that you have a building on. Count hexes, not buildings: a city gives no more than
    a settlement. Two copies.
  keywords: [grain, Irrigation card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-medicine
  topic: Science cards
  title: Medicine
  text: Upgrade one settlement to a city for 1 wheat and 2 ore. Two copies.
  keywords: [cheap city, Medicine card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-mining
  topic: Science cards
  title: Mining
  text: >-
    Take 2 ore for each mountains hex that you have a building on. Count hexes, not buildings: a city gives no more than
    a settlement. Two copies.
  keywords: [Mining card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-road-building
  topic: Science cards
  title: Road Building
  text: Build 2 roads for free, under the usual rules for placing them. Two copies.
  keywords: [Road Building card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-smithing
  topic: Science cards
  title: Smithing (Smith)
  text: >-
    Promote up to two of your knights for free. The usual limits on promotion apply. Two copies; older editions call it
    Smith.
  keywords: [blacksmith, Smithing card, Smith card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-printing
  topic: Science cards
  title: Printing (Printer)
  text: Worth 1 victory point. Put it face up as soon as you draw it. One copy; older editions call it Printer.
  keywords: [printing press, Printing card, Printer card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-commercial-harbor
  topic: Trade cards
  title: Commercial Harbor
  text: >-
    Once for each opponent this turn, you may hand them 1 resource and receive 1 commodity of their choosing. If they
    have no commodity, that exchange does not happen. Two copies.
  keywords: [commercial harbour, commercial port, Commercial Harbor card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-guild-dues
  topic: Trade cards
  title: Guild Dues (Master Merchant)
  text: >-
    Choose a player with more victory points than you. Look at their hand of resources and commodities, and take any 2
    cards. Two copies; older editions call it Master Merchant.
  keywords: [Guild Dues card, Master Merchant card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-merchant
  topic: Trade cards
  title: Merchant
  text: >-
    Put [the merchant](#ck-merchant) on a land hex beside one of your buildings. Until somebody else takes it, you have
    1 victory point and trade that hex's resource at 2:1. Six copies.
  keywords: [Merchant card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-merchant-fleet
  topic: Trade cards
  title: Merchant Fleet
  text: >-
    Name one resource or commodity. For the rest of this turn you may trade it with the supply at 2:1, as often as you
    like. Two copies.
  keywords: [Merchant Fleet card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-resource-monopoly
  topic: Trade cards
  title: Resource Monopoly
  text: Name one resource. Each opponent gives you 2 cards of it, or 1 if that is all they have. Four copies.
  keywords: [Resource Monopoly card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-trade-monopoly
  topic: Trade cards
  title: Trade Monopoly
  text: Name one commodity. Each opponent who has it gives you 1 card of it. Two copies.
  keywords: [commodity monopoly, Trade Monopoly card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-diplomacy
  topic: Politics cards
  title: Diplomacy (Diplomat)
  text: >-
    Send any one road with a free end back to its owner. A road that helps to join their buildings or knights to one
    another is safe. If you pick a road of your own, you may then build a road for free. Two copies; older editions call
    it Diplomat.
  images:
    - alt: Blue has two roads between a settlement and a knight, crossed out, and a third road with a free end, ticked.
      label: Only the road with a free end can be removed
      board:
        grid: hex
        rows:
          - forest, hills
          - pasture, fields, mountains
        pieces:
          - { shape: house, colour: blue, at: b2 nw corner }
          - { shape: bar, colour: blue, at: [b2 nw edge, b2 ne edge, b2 e edge] }
          - { shape: shield, colour: blue, at: b2 ne corner, text: "1" }
        marks:
          - { mark: illegal, at: [b2 nw edge, b2 ne edge] }
          - { mark: legal, at: b2 e edge }
  keywords: [open road, Diplomacy card, Diplomat card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-encouragement
  topic: Politics cards
  title: Encouragement (Warlord)
  text: >-
    Activate all your knights for free. As ever, a knight cannot act in the turn it is activated. Two copies; older
    editions call it Warlord.
  keywords: [Encouragement card, Warlord card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-espionage
  topic: Politics cards
  title: Espionage (Spy)
  text: >-
    Look at one opponent's progress cards, and take one if you wish. Face-up point cards cannot be taken. Three copies;
    older editions call it Spy.
  keywords: [steal a progress card, Espionage card, Spy card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-intrigue
  topic: Politics cards
  title: Intrigue
  text: >-
    Displace an opponent's knight that touches your route, without using a knight of your own. Its owner moves it along
    their own roads, or removes it if it has nowhere to go. Two copies.
  keywords: [Intrigue card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-sabotage
  topic: Politics cards
  title: Sabotage (Saboteur)
  text: >-
    Every opponent with at least as many victory points as you discards half their resources and commodities, rounded
    down. Two copies; older editions call it Saboteur.
  keywords: [Sabotage card, Saboteur card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-taxation
  topic: Politics cards
  title: Taxation (Bishop)
  text: >-
    Move the robber, and steal 1 card from **every** opponent with a building on its new hex. It works only after the
    first barbarian attack. Two copies; older editions call it Bishop.
  keywords: [Taxation card, Bishop card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-treason
  topic: Politics cards
  title: Treason (Deserter)
  text: >-
    Choose an opponent, who removes a knight of their choice. You may then place one of your own that is no stronger,
    active or inactive as theirs was. It may be a mighty knight even if you have no Fortress. Two copies; older editions
    call it Deserter.
  keywords: [steal a knight, Treason card, Deserter card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-wedding
  topic: Politics cards
  title: Wedding
  text: >-
    Every player with more victory points than you gives you 2 cards of their choice, resources or commodities. Two
    copies.
  keywords: [marriage, Wedding card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-card-constitution
  topic: Politics cards
  title: Constitution
  text: Worth 1 victory point. Put it face up as soon as you draw it. One copy.
  keywords: [Constitution card, progress card]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-robber-start
  replaces: sea-robber-start
  title: When the robber arrives
  text: |-
    The robber waits at the far end of the barbarian track until the barbarians first attack. Then put it on {{robberStart}}. If that same roll is a 7, it can be moved at once.

    The Cities & Knights rulebook speaks only of the desert. Where a scenario starts the robber somewhere else, using that place is our own reading, and unconfirmed.
  source: 2025 Cities & Knights rulebook; publisher's FAQ (partly through third-party digests)
  basis: rulebook

- id: ck-cl-placement
  replaces: cl-placement
  title: Placing your starting pieces
  text: |-
    Starting pieces are free and go down in three rounds, each building with a road or ship.

    1. Clockwise from the first player: a settlement.
    2. In reverse order: a settlement.
    3. Clockwise again: a **city**.

    Everyone begins with 4 victory points. The rulebooks do not say which building is the city, so agree first. We suggest the third, because Cloth for Catan takes the opening hand from the third building and Cities & Knights from the city.
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: ck-sea-five-six
  replaces: sea-five-six
  title: Both expansions for five or six
  text: >-
    You need six boxes: the base game, Seafarers, Cities & Knights and the 5–6 player extension for each. Every scenario
    has one larger map, used for both five and six. Use the number discs of the base game and its extension, and leave
    the Seafarers discs in the box. No rulebook covers this whole mix, so this guide combines their rules.
  source: Follows from the 2025 Seafarers and Cities & Knights 5–6 rulebooks
  basis: derived

- id: ck-sea-target
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: The target with Seafarers
  text: Add 2 to the scenario's own target. At this table that makes **{{victoryPoints}} victory points**.
  keywords: [combine, both expansions, how many points]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-target-five-six
  amends: ck-sea-target
  when: { with: [five-six-players] }
  text: >-
    No rulebook covers both expansions with five or six. The extra 2 points are carried over from the rule for three or
    four.
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-sea-recommended
  when: { withAny: [new-shores, through-the-desert] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: The rulebook recommends this scenario for Cities & Knights. Its special rules and bonus points are unchanged.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-fi
  when: { with: [four-islands] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook discourages The Four Islands with Cities & Knights, because of its many small islands. If you play it
    anyway, the target is {{victoryPoints}}.
  keywords: [combine, recommended]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-fog
  when: { with: [fog-islands] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook discourages The Fog Islands with Cities & Knights, because its map is hidden. If you play it anyway,
    the target is {{victoryPoints}}.
  keywords: [combine, recommended]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-ft
  when: { with: [forgotten-tribe] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook does not discuss The Forgotten Tribe. Some of the tribe's gifts are cards from the base game's deck,
    which you are not using, and no rule replaces them. Agree beforehand what to do, such as leaving those edges empty.
    The VP tokens and ports work as usual.
  keywords: [combine, recommended]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: ck-cl-cloth
  when: { with: [cloth-for-catan] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook does not discuss Cloth for Catan. The villages' cloth **tokens** and the cloth **commodity** share only
    a name. Tokens score points and cannot buy improvements; commodity cards buy improvements and score nothing.
  keywords: [combine, recommended]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-cl-chase
  amends: ck-sea-chase
  when: { with: [cloth-for-catan] }
  text: In this scenario you must first be linked to a village, as for any move of the pirate.
  see: [cl-pirate]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-wo
  when: { with: [wonders] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook does not discuss The Wonders of Catan. By its general rule, winning on points takes {{victoryPoints}}
    and the highest wonder. Building level 4 of your wonder still wins outright. Wonder levels have nothing to do with
    city improvements.
  keywords: [combine, recommended]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-nw
  when: { with: [new-world] }
  topic: Cities & Knights at sea
  title: This scenario with Cities & Knights
  text: >-
    The rulebook does not discuss New World. Its general rule gives a target of {{victoryPoints}}. It does discourage
    another scenario for having many small islands, which a random map may have too.
  keywords: [combine, recommended]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-sea-ships
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: Ships count as roads
  text: >-
    Read every mention of roads in Cities & Knights as roads or ships. You can recruit a knight on a coast that your
    ship touches, and an opponent's knight stops your ships from going past. Knights move along your connected roads and
    ships, and may stop on an intersection at sea.
  keywords: [boats, knight on water]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-strand
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: A ship cannot strand a knight
  text: You cannot move a ship if that would cut one of your knights off from your roads and ships.
  images:
    - alt: >-
        A red knight stands at sea, at the far end of two red ships that start at a red city. The outer ship is crossed
        out.
      label: "The outer ship cannot move: it would strand the knight"
      board:
        grid: hex
        rows:
          - forest, sea
          - sea
        pieces:
          - { shape: tower, colour: red, at: a1 ne corner }
          - { shape: ship, colour: red, at: [a1 e edge, a2 sw edge] }
          - { shape: shield, colour: red, at: a2 s corner, text: "1" }
        marks:
          - { mark: illegal, at: a2 sw edge }
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-barbarians
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: Barbarians attack every island
  text: Count the cities and the active knights on the whole map, whichever island they are on.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-pirate
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: When the pirate arrives
  text: >-
    Keep the pirate on the barbarian track, out of play. The first attack sends it to its starting place for the
    scenario.
  see: [sea-pirate-move]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-chase
  when: { with: [seafarers] }
  topic: Cities & Knights at sea
  title: Chasing the pirate
  text: >-
    A knight on a corner of the pirate's hex may use its action to chase the pirate, just as it would the robber. The
    Taxation card moves only the robber.
  see: [sea-pirate-move]
  keywords: [scare the pirate, Bishop]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-gold
  amends: sea-gold
  text: A gold field never gives commodities, even to a city, and the merchant cannot stand on one.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-ship-move
  amends: sea-ship-move
  text: You cannot move a ship that would leave your knight stranded.
  see: [ck-sea-strand]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-ship-connect
  amends: sea-ship-connect
  text: Nor can they continue past an opponent's knight, active or not.
  see: [ck-sea-ships]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-pirate-steal
  amends: sea-pirate-steal
  text: The card may be a resource or a commodity, but never a progress card.
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: ck-sea-merchant
  amends: ck-merchant
  when: { with: [seafarers] }
  text: The merchant cannot stand on a gold field.
  see: [sea-gold]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-road-building
  amends: ck-card-road-building
  when: { with: [seafarers] }
  text: Either or both may be a ship.
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: ck-sea-diplomacy
  amends: ck-card-diplomacy
  when: { with: [seafarers] }
  text: "It works on ships too, like for like: your own road is rebuilt as a road, and your own ship as a ship."
  source: 2025 Cities & Knights rulebook
  basis: rulebook
