- table: {}
  questions:
    do dev cards count toward the 7 card limit: [faq-dev-discard, dev-safe]
    does the thief stop me using my harbour: [faq-robber-port, robber-block]
    what if the guy im robbing has nothing in his hand: [faq-robber-no-cards, robber-steal]
    is my turn over after rolling 7: [faq-seven-turn, seven, mistake-seven]
    does a soldier make everyone throw away half: [faq-knight-discard, knight-card, term-knight-card, turn-dev-effects]
    just bought a dev card can i use it now: [faq-dev-same-turn, dev-play, mistake-dev-card, turn-dev-cards, faq-dev-buy-and-play]
    what does year of plenty do: [invention-card, term-invention-card, faq-invention-same, turn-dev-effects]
    when do i flip my vp cards: [faq-victory-card-reveal, victory-point-card, win-victory-cards, term-victory-point-card]
    can i swap a development card with my friend: [faq-dev-trade, dev-safe]
    can i build a city straight away without a settlement: [faq-city-direct, city-upgrade]
    whats a city cost: [faq-city-cost, building-costs, aid-cost-city, turn-build]
    can i build past someone elses house: [faq-road-past-building, road-blocked]
    can i pick up a road and put it somewhere else: [faq-move-pieces, pieces-stay]
    do branches count for longest road: [faq-route-branches, route-counting, mistake-route]
    someone built in the middle of my longest road: [faq-route-cut, route-cut, route-counting, faq-settle-on-rival-road]
    do the knights in my hand count for army: [faq-army-minimum, largest-army]
    can two people trade when its not their go: [faq-trade-off-turn, trade-players, mistake-side-deals]
    how does the 3:1 dock work: [faq-port-three, ports, turn-trade-supply]
    is a road on the port enough to use it: [faq-port-road, port-access]
    not enough wheat in the bank for everybody: [faq-shortage, shortage]
    i hit 10 points on someone elses turn: [faq-win-off-turn, win-own-turn]
    who goes frist: [faq-first-player, first-player, setup-first-player]
    what order do we place our first houses: [faq-placement-order, starting-placement]
    what do the dots on the numbers mean: [faq-disc-dots, number-odds, term-number-disc, tip-dots]
    can i trade after building: [faq-trade-after-building, action-phase, turn-trade, aid-actions]
    "ill give you ore next turn, are IOUs ok": [faq-promises, trade-limits]
    road building card but only one road left: [faq-road-building-short]
    can i build next to the robber: [faq-robber-port, robber-block]
    do my two starting settlements need to be connected: [faq-starting-linked, starting-spots, setup-second-settlement]
    "still have 8 cards after discarding, again?": [faq-discard-twice, discard]
    can i put the robber on my own tile: [faq-robber-empty-hex, robber-move]
    two settlements on the same hex do both collect: [faq-two-on-one-hex, production]
    odd number of cards round up or down: [faq-discard-rounding, discard, turn-seven]
    nobody lives on the hex i moved the robber to: [faq-robber-empty-hex, robber-move]
    can the robber take a dev card: [faq-dev-steal, dev-safe]
    "knight and then rolled a seven, move him twice?": [faq-knight-then-seven]
    can i play a card on another persons turn: [faq-dev-off-turn, dev-play]
    "bought a point card and thats my tenth, do i win now": [faq-victory-card-win, victory-point-card, faq-dev-same-turn, mistake-dev-card]
    "what's in the development deck": [dev-deck, faq-dev-mix, box-dev-cards]
    can i take two of the same with invention: [faq-invention-same, invention-card]
    can i make a town right beside my own town: [distance-rule, faq-distance, mistake-distance]
    settlement then city in the same turn: [faq-city-direct, city-upgrade]
    can two roads share an edge: [faq-road-past-road, road-placement, term-edge]
    does my own city interrupt my road: [faq-route-own-building, route-counting]
    i matched his army do i take the card: [faq-army-tie, largest-army]
    "4 different cards for one at the bank?": [faq-supply-no-port, trade-supply, turn-trade-supply]
    can i pay someone not to rob me: [faq-promises, trade-limits]
    forgot to collect my cards last roll: [faq-forgot-collect]
    does the desert get a number: [faq-desert, desert, term-desert, number-discs, setup-numbers]
    do we finish the round: [faq-last-round, game-end, winning]
    do i have to roll: [faq-must-roll, dice-roll]
    what can i do on my turn: [turn-order, action-phase, turn-trade]
    only 3 of us what changes: [faq-three-players]
    can i have 5 cities: [piece-limits, faq-out-of-pieces, box-cities]

- table: { with: [seafarers] }
  questions:
    can i move 2 ships in a turn: [faq-sea-move-twice, sea-ship-move, turn-sea-move, aid-sea-move]
    can a ship connect straight to a road: [faq-sea-ship-from-road, sea-road-and-ship, mistake-sea-junction, turn-sea-ship, aid-sea-junction]
    what do i get from the gold tile: [faq-sea-gold, sea-gold, turn-sea-gold, sea-module-gold, aid-sea-gold, term-sea-gold]
    on a 7 do i move the pirate and the robber: [faq-sea-both, sea-robber-or-pirate, turn-sea-robber, faq-sea-robber-must-move]
    does the pirate stop resources: [faq-sea-pirate-production, sea-pirate-block, mistake-sea-pirate, sea-module-pirate]
    "road and ship on the same coast edge?": [faq-sea-share-edge, sea-ship-build]
    my ships link two settlements can i still move one: [faq-sea-closed, sea-closed-line, mistake-sea-closed, term-sea-closed-line]
    do i still get the island bonus if someone got there first: [faq-ns-bonus-first, ns-bonus, win-ns-bonus]
    can i build a boat next to the black ship: [sea-pirate-block, faq-sea-pirate-escape, faq-sea-pirate-production, turn-sea-pirate, aid-sea-pirate, term-sea-pirate, sea-connect-pirate-note]
    can i start on the little islands: [faq-ns-start, ns-start, setup-ns-start]
    can my boat go through another players settlement: [faq-sea-ship-blocked, sea-ship-connect]
    can the robber go on gold: [faq-sea-gold-robber]
    does moving a ship cost anything: [faq-sea-move-cost, sea-ship-move, mistake-sea-move-or-build, turn-sea-move]
    can boats go along the frame: [faq-sea-ship-frame, sea-ship-build]
    do roads and ships add together for the longest route: [faq-sea-route-ships, sea-route]

- table: { with: [fog-islands] }
  questions:
    i discovered water do i get anything: [faq-fog-reward, fog-discover]

- table: { with: [cloth-for-catan] }
  questions:
    village has run out of cloth: [faq-cl-empty, cl-income, faq-cl-ending, cl-ending]

- table: { with: [pirate-islands] }
  questions:
    how do i attack my fortress: [pi-assault, turn-pi-assault, aid-pi-assault]

- table: { with: [wonders] }
  questions:
    what does the great wall cost: [wo-wonders]

- table: { with: [forgotten-tribe] }
  questions:
    i picked up a port where does it go: [ft-port, faq-ft-port, turn-ft-gifts]

- table: { with: [cities-and-knights] }
  questions:
    who loses a city if we lose: [faq-ck-who-loses, ck-pillage, mistake-ck-weakest, turn-ck-ship]
    how do i wake up a knight: [ck-activate, turn-ck-knights, faq-ck-knight-cost, aid-ck-activate, term-ck-active]
    what do walls do: [ck-walls, turn-ck-wall, term-ck-wall, faq-ck-wall-barbarians]
    what does a city on forest produce: [faq-ck-city-production, ck-city-production, turn-ck-produce]
    can i play more than one progress card: [faq-ck-progress-many, ck-progress-play, turn-ck-progress, aid-ck-progress]
    how do i get a metropolis: [ck-metropolis, win-ck-metropolis, turn-ck-improve, term-ck-metropolis]
    can the robber move before the first attack: [ck-robber-seven, faq-ck-seven-early, faq-ck-robber-must-move, ck-robber-start, turn-ck-robber, setup-ck-robber]
    "aquaduct on a 7?": [faq-ck-aqueduct-seven, ck-aqueduct, term-ck-aqueduct]
    what does the spy do: [ck-card-espionage]
    do knights need to follow the distance rule: [faq-ck-knight-distance, ck-recruit]
    alchemist when do i play it: [ck-card-alchemy, faq-ck-progress-before, ck-progress-play, faq-ck-progress-many]
    tie for defender of catan: [faq-ck-defender-tie, ck-defender]
    i lost my only city do i keep my improvements: [faq-ck-improve-no-city, ck-improvements]
    do sleeping knights help defend: [faq-ck-inactive-defend, ck-knights, term-ck-active, turn-ck-knights]
    can the barbarians destroy a metropolis: [ck-metropolis, faq-ck-metropolis-steal, faq-ck-which-city, ck-pillage, faq-ck-no-city, term-ck-metropolis, faq-ck-metropolis-pillage]
    how much to buy a knight: [faq-ck-knight-cost, ck-recruit, turn-ck-knights, aid-ck-knight]
    can i play a progress card i just drew: [faq-ck-progress-many, ck-progress-play, turn-ck-progress]
    what are coins for: [term-ck-coin, ck-commodities, ck-improvements, turn-ck-improve, term-ck-commodity, ck-module-commodities]
    does a wall protect against barbarians: [faq-ck-wall-barbarians, ck-walls, turn-ck-wall]
    can i activate knights when the ship lands: [faq-ck-activate-late, mistake-ck-late, ck-attack]
    which numbers can the inventor swap: [faq-ck-invention-numbers, ck-card-invention]

- table: { players: 5 }
  questions:
    can the second player trade with others: [faq-five-trade, five-trade-players, five-player-two, turn-five-second, term-five-two, faq-five-how]
    two deserts where does robber start: [five-robber-start, setup-five-robber]
    can player two play a dev card: [faq-five-dev-second, five-dev-play, turn-five-dev-cards, faq-five-dev-off-turn, five-player-two, faq-five-dev-next]

- table: { with: [seafarers, cities-and-knights] }
  questions:
    can i take a commodity from gold: [faq-ck-sea-gold, turn-ck-sea-gold, ck-sea-gold]

- table: { with: [fishing] }
  questions:
    what is the old shoe for: [fishing-boot, term-fishing-boot, faq-fishing-boot-point]

- table: { with: [rivers] }
  questions:
    who gets the poor settler minus points: [rivers-poor, faq-rivers-poor-tie, term-rivers-poor, win-rivers]

- table: { with: [barbarian-attack] }
  questions:
    how many prisoners for a point: [faq-attack-points, attack-points, win-attack-prisoners, term-attack-prisoner, aid-attack-points]

- table: { with: [friendly-robber] }
  questions:
    can i rob someone who only has 2 points: [faq-friendly-two, friendly-closed, friendly-steal, friendly-robber-pitch, friendly-move, robber-steal]

- table: { with: [harbors] }
  questions:
    how do i get harbormaster: [faq-harbors-get, harbors-tile, win-harbors, term-harbors-tile]

- table: { players: 6 }
  questions:
    how do we set up the bigger board: [five-island, setup-five-island]
    do we need more points to win with six: [faq-five-target, five-cards, faq-points-to-win]
