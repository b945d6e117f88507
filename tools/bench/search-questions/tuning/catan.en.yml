- table: {}
  questions:
    i have 9 cards and someone rolled a seven how many do i lose: [faq-discard-rounding, discard, turn-seven, aid-discard]
    can i leave the robber where it is: [faq-robber-must-move, robber-move, mistake-robber]
    can the bandit go back in the sand: [faq-robber-desert, robber-desert]
    do u get 2 cards when u steal from a city: [faq-robber-many, robber-steal]
    "7 on the very first roll, do we reroll": [faq-seven-early, seven]
    can i use a knight b4 i roll: [faq-dev-before-roll, dev-play, tip-knight-first, turn-dev-cards]
    "two knights in one turn?": [faq-dev-two, dev-play, turn-dev-cards, aid-dev-play]
    monopoly do they have to give me all their sheep: [monopoly-card, faq-monopoly, term-monopoly-card, faq-monopoly-all]
    dev deck is empty do we reshuffle: [faq-dev-empty, dev-deck]
    how far apart do houses need to be: [faq-distance, distance-rule, mistake-distance, aid-distance]
    ran out of settlements what now: [faq-out-of-pieces, piece-limits]
    what do i need for a road: [faq-road-cost, building-costs, aid-cost-road, turn-build, term-road]
    can i put a settlment in the middle of another players road: [faq-settle-on-rival-road, settlement-placement]
    longest road tie who gets it: [faq-route-tie, longest-route]
    does a circle of roads count: [faq-route-loop, route-counting]
    how many knights for biggest army: [largest-army, faq-army-minimum, win-largest-army, term-largest-army, aid-points-largest-army]
    can i just give my wife a brick for free: [faq-gifts, trade-limits, mistake-side-deals]
    can we trade before rolling the dice: [faq-before-production, turn-order]
    i have the wood port can i trade 2 ore: [faq-port-two, ports, mistake-port, turn-trade-supply]
    exchange rate with the bank: [trade-supply, faq-supply-no-port, turn-trade-supply, aid-rates]
    do i get resources on other peoples rolls: [faq-collect-off-turn, production, own-turn, turn-produce]
    does everyone get a last turn after someone gets ten: [faq-last-round, game-end, winning]
    which settlement gives starting resources: [faq-starting-cards, starting-hand, setup-starting-cards]
    can 6 and 8 be next to each other: [faq-red-numbers, number-discs]
    do i have to tell people how many cards i have: [faq-hand-secret, hand]
    is there a max hand size: [faq-hand-limit, hand]
    where should i put my first settlements: [starting-spots, setup-first-settlement, tip-dots, tip-variety, dive-choose-plan, dive-read-board]
    "robber is on a 6, does the other 6 still pay": [robber-block, faq-robber-duration]
    how much is a city worth: [faq-building-points, building-points, win-buildings, term-city, aid-points-buildings]
    can I use a harbor the same turn I build on it: [faq-port-same-turn, port-access]
    how many roads does each player get: [faq-piece-count, piece-limits, faq-out-of-pieces, box-roads, setup-colours]
    can i look at their cards when i steal: [faq-robber-choose-card, robber-steal, turn-robber]
    my brother says i lose half with exactly seven cards is he right: [faq-discard-seven-cards, discard, turn-seven]
    who picks which cards get thrown away: [discard, faq-discard-rounding]
    three people on that tile do i take from all of them: [faq-robber-many, robber-steal, turn-robber]
    robbr blocks everyone or just one person: [robber-block, faq-robber-duration, aid-robber-block]
    can i play a knight when the robber isnt on me: [faq-knight-anytime, knight-card]
    how many development cards can i buy at once: [faq-dev-cost, dev-buy]
    where do used dev cards go: [dev-used, dev-deck, faq-dev-empty]
    nobody had the resource i named with monopoly: [faq-monopoly, monopoly-card]
    can I build on the coast: [faq-road-coast, faq-start-on-port, road-placement, starting-spots]
    do i get the little house back when i upgrade: [faq-settlement-back, city-upgrade]
    do i need a road to place a new settlement: [faq-settlement-needs-road, settlement-placement]
    can i go through a corner where someone elses road ends: [faq-road-past-road, road-blocked]
    minimum length for longest road: [faq-route-minimum, longest-route, win-longest-route, term-longest-route, aid-points-longest-route]
    can i use my friends port: [faq-port-other-player, port-access]
    "2 sheep for 1 sheep trade": [trade-limits, faq-gifts, faq-supply-same]
    trade before discarding on a 7: [faq-discard-trade-first, discard]
    how much does a city produce: [faq-city-production, production-city, turn-produce, aid-produce]
    can i start on a port: [faq-start-on-port, starting-spots]
    which numbers come up the most: [number-odds, faq-disc-dots]
    can i build when its not my turn: [faq-build-off-turn, own-turn]
    how many things can i build in one turn: [faq-build-many, action-phase, turn-trade]
    stone port: [ports, faq-port-two, turn-trade-supply, mistake-port]

- table: { with: [seafarers] }
  questions:
    how much is a boat: [faq-sea-ship-cost, sea-ship-build, turn-sea-ship, aid-sea-cost-ship, term-sea-ship]
    can i sail a ship i just built: [faq-sea-move-new, sea-ship-move, turn-sea-move, aid-sea-move]
    do boats count for longest road: [faq-sea-route-ships, sea-route, sea-longest-route-note, longest-route]
    city on gold can i take two different things: [faq-sea-gold, sea-gold]
    can the pirate steal from my coastal town: [faq-sea-pirate-victim, sea-pirate-steal]
    can i start with a ship instead of a road: [faq-sea-start-ship, sea-starting-ship, setup-sea-starting-ship]
    road building card for ships: [faq-sea-road-building, sea-road-building-note, road-building-card, turn-sea-dev-effects]
    how far can a ship move: [faq-sea-move-far, sea-ship-move, turn-sea-move]
    how many points to win: [faq-points-to-win, game-end, winning, aid-target, new-shores-pitch]
    can a knight move the pirate: [faq-sea-knight-pirate, sea-knight-note, knight-card, turn-sea-knight]
    can ships go between two land tiles: [faq-sea-ship-coast, sea-ship-build]
    can i found a settlement from a ship without a road: [sea-ship-settle, faq-sea-settlement-needs-road, turn-sea-settle, sea-settlement-note, settlement-placement]
    pirate stuck next to my ship can i sail away: [faq-sea-pirate-escape, sea-pirate-block, turn-sea-pirate, aid-sea-pirate, sea-move-pirate-note, faq-sea-move-which-pirate]
    which ships am i allowed to move: [faq-sea-move-which, sea-ship-move, turn-sea-move, sea-open-end, sea-module-moving, sea-move-pirate-note, faq-sea-move-which-pirate]
    can the robber go in the sea: [faq-sea-pirate-where, sea-pirate-move]

- table: { with: [fog-islands] }
  questions:
    what happens when i explore an empty space: [fog-discover, turn-fog-discover, faq-fog-reward, aid-fog-discover, fog-islands-pitch]

- table: { with: [cloth-for-catan] }
  questions:
    how many cloth for a point: [cl-points, win-cl-cloth, faq-cl-odd, term-cl-cloth, aid-cl-points]

- table: { with: [pirate-islands] }
  questions:
    how do i get warships: [pi-warship, turn-pi-warship, term-pi-knight, faq-pi-warship]

- table: { with: [wonders] }
  questions:
    can two people build the same wonder: [faq-wo-two, wo-claim, turn-wo-claim]

- table: { with: [forgotten-tribe] }
  questions:
    can i settle on the small islands: [faq-ft-settle, ft-off-limits, forgotten-tribe-pitch]

- table: { with: [cities-and-knights] }
  questions:
    what happens when the barbarians arrive: [faq-ck-attack-how, ck-attack, turn-ck-ship]
    barbarians and knights are equal who wins: [faq-ck-barbarian-tie, ck-attack, turn-ck-ship]
    can a knight move the same turn i activate it: [faq-ck-knight-act-new, ck-knight-actions, mistake-ck-act, faq-ck-knight-same-turn, aid-ck-act, turn-ck-knight-acts]
    do commodities count when a 7 is rolled: [faq-ck-commodity-seven, ck-discard, turn-ck-seven, ck-commodities, faq-ck-discard-threshold]
    how many progress cards can i hold: [faq-ck-progress-limit, ck-progress-limit, turn-ck-progress, aid-ck-progress]
    "when do i get a progress card, red die?": [faq-ck-red-die, ck-progress-draw, turn-ck-draw]
    can someone steal my metropolis: [faq-ck-metropolis-steal, ck-metropolis]
    how do i push away another players knight: [ck-displace, faq-ck-displace-equal]
    can i upgrade to a level 3 knight: [faq-ck-mighty, ck-promote, ck-fortress]
    can i trade paper at a 2:1 port: [faq-ck-commodity-trade, ck-trade, turn-ck-supply, turn-trade-supply]
    do we start with a city: [ck-starting-placement, setup-ck-city, faq-ck-placement-order]
    do inactive knights block roads: [faq-ck-knight-inactive-blocks, ck-knight-blocks, ck-road-blocked, road-blocked]
    how does the merchant piece work: [ck-merchant, ck-card-merchant, term-ck-merchant]
    how strong are the barbarians: [faq-ck-barbarian-strength, ck-attack, term-ck-barbarians, turn-ck-ship]
    do knights turn off after the attack: [faq-ck-after-attack, ck-after-attack, mistake-ck-reset]
    how do i chase the robber away: [faq-ck-chase, ck-chase, turn-ck-knight-acts]
    can i upgrade a knight twice in one turn: [faq-ck-promote-twice, ck-promote]
    is there largest army: [ck-left-out, setup-ck-shared]
    what is the third dice for: [term-ck-event-die, ck-dice]
    can i build a settlement where my knight is standing: [faq-ck-settle-on-knight, ck-settlement-placement, ck-knight-blocks, settlement-placement]
    how many points do we play to: [faq-points-to-win, game-end, winning, aid-target]

- table: { players: 5 }
  questions:
    who is player 2 in a paired turn: [faq-five-who, five-markers, term-five-two, faq-five-how, setup-five-markers]
    is there still a special building phase: [faq-five-special-build]
    both paired players reach 10 who wins: [five-winning, faq-five-both-at-target, win-five-either, faq-five-win]

- table: { with: [seafarers, cities-and-knights] }
  questions:
    can knights go on ships: [faq-ck-sea-knight, ck-sea-ships, turn-ck-sea-knights, turn-ck-knight-acts]

- table: { with: [fishing] }
  questions:
    what can i buy with fish: [fishing-spend, turn-fishing-spend, aid-fishing-spend, faq-fishing-buy]

- table: { with: [rivers] }
  questions:
    how much does a bridge cost: [faq-rivers-bridge-cost, rivers-bridge, turn-rivers-bridge, aid-rivers-bridge]

- table: { with: [merchant-trains] }
  questions:
    how does voting for camels work: [trains-vote, turn-trains-vote, trains-decide, turn-trains-place]

- table: { with: [wagons] }
  questions:
    how far can my wagon go: [wagons-move, turn-wagons-move, wagons-levels]

- table: { with: [catan-for-two] }
  questions:
    what do trade tokens do: [two-spend, turn-two-tokens, term-two-token, aid-two-spend]

- table: { players: 6 }
  questions:
    can i build on other peoples turns: [faq-five-build-off-turn, five-own-turn]
    does the second player roll too: [faq-five-roll, mistake-five-roll, turn-five-second, five-player-two, five-dice]
