- removes: [faq-robber-must-move, faq-red-numbers, faq-disc-letters]

- id: faq-wagons-starting-cards
  replaces: faq-starting-cards
  question: Does my starting city give me double cards?
  answer: No. Take 1 card for each producing hex around the city, and none for your settlement.
  see: [starting-hand]
  keywords: [opening hand, starting resources]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: derived

- id: faq-wagons-placement-order
  replaces: faq-placement-order
  question: In what order do we place our starting buildings?
  answer: Settlements clockwise, then cities in reverse. With four players that is 1-2-3-4-4-3-2-1.
  see: [starting-placement]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-starting-road
  replaces: faq-starting-road
  answer: On an edge touching the city that you have just placed. You cannot add it to your first road instead.
  see: [starting-placement]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-starting-linked
  replaces: faq-starting-linked
  question: Do my starting buildings have to be connected?
  answer: No. They can be far apart, and you never have to join them up. Each must obey the distance rule.
  see: [starting-spots]
  source: 5th edition almanac
  basis: rulebook

- removes: [faq-knight-anytime]

- id: faq-wagons-coast
  replaces: faq-road-coast
  answer: >-
    Yes, except on a site's crossed-out edges. Any other coastal edge takes a road if it is empty and joins your own
    road or building.
  see: [road-placement]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-dev-mix
  replaces: faq-dev-mix
  answer: Of the 25 cards, 16 are Knights. There are 3 each of Road Building, Swift Journey and Victory Point.
  see: [dev-deck]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-knight-seven
  replaces: faq-knight-then-seven
  question: If I play a Knight and then roll a 7, do I move a barbarian twice?
  answer: Yes. The Knight and the 7 are separate, and each moves one barbarian.
  see: [knight-card]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: derived

- id: faq-wagons-seven
  category: special
  tags: [seven, barbarians]
  question: What happens on a 7 in the wagon scenario?
  answer: >-
    Big hands discard as usual. Then move one barbarian, and if it lands on a road, steal a card from the road's
    owner.
  see: [robber-seven]
  keywords: [robber, thief]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-two
  when: { without: [event-cards] }
  category: turn
  tags: [numbers, turn order]
  question: What happens when I roll a 2 or a 12?
  answer: Roll again. Those discs are not on the board.
  see: [number-discs]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-no-road
  category: turn
  tags: [wagons, roads]
  question: Can my wagon move without a road?
  answer: Yes. An edge with no road costs 2 movement points instead of 1.
  see: [wagons-move]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-toll
  category: turn
  tags: [wagons, gold]
  question: Can my wagon use another player's road?
  answer: Yes. Each such road costs 1 movement point, and 1 gold paid to its owner.
  see: [wagons-move]
  keywords: [toll]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-block
  category: turn
  tags: [wagons, building]
  question: Do buildings or other wagons block my wagon?
  answer: No. Your wagon can pass any settlement, city or wagon, whoever owns it.
  see: [wagons-move]
  keywords: [pass through, share an intersection]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-save
  category: turn
  tags: [wagons, turn order]
  question: Can I save movement points, or carry on after reaching a site?
  answer: No. Reaching a site's centre ends the move, and unused points are lost.
  see: [wagons-move, wagons-deliver]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-wheat
  category: turn
  tags: [wagons, resources]
  question: How often can I pay wheat to move further?
  answer: Once a turn, for 2 more movement points. The pictured player aid says twice, but we follow the rules text.
  see: [wagons-wheat]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-first
  category: turn
  tags: [wagons, set-up]
  question: How do I get my first load?
  answer: Drive your empty wagon to the centre of any site and draw one there.
  see: [wagons-deliver]
  keywords: [cargo]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-two-loads
  category: turn
  tags: [wagons, points]
  question: Can my wagon carry two loads?
  answer: No. You draw a new load only when the wagon is empty.
  see: [wagons-deliver]
  keywords: [cargo, swap]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-where
  category: turn
  tags: [wagons, points]
  question: Where do I deliver each load?
  answer: >-
    Marble and glass go to the castle, tools to the quarry, and sand to the glassworks. Each delivery is 1 point, and
    gold equal to your wagon's level.
  see: [wagons-sites, wagons-deliver]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-upgrade
  category: turn
  tags: [wagons, building]
  question: What does it cost to upgrade my wagon?
  answer: Levels 2 and 3 each cost 1 wood, 1 wool and 1 ore. Levels 4 and 5 each cost 2 wood, 1 wool and 1 ore.
  see: [wagons-levels]
  source: >-
    2025 Traders & Barbarians rulebook, Traders & Barbarians scenario; later costs and drive-off rolls from
    third-party readings of its pictures
  basis: rulebook

- id: faq-wagons-drive-off
  category: special
  tags: [wagons, barbarians]
  question: Do I steal a card when my wagon drives off a barbarian?
  answer: No. You only move it. A theft comes with a 7 or a Knight.
  see: [wagons-drive-off]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-build-site
  category: turn
  tags: [building, roads]
  question: Can I build on the castle, quarry or glassworks?
  answer: >-
    You may build roads on a site's four inner paths, but not on its crossed-out coastal edges. No settlement may go
    on its centre.
  see: [road-placement, settlement-placement]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-barbarian-road
  category: turn
  tags: [barbarians, roads]
  question: Can I build a road where a barbarian stands?
  answer: Yes. The barbarian stays, and still adds 2 to the cost of crossing that edge.
  see: [wagons-barbarians]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- removes: [faq-old-progress]

- id: faq-wagons-dots
  replaces: faq-disc-dots
  answer: >-
    They show how likely the number is: the more dots, the more often it produces. The 6 and 8 have five and are
    printed in red. The 3 and 11 have two.
  see: [number-odds]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-no-route
  category: scoring
  tags: [longest route, set-up]
  question: Do we use Longest Route or the robber in the wagon scenario?
  answer: No, neither. A 7 or a Knight moves a barbarian instead of the robber. Largest Army is still in play.
  see: [robber-seven, largest-army]
  keywords: [longest road, thief]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook

- id: faq-wagons-barbarian-pass
  category: turn
  tags: [wagons, barbarians]
  question: How does my wagon get past a barbarian?
  answer: >-
    Pay 2 extra movement points to cross its edge. From level 2 you may first roll a die to drive it off, once a turn
    for each barbarian.
  see: [wagons-barbarians, wagons-drive-off]
  keywords: [blocked, chase, fight]
  source: 2025 Traders & Barbarians rulebook, Traders & Barbarians scenario
  basis: rulebook
