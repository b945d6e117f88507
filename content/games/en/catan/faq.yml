- id: faq-first-player
  category: setup
  tags: [set-up, turn order]
  question: Who goes first?
  answer: >-
    Whoever rolls highest, before any pieces are placed. That player places first, and also takes the first turn once
    everyone has placed. The rulebook says nothing about ties; most tables roll again.
  see: [first-player]
  keywords: [starting player, who starts]
  source: 2025 rulebook
  basis: rulebook

- id: faq-placement-order
  category: setup
  tags: [set-up, turn order]
  question: In what order do we place our starting settlements?
  answer: >-
    Clockwise for the first, then in reverse for the second. With four players that is 1-2-3-4-4-3-2-1, so the last
    player places twice in a row.
  see: [starting-placement]
  keywords: [snake draft, initial]
  source: 2025 rulebook
  basis: rulebook

- id: faq-starting-cards
  category: setup
  tags: [set-up, resources]
  question: Do I get starting resources from both settlements?
  answer: "No, only from the second one you place: 1 card for each producing hex that it touches, so 3 at most."
  see: [starting-hand]
  keywords: [opening hand, how many cards do I start with, initial]
  source: 2025 rulebook
  basis: rulebook

- id: faq-starting-linked
  category: setup
  tags: [set-up, building]
  question: Do my starting settlements have to be connected?
  answer: No. They can be far apart, and you never have to join them up. Each must obey the distance rule.
  see: [starting-spots]
  keywords: [linked, near each other]
  source: 5th edition almanac
  basis: rulebook

- id: faq-starting-road
  category: setup
  tags: [set-up, roads]
  question: Where does my second starting road go?
  answer: >-
    On an edge touching the second settlement, the one you have just placed. You cannot add it to your first road
    instead.
  see: [starting-placement]
  keywords: [initial road, free road, attach]
  source: 2025 rulebook
  basis: rulebook

- id: faq-start-on-port
  category: setup
  tags: [set-up, ports]
  question: Can I start on a port or on the coast?
  answer: >-
    Yes. A starting settlement may go on the coast, with or without a port. It will touch only one or two land hexes
    there.
  see: [starting-spots]
  keywords: [harbor, harbour, initial placement]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-red-numbers
  category: setup
  tags: [set-up, numbers]
  question: Can a 6 and an 8 be next to each other?
  answer: >-
    No, red numbers are kept apart. The alphabetical spiral does that for you. If you deal the discs at random, swap
    them until no 6 or 8 is beside another 6 or 8.
  see: [number-discs]
  keywords: [adjacent, touching, red tokens]
  source: 5th edition almanac
  basis: rulebook

- id: faq-disc-letters
  category: setup
  tags: [set-up, numbers]
  question: What are the letters on the back of the number discs for?
  answer: >-
    They give the order for laying the discs: A to R, in an anticlockwise spiral from a corner hex. In the 5th edition
    that reads 5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11. We have not confirmed the sequence for the
    2025 printing.
  see: [number-discs]
  keywords: [alphabet, tokens, chits]
  source: 2025 rulebook; 5th edition almanac
  basis: rulebook

- id: faq-disc-dots
  category: setup
  tags: [numbers, resources]
  question: What do the dots under the numbers mean?
  answer: >-
    They show how likely the number is: each dot is one chance in 36. The 6 and 8 have five dots and are printed in
    red because they produce most often. The 2 and 12 have one.
  see: [number-odds]
  keywords: [pips, probability, why red, best numbers]
  source: Follows from the 2025 rulebook
  basis: derived

- id: faq-desert
  category: setup
  tags: [set-up, resources]
  question: Does the desert produce anything?
  answer: >-
    No. It has no number disc and never gives a card, even at the start. You can still build on its edges and corners.
  see: [desert]
  keywords: [sand]
  source: 2025 rulebook
  basis: rulebook

- id: faq-editions
  category: setup
  tags: [set-up, resources]
  question: My box says lumber, grain and harbor. Is it the same game?
  answer: >-
    Yes. The 2025 edition renamed lumber as wood, grain as wheat, and harbors as ports. The costs and the goal did not
    change.
  keywords: [5th edition, 6th edition, difference, old version, new names, settlers of catan]
  source: 2025 rulebook; 5th edition almanac
  basis: rulebook

- id: faq-two-players
  category: setup
  tags: [set-up, turn order]
  question: Can we play with two players, or with five or six?
  answer: >-
    Not with the base box alone, which is for 3 or 4. Five or six need the 5–6 player extension. There is an official
    two-player variant, Catan for Two, in Traders & Barbarians.
  keywords: [how many players, player count, 2 players, 5 players, 6 players, solo]
  source: 2025 rulebook
  basis: rulebook

- id: faq-three-players
  when: { players: [3, 4] }
  category: setup
  tags: [set-up, turn order]
  question: Does anything change with three players?
  answer: >-
    The turn, the costs and the points needed to win are the same as with four. A fixed layout or a scenario may be
    set up differently for three, and its steps say how.
  keywords: [3 player game, only three of us]
  source: 2025 rulebook
  basis: derived

- id: faq-collect-off-turn
  category: turn
  tags: [resources, turn order]
  question: Do I collect resources when it is not my turn?
  answer: Yes. Whenever a hex produces, every player with a building on it collects, whoever's turn it is.
  see: [production]
  keywords: [someone else rolls my number, everyone]
  source: 2025 rulebook
  basis: rulebook

- id: faq-forgot-collect
  category: turn
  tags: [resources, turn order]
  question: What if I forgot to collect my resources earlier?
  answer: >-
    We found no official ruling on cards that a player missed. Agree at the table whether they may be taken late, and
    treat everyone alike.
  keywords: [missed a roll, did not notice my number, too late to take my cards]
  source: No rulebook ruling found
  basis: unconfirmed

- id: faq-two-on-one-hex
  category: turn
  tags: [resources, building]
  question: If I have two settlements on the same hex, do both collect?
  answer: Yes. Every building on the hex collects separately, so two settlements bring you 2 cards.
  see: [production]
  keywords: [multiple, same tile]
  source: 2025 rulebook
  basis: rulebook

- id: faq-city-production
  category: turn
  tags: [resources, building]
  question: How many resources does a city get?
  answer: Two cards from each of its hexes that produces, instead of a settlement's one.
  see: [production-city]
  keywords: [double]
  source: 2025 rulebook
  basis: rulebook

- id: faq-refuse-cards
  category: turn
  tags: [resources, hand]
  question: Can I refuse resources to keep my hand small?
  answer: No. You must take everything that your buildings produce.
  see: [production]
  keywords: [decline, skip collecting]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-shortage
  category: turn
  tags: [resources, hand]
  question: What happens if the bank runs out of a resource?
  answer: >-
    If the pile cannot pay everyone in full, nobody gets that resource this time. The exception is when only one
    player is owed it: they take whatever is left. Other resources are paid as usual.
  see: [shortage]
  keywords: [supply empty, not enough cards]
  source: 2025 rulebook; 5th edition almanac
  basis: rulebook

- id: faq-must-roll
  category: turn
  tags: [turn order, numbers]
  question: Do I have to roll the dice?
  answer: Yes. Rolling is compulsory, so you cannot skip it to avoid a 7.
  see: [dice-roll]
  keywords: [skip, pass, throw]
  source: 2025 rulebook
  basis: rulebook

- id: faq-doubles
  when: { without: [event-cards] }
  category: turn
  tags: [turn order, numbers]
  question: Does anything special happen if I roll doubles?
  answer: >-
    No. Matching dice earn no extra roll and no extra turn.
  keywords: [snake eyes, both dice the same]
  source: 2025 rulebook
  basis: derived

- id: faq-before-production
  category: turn
  tags: [turn order, trading, building]
  question: Can I trade or build before I roll?
  answer: No. Production comes first, and trading and building wait for your Action phase.
  see: [turn-order]
  keywords: [start of turn]
  source: 2025 rulebook
  basis: rulebook

- id: faq-trade-after-building
  category: turn
  tags: [turn order, trading, building]
  question: Can I trade again after I have built?
  answer: Yes. In your Action phase you may mix trading and building in any order.
  see: [action-phase]
  keywords: [build then trade]
  source: 2025 rulebook
  basis: rulebook

- id: faq-build-many
  category: turn
  tags: [building, turn order]
  question: How many things can I build in one turn?
  answer: >-
    As many as you can pay for, while you have the pieces and legal places for them. You can build a road and then a
    settlement at its end in the same turn.
  see: [action-phase]
  keywords: [multiple, more than one, limit]
  source: 2025 rulebook
  basis: rulebook

- id: faq-build-off-turn
  category: turn
  tags: [building, turn order]
  question: Can I build on someone else's turn?
  answer: No. Even if a trade has just brought you the right cards, you wait for your own Action phase.
  see: [own-turn]
  keywords: [out of turn, not my turn]
  source: 2025 rulebook
  basis: rulebook

- id: faq-hand-limit
  category: turn
  tags: [hand, seven]
  question: Is there a limit to how many resource cards I can hold?
  answer: >-
    No. You may hold any number, and there is no discard at the end of a turn. A big hand is at risk when a 7 comes
    up.
  see: [hand]
  keywords: [maximum hand size, more than 7 cards]
  source: 2025 rulebook
  basis: rulebook

- id: faq-hand-secret
  category: turn
  tags: [hand, resources]
  question: Do I have to show my cards or say how many I have?
  answer: You must say truthfully how many you hold, but which cards they are is your secret.
  see: [hand]
  keywords: [hide, lie, count, public, face up]
  source: 5th edition almanac
  basis: rulebook

- id: faq-road-cost
  category: turn
  tags: [building, roads]
  question: What does a road cost?
  answer: >-
    A road costs 1 ![](/images/games/catan/icons/wood.svg) wood and 1 ![](/images/games/catan/icons/brick.svg) brick.
  see: [building-costs]
  keywords: [price, need]
  source: 2025 rulebook
  basis: rulebook

- id: faq-settlement-cost
  category: turn
  tags: [building, resources]
  question: What does a settlement cost?
  answer: >-
    A settlement costs 1 ![](/images/games/catan/icons/wood.svg) wood, 1 ![](/images/games/catan/icons/brick.svg)
    brick, 1 ![](/images/games/catan/icons/wool.svg) wool and 1 ![](/images/games/catan/icons/wheat.svg) wheat.
  see: [building-costs]
  keywords: [price, need]
  source: 2025 rulebook
  basis: rulebook

- id: faq-city-cost
  category: turn
  tags: [building, resources]
  question: What does a city cost?
  answer: >-
    A city costs 2 ![](/images/games/catan/icons/wheat.svg) wheat and 3 ![](/images/games/catan/icons/ore.svg) ore,
    and replaces one of your settlements.
  see: [building-costs]
  keywords: [price, need, upgrade]
  source: 2025 rulebook
  basis: rulebook

- id: faq-distance
  category: turn
  tags: [building, set-up]
  question: How far apart do settlements have to be?
  answer: >-
    At least 2 edges, which leaves one empty intersection between them. That goes for every settlement and city on the
    board, including your own.
  see: [distance-rule]
  keywords: [next to, adjacent, spacing, close, one road away]
  source: 2025 rulebook
  basis: rulebook

- id: faq-settlement-needs-road
  category: turn
  tags: [building, roads]
  question: Can I build a settlement without a road leading to it?
  answer: No. After set-up, your own road must reach the intersection. An opponent's road does not count.
  see: [settlement-placement]
  keywords: [anywhere, unconnected, need a road first]
  source: 2025 rulebook
  basis: rulebook

- id: faq-settle-on-rival-road
  category: turn
  tags: [building, roads]
  question: Can I build a settlement in the middle of someone else's road?
  answer: >-
    Yes, if you have reached that intersection yourself and the distance rule allows it. Their roads stay on the
    board, but your settlement splits their line.
  see: [settlement-placement]
  keywords: [cut, break, interrupt, between two roads]
  source: 2025 rulebook
  basis: rulebook

- id: faq-road-past-building
  category: turn
  tags: [roads, building]
  question: Can I build a road through another player's settlement or city?
  answer: >-
    No. You may build up to it, but you cannot carry on from its far side. You can still get beyond it by going round
    another way.
  see: [road-blocked]
  keywords: [past, blocked, continue]
  source: 2025 rulebook
  basis: rulebook

- id: faq-settle-beyond
  category: turn
  tags: [building, roads]
  question: Can I settle on the far side of an opponent's settlement?
  answer: >-
    Yes, if you get there by another way and obey the distance rule. You cannot build through their settlement to
    reach it.
  see: [road-blocked]
  keywords: [behind, go around, boxed in]
  source: 2025 rulebook
  basis: rulebook

- id: faq-road-past-road
  category: turn
  tags: [roads, building]
  question: Can my road cross or pass another player's road?
  answer: >-
    Yes, at an empty intersection. Their road takes up only its own edge, so you may build on any free edge that joins
    your road. Two roads never share an edge.
  see: [road-blocked]
  keywords: [side by side, parallel, junction]
  source: 2025 rulebook
  basis: rulebook

- id: faq-road-coast
  category: turn
  tags: [roads, building]
  question: Can I build roads along the coast?
  answer: >-
    Yes. An edge between land and sea takes a road like any other, if it is empty and joins your own road or building.
  see: [road-placement]
  keywords: [shore, outside edge, water]
  source: 2025 rulebook
  basis: rulebook

- id: faq-road-cut-off
  category: turn
  tags: [roads, building]
  question: Can I still extend a road that has been cut off by a settlement?
  answer: Yes. The roads beyond an opponent's new settlement stay yours, and you may build on from them.
  see: [road-cut-off]
  keywords: [stranded, disconnected, split]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-city-direct
  category: turn
  tags: [building, points]
  question: Can I build a city without a settlement there first?
  answer: >-
    No. You build a city only by replacing one of your own settlements. You may build the settlement and upgrade it in
    the same turn, paying for both.
  see: [city-upgrade]
  keywords: [directly, straight away, skip]
  source: 2025 rulebook
  basis: rulebook

- id: faq-settlement-back
  category: turn
  tags: [building, points]
  question: Do I get my settlement back when I upgrade it to a city?
  answer: Yes. The settlement piece returns to you, and you can pay to build it again somewhere else.
  see: [city-upgrade]
  keywords: [reuse]
  source: 2025 rulebook
  basis: rulebook

- id: faq-out-of-pieces
  category: turn
  tags: [building, roads]
  question: What if I run out of settlements, cities or roads?
  answer: >-
    You cannot build any more of that kind. The limits are 5 settlements, 4 cities and 15 roads. Upgrading a
    settlement to a city frees its piece.
  see: [piece-limits]
  keywords: [sixth settlement, fifth city, maximum, how many]
  source: 2025 rulebook
  basis: rulebook

- id: faq-piece-count
  category: turn
  tags: [building, roads]
  question: How many settlements, cities and roads does each player get?
  answer: >-
    Each player has 5 settlements, 4 cities and 15 roads.
  see: [piece-limits]
  keywords: [pieces per player, pieces in each colour]
  source: 2025 rulebook
  basis: rulebook

- id: faq-move-pieces
  category: turn
  tags: [building, roads]
  question: Can I move or take back a road or settlement?
  answer: No. You cannot choose to move, sell or take back a road or building once it is placed.
  see: [pieces-stay]
  keywords: [undo, relocate, destroy, pick up a piece, place it elsewhere]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-illegal-build
  category: turn
  tags: [building, roads]
  question: What if we notice later that a piece was built illegally?
  answer: >-
    We found no official ruling on mending a mistake. Agree at the table whether the piece stays, or comes off with
    its cost returned.
  keywords: [by mistake, by accident, wrong place, error, misplaced]
  source: No rulebook ruling found
  basis: unconfirmed

- id: faq-reserve-spot
  category: turn
  tags: [building, roads]
  question: Can I reserve a spot that my road has reached?
  answer: No. Until you build there, anyone else who reaches the intersection may settle it.
  see: [pieces-stay]
  keywords: [claim, save a place, dibs, steal my spot]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-trade-off-turn
  category: turn
  tags: [trading, turn order]
  question: Can I trade when it is not my turn?
  answer: >-
    Only with the active player, during their Action phase. You may make them offers, but you cannot trade with anyone
    else or with the supply.
  see: [trade-players]
  keywords: [two other players, side deal]
  source: 2025 rulebook
  basis: rulebook

- id: faq-trade-first-turn
  category: turn
  tags: [trading, turn order]
  question: Can we trade on the first turn of the game?
  answer: >-
    Under the standard rules, yes: the first turn is like any other. A ban on opening trades is a house rule, found in
    no rulebook.
  see: [trade-players]
  keywords: [opening round, round one]
  source: 2025 rulebook
  basis: rulebook

- id: faq-trade-ratio
  category: turn
  tags: [trading, resources]
  question: Do trades between players have to be one for one?
  answer: >-
    No. Any quantities are fine, such as 3 wool for 1 ore, if you both agree. Nobody ever has to accept an offer.
  see: [trade-players]
  keywords: [uneven, refuse a trade, forced, ratio]
  source: 2025 rulebook
  basis: rulebook

- id: faq-gifts
  category: turn
  tags: [trading, hand]
  question: Can I give cards away for free?
  answer: >-
    No. Both players must give something. Nor can you disguise a gift by putting the same resource on both sides, such
    as 3 ore for 1 ore.
  see: [trade-limits]
  keywords: [gift, donate, for nothing, like for like]
  source: 2025 rulebook
  basis: rulebook

- id: faq-promises
  category: turn
  tags: [trading, hand]
  question: Can I trade for a promise, a favour or cards later on?
  answer: >-
    No. A trade is cards for cards, openly and at once. Credit, secret swaps and paying for favours are not allowed.
  see: [trade-limits]
  keywords: [loan, IOU, bribe, future, owe, pay back next turn]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-supply-no-port
  category: turn
  tags: [trading, ports]
  question: Can I trade with the bank without a port?
  answer: >-
    Yes, at 4:1. In your Action phase, pay 4 cards of one resource for 1 of another, as often as you like. The 4 cards
    must match.
  see: [trade-supply]
  keywords: [four different cards, mix, maritime]
  source: 2025 rulebook
  basis: rulebook

- id: faq-port-three
  category: turn
  tags: [ports, trading]
  question: How does a 3:1 port work?
  answer: >-
    Pay 3 cards of any one resource and take 1 of a different resource. The 3 cards must match, and you need a
    building on the port.
  see: [ports]
  keywords: [generic harbor, question mark, mix]
  source: 2025 rulebook
  basis: rulebook

- id: faq-port-two
  category: turn
  tags: [ports, trading]
  question: Does a 2:1 port work for any resource?
  answer: >-
    No. You pay 2 of the resource pictured, and take 1 of any other. It gives no discount when you pay with something
    else, not even 3:1.
  see: [ports]
  keywords: [special harbor, which way round, wool port, ore port, resource port]
  source: 2025 rulebook; 5th edition almanac
  basis: rulebook

- id: faq-port-road
  category: turn
  tags: [ports, roads]
  question: Is a road to a port enough to use it?
  answer: No. You need your own settlement or city on one of the port's two intersections.
  see: [port-access]
  keywords: [harbor]
  source: 2025 rulebook
  basis: rulebook

- id: faq-port-same-turn
  category: turn
  tags: [ports, turn order]
  question: Can I use a port in the same turn that I build on it?
  answer: Yes. It works as soon as your settlement is there, as many times as you can pay.
  see: [port-access]
  keywords: [harbor, immediately]
  source: 5th edition almanac
  basis: rulebook

- id: faq-port-often
  category: turn
  tags: [ports, trading]
  question: How many times can I use a port in one turn?
  answer: >-
    As often as you can pay, during your own Action phase. With buildings on several ports, you may use them all.
  see: [port-access]
  keywords: [harbor, more than once, limit, two ports]
  source: 2025 rulebook
  basis: rulebook

- id: faq-port-other-player
  category: turn
  tags: [ports, trading]
  question: Can I use another player's port?
  answer: No. A port serves only a player with a building on it, and only in that player's own Action phase.
  see: [port-access]
  keywords: [harbor, borrow, share]
  source: 2025 rulebook
  basis: rulebook

- id: faq-supply-same
  category: turn
  tags: [trading, ports]
  question: Can I trade with the bank or a port for the same resource?
  answer: >-
    No. The card that you take must differ from those you pay, so you cannot shrink your hand by turning 4 wool
    into 1 wool.
  see: [trade-supply]
  keywords: [like for like, harbor]
  source: 2025 rulebook
  basis: rulebook

- id: faq-discard-seven-cards
  category: special
  tags: [seven, hand]
  question: Do I discard if I have exactly 7 cards?
  answer: No. Seven cards are safe. You discard on a 7 only with 8 or more resource cards.
  see: [discard]
  keywords: [threshold, how many cards before]
  source: 2025 rulebook
  basis: rulebook

- id: faq-discard-rounding
  category: special
  tags: [seven, hand]
  question: Do I round up or down when I discard half?
  answer: >-
    Round the discard down. With 9 cards you lose 4, and with 11 you lose 5. You choose which cards go back to the
    supply.
  see: [discard]
  keywords: [odd number, who picks, how many do I lose with 9 or 11 cards]
  source: 2025 rulebook
  basis: rulebook

- id: faq-discard-who
  category: special
  tags: [seven, hand]
  question: Does the player who rolled the 7 have to discard too?
  answer: Yes. Everyone with too many cards discards, the active player included.
  see: [discard]
  keywords: [roller, all players]
  source: 2025 rulebook
  basis: rulebook

- id: faq-discard-twice
  category: special
  tags: [seven, hand]
  question: If I still have more than 7 cards after discarding, do I discard again?
  answer: No. You discard once for each 7, however many cards are left.
  see: [discard]
  keywords: [second time, down to seven]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-discard-trade-first
  category: special
  tags: [seven, trading]
  question: Can I trade or spend cards before discarding on a 7?
  answer: No. Discards are settled straight away, before anyone trades or builds.
  see: [discard]
  keywords: [avoid the discard]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-seven-turn
  category: special
  tags: [seven, turn order]
  question: Can I still trade and build after rolling a 7?
  answer: Yes. You lose only the production. Once the 7 is settled, take your Action phase as usual.
  see: [seven]
  keywords: [lose my turn, turn over]
  source: 2025 rulebook
  basis: rulebook

- id: faq-seven-early
  category: special
  tags: [seven, turn order]
  question: Does a 7 count in the first round?
  answer: Yes, from the very first turn. Ignoring or re-rolling early 7s is a house rule.
  see: [seven]
  keywords: [grace period]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-must-move
  category: special
  tags: [robber, seven]
  question: Do I have to move the robber on a 7?
  answer: Yes. It must go to a different hex, even if you like it where it is.
  see: [robber-seven]
  keywords: [leave, stay, same tile, optional]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-desert
  category: special
  tags: [robber, seven]
  question: Can I move the robber back to the desert?
  answer: Yes. The desert is a legal hex for the robber, as long as it is not already standing there.
  see: [robber-desert]
  keywords: [return, sand, starting hex]
  source: 5th edition almanac
  basis: rulebook

- id: faq-robber-empty-hex
  category: special
  tags: [robber, seven]
  question: Can I put the robber on an empty hex, or on my own?
  answer: >-
    Yes. The hex does not need an opponent on it. If it has none, you steal nothing. On a hex of your own, it blocks
    you too.
  see: [robber-move]
  keywords: [unoccupied, nobody]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-robber-low-score
  category: special
  tags: [robber, points]
  question: Can I rob a player who has only 2 points?
  answer: >-
    Under the standard rules, yes: nobody is protected. Sparing such players is the Friendly Robber, an official
    variant from Traders & Barbarians that you must agree on beforehand.
  see: [robber-steal]
  keywords: [friendly robber, last place]
  source: 2025 rulebook; 2025 Traders & Barbarians rulebook
  basis: rulebook

- id: faq-robber-many
  category: special
  tags: [robber, hand]
  question: Do I steal from everyone on the robber's hex?
  answer: >-
    No. Choose one opponent with a building there and take 1 card. A city, or a second building, does not make it 2.
  see: [robber-steal]
  keywords: [how many cards, multiple players, take two cards from a city]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-choose-card
  category: special
  tags: [robber, hand]
  question: Can I choose which card I steal with the robber?
  answer: No. You choose the player, then draw from their hand without looking.
  see: [robber-steal]
  keywords: [random, pick, see]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-no-cards
  category: special
  tags: [robber, hand]
  question: What if the player I rob has no cards?
  answer: You get nothing. The robber still stays on its new hex and blocks it.
  see: [robber-steal]
  keywords: [empty hand, steal from a player with no cards, nothing to steal]
  source: 5th edition almanac
  basis: rulebook

- id: faq-robber-road
  category: special
  tags: [robber, roads]
  question: Can I rob a player who has only a road on the robber's hex?
  answer: No. Only a settlement or city on that hex makes a player a target for the robber.
  see: [robber-steal]
  keywords: [steal, street]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-duration
  category: special
  tags: [robber, resources]
  question: How long does the robber block a hex?
  answer: >-
    Until it is moved again. All that time the hex pays nobody, though other hexes with the same number still pay.
  see: [robber-block]
  keywords: [stay, get rid of, same number, go away, leave the board]
  source: 2025 rulebook
  basis: rulebook

- id: faq-robber-port
  category: special
  tags: [robber, ports, building]
  question: Does the robber stop me building or using a port?
  answer: No. It stops only that hex's production. You can build beside it and trade at a port there as usual.
  see: [robber-block]
  keywords: [harbor blocked]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-dev-cost
  category: special
  tags: [development cards, resources]
  question: What does a development card cost, and how many can I buy?
  answer: >-
    Each costs 1 ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/wheat.svg) wheat and 1
    ![](/images/games/catan/icons/ore.svg) ore. You may buy as many in a turn as you can pay for.
  see: [dev-buy]
  keywords: [price, buy several]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-same-turn
  category: special
  tags: [development cards, turn order]
  question: Can I play a development card in the turn I buy it?
  answer: No, it must wait for a later turn. The exception is a Victory Point card that wins you the game.
  see: [dev-play]
  keywords: [just bought, immediately, right away]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-keep
  when: { without: [barbarian-attack, cities-and-knights] }
  category: special
  tags: [development cards, turn order]
  question: Do I have to play a development card, or can I keep it?
  answer: >-
    You can keep it for as long as you like, even for the whole game. Nothing makes you play it.
  see: [dev-buy]
  keywords: [save for later, never play, expire, hold on to]
  source: 2025 rulebook
  basis: derived

- id: faq-dev-two
  category: special
  tags: [development cards, turn order]
  question: Can I play two development cards in one turn?
  answer: >-
    No, only one, and a card played before the roll counts as that one. Victory Point cards shown to win are outside
    the limit.
  see: [dev-play]
  keywords: [how many, multiple, two knights]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-buy-and-play
  when: { without: [barbarian-attack] }
  category: special
  tags: [development cards, turn order]
  question: Can I buy one development card and play another in the same turn?
  answer: Yes. Buying does not use up your one play, but the card that you play must be from an earlier turn.
  see: [dev-buy]
  keywords: [both, old card]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-before-roll
  category: special
  tags: [development cards, turn order]
  question: Can I play a development card before rolling?
  answer: Yes, any kind, as long as you bought it in an earlier turn. It is your one card for this turn.
  see: [dev-play]
  keywords: [knight before the dice]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-after-roll
  when: { without: [barbarian-attack] }
  category: special
  tags: [development cards, turn order]
  question: Can I play a Knight after seeing the roll, but before we collect?
  answer: >-
    No. A card is played before the roll or in your Action phase, and that begins only once production or the 7
    has been settled.
  see: [dev-buy]
  keywords: [soldier, in between, before discarding]
  source: Follows from the 2025 rulebook
  basis: derived

- id: faq-dev-off-turn
  category: special
  tags: [development cards, turn order]
  question: Can I play a development card on someone else's turn?
  answer: No. You play them only in your own turn, so a Knight is no defence against being robbed.
  see: [dev-play]
  keywords: [react, interrupt, knight as defence, stop the robber, avoid being robbed]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-discard
  category: special
  tags: [development cards, seven, hand]
  question: Do development cards count towards my hand on a 7?
  answer: No. They are not counted and never discarded.
  see: [dev-safe]
  keywords: [hand limit, hand size, lose half]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-trade
  category: special
  tags: [development cards, trading]
  question: Can I trade development cards?
  answer: No. They cannot be traded or given away.
  see: [dev-safe]
  keywords: [sell, swap]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-steal
  category: special
  tags: [development cards, hand]
  question: Can a development card be stolen?
  answer: No. A theft takes a card from your hand of resources, never a development card.
  see: [dev-safe]
  keywords: [rob]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-empty
  category: special
  tags: [development cards, building]
  question: What happens when the development cards run out?
  answer: Nobody can buy any more. Played cards are never shuffled back in.
  see: [dev-deck]
  keywords: [reshuffle, empty deck]
  source: 2025 rulebook
  basis: rulebook

- id: faq-dev-mix
  category: special
  tags: [development cards, points]
  question: How many of each development card are there?
  answer: >-
    Of the {{deckSize}} cards, {{knightCards}} are Knights and 5 are Victory Point cards. There are {{actionCards}}
    each of Road Building, Invention and Monopoly.
  see: [dev-deck]
  keywords: [how many knights, distribution]
  source: 2025 rulebook
  basis: rulebook

- id: faq-knight-discard
  category: special
  tags: [development cards, hand]
  question: Does playing a Knight make people discard?
  answer: No. Only a 7 causes discards, however many cards anyone holds.
  see: [knight-card]
  keywords: [soldier, lose half]
  source: 2025 rulebook
  basis: rulebook

- id: faq-knight-anytime
  category: special
  tags: [development cards, robber]
  question: Can I play a Knight if the robber is not on my hex?
  answer: Yes. You can play a Knight wherever the robber stands.
  see: [knight-card]
  keywords: [soldier]
  source: 2025 rulebook
  basis: rulebook

- id: faq-knight-then-seven
  category: special
  tags: [development cards, robber, seven]
  question: If I play a Knight and then roll a 7, do I move the robber twice?
  answer: Yes. The Knight and the 7 are separate, and each gives you a move and a theft.
  see: [knight-card]
  keywords: [soldier, steal twice]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-monopoly
  category: special
  tags: [development cards, resources]
  question: Does Monopoly take cards from the bank as well?
  answer: >-
    No. It takes every card of the named resource from your opponents' hands, and nothing from the supply. If they
    have none, you cannot name another.
  see: [monopoly-card]
  keywords: [nobody has any, hand over all]
  source: 2025 rulebook
  basis: rulebook

- id: faq-monopoly-all
  category: special
  tags: [development cards, hand]
  question: Do I have to hand over all my cards of that resource for Monopoly?
  answer: Yes. Every opponent gives up every card of the named resource. You cannot keep any back.
  see: [monopoly-card]
  keywords: [hide, lie, limit, how many]
  source: 2025 rulebook
  basis: rulebook

- id: faq-invention-same
  category: special
  tags: [development cards, resources]
  question: Can I take two of the same resource with Invention (Year of Plenty)?
  answer: Yes. The 2 cards may be alike or different, and you can spend them in the same turn.
  see: [invention-card]
  keywords: [identical, discovery]
  source: 2025 rulebook
  basis: rulebook

- id: faq-invention-short
  category: special
  tags: [development cards, resources]
  question: What if the supply is short when I play Invention?
  answer: We found no official ruling. The usual reading is that you take what is there to be taken.
  see: [invention-card]
  keywords: [year of plenty, bank empty]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-road-building-short
  category: special
  tags: [development cards, roads]
  question: Can I play Road Building with only one road left?
  answer: >-
    We found no official ruling. With only one piece or one legal edge left, the usual reading is that you place what
    you can.
  see: [road-building-card]
  keywords: [last road, no room, out of pieces]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-building-points
  category: scoring
  tags: [points, building]
  question: How many points are settlements and cities worth?
  answer: >-
    A settlement is worth 1 and a city 2, so upgrading adds 1 point. The buildings that you start with count too.
  see: [building-points]
  keywords: [score, VP, starting points]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-minimum
  category: scoring
  tags: [longest route, roads]
  question: How many roads do I need for Longest Route?
  answer: At least 5 in one unbroken line, and more than the current holder has. The tile is worth 2 points.
  see: [longest-route]
  keywords: [longest road minimum]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-tie
  category: scoring
  tags: [longest route, points]
  question: Who gets Longest Route on a tie?
  answer: The player who already holds it keeps it. To take it you need a strictly longer line.
  see: [longest-route]
  keywords: [longest road, same length, equal, both have the same number of roads]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-lose-points
  category: scoring
  tags: [longest route, points]
  question: Do I keep the 2 points if someone takes Longest Route from me?
  answer: No. The points go with the tile, at once. You can win it back with a strictly longer line.
  see: [longest-route]
  keywords: [longest road, lose, overtaken, permanent]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-branches
  category: scoring
  tags: [longest route, roads]
  question: Do branches count towards Longest Route?
  answer: No. Count the longest single path that you can trace. Side branches add nothing.
  see: [route-counting]
  keywords: [longest road, fork]
  source: 5th edition almanac
  basis: rulebook

- id: faq-route-loop
  category: scoring
  tags: [longest route, roads]
  question: Does a loop count for Longest Route?
  answer: Yes, in full. A ring of 6 roads is a route of 6. You just cannot count any piece twice.
  see: [route-counting]
  keywords: [longest road, circle]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-route-own-building
  category: scoring
  tags: [longest route, building]
  question: Does my own settlement break my route?
  answer: >-
    No. Your route runs straight through your own settlements and cities. An opponent's building on it splits it in
    two.
  see: [route-counting]
  keywords: [longest road]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-rival-road
  category: scoring
  tags: [longest route, roads]
  question: Does an opponent's road break my route?
  answer: >-
    No. Their road may meet yours at an intersection and change nothing. It takes their settlement or city on your
    line to split it.
  see: [longest-route]
  keywords: [longest road, touching, cut]
  source: 2025 rulebook
  basis: rulebook

- id: faq-route-cut
  category: scoring
  tags: [longest route, points]
  question: Who gets Longest Route when it is broken by a settlement?
  answer: >-
    Count again. The holder keeps it if still longest, or tied for longest, with at least 5. Otherwise a single new
    leader with at least 5 takes it at once. If other players tie for the lead, or nobody has 5, nobody holds it.
  see: [route-cut]
  keywords: [longest road cut, split, interrupted, built in the middle of my road]
  source: 5th edition almanac; 2025 rulebook
  basis: rulebook

- id: faq-army-minimum
  category: scoring
  tags: [largest army, development cards]
  question: Do unplayed Knights count for Largest Army?
  answer: No. Only Knights that you have played count, and you need at least 3 of them.
  see: [largest-army]
  keywords: [how many knights, in hand]
  source: 2025 rulebook
  basis: rulebook

- id: faq-army-tie
  category: scoring
  tags: [largest army, points]
  question: Who gets Largest Army on a tie?
  answer: The holder keeps it. You take the tile, and its 2 points, only by playing more Knights than they have.
  see: [largest-army]
  keywords: [same number of knights, equal, steal, lose]
  source: 2025 rulebook
  basis: rulebook

- id: faq-victory-card-reveal
  category: scoring
  tags: [development cards, points]
  question: When do I reveal my Victory Point cards?
  answer: Only when they win you the game. Until then they must stay hidden, although they count towards your total.
  see: [victory-point-card]
  keywords: [show, secret]
  source: 2025 rulebook
  basis: rulebook

- id: faq-points-to-win
  category: end
  tags: [winning, points]
  question: How many points do I need to win?
  answer: You need {{victoryPoints}} or more, during your own turn. You do not have to land on the figure exactly.
  see: [game-end]
  keywords: [target, goal, when does the game end]
  source: 2025 rulebook
  basis: rulebook

- id: faq-last-round
  category: end
  tags: [winning, turn order]
  question: Does everyone get a last turn when someone wins?
  answer: No. The game ends on the spot. Finishing the round is a house rule.
  see: [game-end]
  keywords: [final round, equal turns]
  source: 2025 rulebook
  basis: rulebook

- id: faq-win-off-turn
  category: end
  tags: [winning, turn order]
  question: Can I win on someone else's turn?
  answer: >-
    No. If you reach {{victoryPoints}} points then, you must wait. If you still have them when your turn begins, you
    win without rolling.
  see: [win-own-turn]
  keywords: [out of turn, not my turn, ten points]
  source: 5th edition almanac; publisher's FAQ (through third-party digests)
  basis: rulebook

- id: faq-both-at-target
  category: end
  tags: [winning, points]
  question: What if two players both have enough points to win?
  answer: The one whose turn it is wins, even if the other has more points. There is no tiebreak.
  see: [win-own-turn]
  keywords: [tie, draw, same time, both reach the target in the same turn]
  source: 2025 rulebook
  basis: rulebook

- id: faq-victory-card-win
  category: end
  tags: [winning, development cards]
  question: Can I win with a Victory Point card that I have just bought?
  answer: Yes. If they give you enough to win, show all your Victory Point cards at once, however new they are.
  see: [victory-point-card]
  keywords: [same turn, several]
  source: 2025 rulebook
  basis: rulebook
