- id: faq-sea-red-numbers
  replaces: faq-red-numbers
  answer: >-
    That is up to the scenario. On a pictured map, copy the discs as shown. If you shuffle, follow your scenario's
    rule for a variable set-up.
  see: [sea-discs]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: sea-no-letters
  removes: [faq-disc-letters]

- id: faq-sea-which-scenario
  category: setup
  tags: [set-up, ships]
  question: Which Seafarers scenario should we play first?
  answer: Heading for New Shores, with the map exactly as the rulebook pictures it.
  see: [sea-map]
  keywords: [beginner, easiest]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-needs-base
  category: setup
  tags: [set-up, ships]
  question: Do I need the base game to play Seafarers?
  answer: >-
    Yes. Seafarers uses the base game's hexes, frame, cards and pieces, and all its rules unless a scenario changes
    them.
  see: [sea-map]
  keywords: [standalone]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-start-ship
  category: setup
  tags: [set-up, ships]
  question: Can I start with a ship instead of a road?
  answer: Yes, at any starting settlement on the coast. You can do it at more than one of them.
  see: [sea-starting-ship]
  keywords: [boat, initial]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ports
  category: setup
  tags: [set-up, ports]
  question: Are the ports placed at random in Seafarers?
  answer: >-
    Only where the map shows a question mark, or in a variable set-up. Otherwise copy the port tokens from the map.
    The ports printed on the base frame are not used.
  see: [sea-discs]
  keywords: [harbors]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-settlement-needs-road
  replaces: faq-settlement-needs-road
  answer: >-
    Yes, if one of your ships reaches the intersection instead. After set-up you always need your own road or ship
    there. An opponent's does not count.
  see: [sea-ship-settle]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-cost
  category: turn
  tags: [ships, building]
  question: What does a ship cost, and how many can I have?
  answer: >-
    A ship costs 1 ![](/images/games/catan/icons/wood.svg) wood and 1 ![](/images/games/catan/icons/wool.svg) wool.
    You have 15, and may build as many in a turn as you can pay for.
  see: [sea-ship-build]
  keywords: [boat, price, limit, run out]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-from-road
  category: turn
  tags: [ships, roads]
  question: Can I connect a ship to a road?
  answer: >-
    No, not directly. You need your own settlement or city where they meet. The same goes for building a road on from
    a ship.
  see: [sea-road-and-ship]
  keywords: [boat, attach, end of my road]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-coast
  category: turn
  tags: [ships, building]
  question: Can I build ships along the coast?
  answer: Yes. An edge between land and sea can take a ship. An edge between two land hexes never can.
  see: [sea-ship-build]
  keywords: [shore, inland]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-share-edge
  category: turn
  tags: [ships, roads]
  question: Can a road and a ship share the same edge?
  answer: No. A coastal edge holds one piece, a road or a ship, whoever owns them.
  see: [sea-ship-build]
  keywords: [side by side, two ships, parallel]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-frame
  category: turn
  tags: [ships, building]
  question: Can I build ships along the frame?
  answer: Yes. The frame is sea, so a ship may lie on any edge that runs along its inner side.
  see: [sea-ship-build]
  keywords: [border, outer edge of the board]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-sea-ship-branch
  category: turn
  tags: [ships, building]
  question: Can a line of ships branch?
  answer: >-
    Yes. A line may fork wherever you are allowed to place a ship. You cannot branch from an intersection that
    holds an opponent's building.
  see: [sea-ship-connect]
  keywords: [fork, split]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-blocked
  category: turn
  tags: [ships, building]
  question: Can my ships pass another player's ships or settlement?
  answer: >-
    You can pass their ships, which take up only their own edges. You cannot continue through their settlement or
    city.
  see: [sea-ship-connect]
  keywords: [cross, block]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-ship-port
  category: turn
  tags: [ships, ports]
  question: Do I need a port to build ships, and does a ship let me use one?
  answer: >-
    No to both. Ships can start from any building of yours on the coast. To trade at a port you still need a building
    on it.
  see: [sea-ship-connect]
  keywords: [harbor]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-road-new-island
  category: turn
  tags: [ships, roads]
  question: Can I build roads on an island that my ship has reached?
  answer: >-
    Not until you have a settlement there. A road cannot grow from a ship, only from your own road or building.
  see: [sea-road-and-ship]
  keywords: [boat, land, go ashore]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-settle-at-sea
  category: turn
  tags: [ships, building]
  question: Can I build a settlement in the sea?
  answer: No. A settlement needs an intersection that touches land.
  see: [sea-ship-settle]
  keywords: [water, ocean]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-distance-water
  category: turn
  tags: [ships, building]
  question: Does the distance rule apply across water?
  answer: Yes. Two intersections joined by one edge are neighbours, even if that edge is at sea.
  see: [sea-ship-settle]
  keywords: [different islands]
  source: Follows from the 2025 Seafarers rulebook
  basis: derived

- id: faq-sea-move-twice
  category: turn
  tags: [ships, turn order]
  question: How many ships can I move in a turn?
  answer: One ship, once, in your Action phase. You cannot move a second ship, or the same one twice.
  see: [sea-ship-move]
  keywords: [two boats]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-move-new
  category: turn
  tags: [ships, turn order]
  question: Can I move a ship that I have just built?
  answer: No. A ship cannot move in the turn it was built.
  see: [sea-ship-move]
  keywords: [same turn]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-move-cost
  category: turn
  tags: [ships, turn order]
  question: Does moving a ship cost anything, or stop me building?
  answer: No. The move is free, and you may build as much as you like in the same turn.
  see: [sea-ship-move]
  keywords: [pay]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-move-far
  category: turn
  tags: [ships, building]
  question: How far can I move a ship?
  answer: Any distance. Put it on any edge where you could build a new ship, even in a different line.
  see: [sea-ship-move]
  keywords: [where, other side of the board]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-move-which
  category: turn
  tags: [ships, building]
  question: Which ships can I move?
  answer: >-
    Only a ship that you did not build this turn, and that has an open end: one end must touch no other ship or
    building of yours. Usually that is the last ship of an unfinished line, never one from the middle. Your own
    road at that end does not hold it.
  see: [sea-open-end]
  keywords: [open shipping route]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-closed
  category: turn
  tags: [ships, building]
  question: Can I move ships that connect two of my settlements?
  answer: >-
    No. Ships linking two of your buildings, cities included, are a closed line and are fixed for good. That stays so
    even if an opponent settles in the middle.
  see: [sea-closed-line]
  keywords: [closed shipping route]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-open-cut
  category: turn
  tags: [ships, building]
  question: If someone settles in the middle of my open line, can I move the ships next to their settlement?
  answer: No, their settlement does not free those ships. You can still move the ship at the open tip of the line.
  see: [sea-open-end]
  keywords: [shipping route, interrupted]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-sea-move-which-pirate
  amends: faq-sea-move-which
  when: { without: [wonders, pirate-islands] }
  answer: A ship on an edge of the pirate's hex cannot move at all.
  see: [sea-pirate-block]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-loop
  category: turn
  tags: [ships, building]
  question: Can I move a ship out of a loop?
  answer: >-
    Yes, by the publisher's FAQ. If the loop starts and ends at one building, you may move either ship touching it. If
    the ring has no building, you may move any of its ships. The 2025 wording, read literally, would allow neither.
  see: [sea-ship-loops]
  keywords: [circle]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-sea-gold
  category: turn
  tags: [gold, resources]
  question: What does a gold field give me?
  answer: >-
    Any resource you like: 1 for a settlement, or 2 for a city, alike or different. There is no gold card, so you
    choose at once.
  see: [sea-gold]
  keywords: [gold hex, gold river, save for later]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-gold-start
  category: setup
  tags: [gold, set-up]
  question: Does a gold field give me a starting card?
  answer: >-
    The rulebook does not say. The usual reading is that it gives 1 resource of your choice, if it touches the
    building that provides your opening hand.
  see: [sea-gold]
  keywords: [opening hand, initial resources, gold hex]
  source: No ruling found in the rulebook
  basis: unconfirmed

- id: faq-sea-gold-robber
  when: { without: [pirate-islands] }
  category: special
  tags: [gold, robber]
  question: Can the robber block a gold field?
  answer: Yes. A gold field is a land hex, and the robber stops it producing like any other.
  see: [sea-gold]
  keywords: [thief, gold hex, gold river]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-robber-must-move
  replaces: faq-robber-must-move
  when: { without: [wonders, pirate-islands] }
  answer: No, you may move the pirate instead. You must move one of the two, and it cannot stay where it is.
  see: [sea-robber-or-pirate]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-both
  category: special
  tags: [pirate, robber, seven]
  question: Can I move both the robber and the pirate?
  answer: No. Choose one. The other stays where it is and goes on blocking.
  see: [sea-pirate-move]
  keywords: [same turn]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-pirate-where
  category: special
  tags: [pirate, robber]
  question: Can the pirate go on land, or the robber to sea?
  answer: >-
    No. The pirate goes to a different sea hex or on to the frame, where it steals nothing. The robber stays on land.
  see: [sea-pirate-move]
  keywords: [off the board, water]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-pirate-victim
  category: special
  tags: [pirate, ships]
  question: Can the pirate steal from a settlement on the coast?
  answer: >-
    No. Only a player with a ship along the pirate's hex can be robbed, and of just 1 card, however many ships they
    have there.
  see: [sea-pirate-steal]
  keywords: [who, city]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-pirate-production
  category: special
  tags: [pirate, resources, ports]
  question: Does the pirate block production or ports?
  answer: >-
    No. Hexes, ports, roads and settlements beside it all work as usual. It only stops ships being built or moved on
    its edges.
  see: [sea-pirate-block]
  keywords: [harbor]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-pirate-escape
  category: special
  tags: [pirate, ships]
  question: Can I move a ship away from the pirate?
  answer: >-
    No. A ship on an edge of the pirate's hex cannot leave, and none can be built or moved there, until the pirate has
    gone.
  see: [sea-pirate-block]
  keywords: [next to, build beside]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-knight-pirate
  when: { without: [wonders, pirate-islands, cities-and-knights] }
  category: special
  tags: [pirate, development cards]
  question: Can a Knight move the pirate?
  answer: >-
    Yes. Whenever you could move the pirate on a 7, a Knight can move it instead of the robber. It counts towards
    Largest Army either way.
  see: [knight-card]
  keywords: [soldier, black ship]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-road-building
  when: { without: [cities-and-knights] }
  category: special
  tags: [ships, development cards]
  question: Can I build ships with the Road Building card?
  answer: "Yes. Take any two pieces: 2 roads, 2 ships or one of each."
  see: [road-building-card]
  keywords: [boats, free ships, dev card]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-route-ships
  category: scoring
  tags: [ships, longest route]
  question: Do ships count for Longest Route?
  answer: >-
    Yes, each counts like a road, and 5 ships with no road at all will do. A road and a ship join into one route only
    at your own settlement or city.
  see: [sea-route]
  keywords: [longest road, longest trade route, boats]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-route-move
  category: scoring
  tags: [ships, longest route]
  question: Do I lose Longest Route when I move a ship?
  answer: No, as long as your route is at least as long once the ship is down again.
  see: [sea-route]
  keywords: [longest road, longest trade route]
  source: Publisher's FAQ (through third-party digests)
  basis: faq

- id: faq-sea-route-closed
  category: scoring
  tags: [ships, longest route]
  question: Can a closed line of ships be cut?
  answer: >-
    Yes. An opponent who settles on a land intersection along it splits your route there. The ships still cannot move.
  see: [sea-route]
  keywords: [longest road, break, shipping route]
  source: 2025 Seafarers rulebook
  basis: rulebook

- id: faq-sea-route-pirate
  when: { without: [wonders, pirate-islands] }
  category: scoring
  tags: [pirate, longest route]
  question: Do ships next to the pirate still count for Longest Route?
  answer: Yes. The pirate does not break a route.
  see: [sea-route]
  keywords: [longest road, longest trade route]
  source: 2025 Seafarers rulebook
  basis: rulebook
