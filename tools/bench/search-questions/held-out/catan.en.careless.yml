- table: { players: 4 }
  questions:
    do my devs count for the 7 thing: [faq-dev-discard, dev-safe]
    can robber go bak to the sand tile: [robber-desert, faq-robber-desert]
    he has no cards can i rob him anyway: [faq-robber-no-cards, robber-steal]
    just bought this card can i use it now: [mistake-dev-card]
    knight b4 rolling: [faq-dev-before-roll, tip-knight-first]
    how close can houses be: [faq-distance, distance-rule]
    can i go straight to a city without a house there: [faq-city-direct, city-upgrade]
    what do i need for a dev: [dev-buy, faq-dev-cost]
    we both have 6 roads who gets the card: [faq-route-tie]
    my roads go in a circle does it all count: [faq-route-loop, route-counting, mistake-route]
    can them two swap while its my go: [trade-players, faq-trade-off-turn]
    i have the sheep port can i do 3 wood for 1: [ports, faq-port-two]
    just built on the harbour can i use it straight away: [faq-port-same-turn, port-access]
    hit 10 but its not my go: [faq-win-off-turn, winning, win-own-turn]
    monoply do they have to give me all of them: [monopoly-card, faq-monopoly-all, faq-monopoly]
    which house do we get starting cards from: [faq-starting-cards, starting-hand]
    rolled a 7 first turn does it count: [faq-seven-early]
    do i still get to build after rolling 7: [faq-seven-turn]
    do i get stuff when its someone elses roll: [faq-collect-off-turn]
    can i build a road thru his town: [faq-road-past-building, road-blocked]
    dev pile is empty do we reshuffle: [faq-dev-empty]
    6 and 8 ended up next to each other: [faq-red-numbers]
    theres two 5s and robber is on one does the other pay: [robber-block, faq-robber-duration]
    can i build next to a tile with the thief on: [robber-block, faq-robber-port]
    is there a max cards i can hold: [faq-hand-limit, hand]
    what r the dots under the numbers: [faq-disc-dots]
    does my second house have to join up to the first: [faq-starting-linked]
    can i buy 3 dev cards at once: [faq-dev-cost, dev-buy]
- table: { with: [seafarers, new-shores], players: 4 }
  questions:
    can i stick a boat on the end of my road: [faq-sea-ship-from-road]
    just built this ship can i move it: [faq-sea-move-new, sea-ship-move]
    boats between my two towns can i move one: [faq-sea-closed]
    city on gold 2 different things?: [sea-gold, faq-sea-gold, turn-sea-gold]
    pirate is next to my house can he steal from me: [faq-sea-pirate-victim, sea-pirate-steal]
    do boats count for longest road: [faq-sea-route-ships, sea-route]
    can i start with a boat insted of a road: [faq-sea-start-ship, sea-starting-ship, setup-sea-starting-ship]
    road and boat on the same bit of coast: [faq-sea-share-edge]
    how many points to win: [faq-points-to-win, game-end]
    2nd house on same island more bonus?: [faq-ns-bonus-again, ns-bonus]
- table: { with: [seafarers, cloth-for-catan], players: 4 }
  questions:
    i have 3 cloth how many points is that: [cl-points, win-cl-cloth]
- table: { with: [seafarers, pirate-islands], players: 4 }
  questions:
    how do i get warships: [faq-pi-warship, pi-warship]
- table: { with: [seafarers, forgotten-tribe], players: 4 }
  questions:
    picked up a port with my boat where does it go: [faq-ft-ports]
- table: { with: [cities-and-knights], players: 4 }
  questions:
    do coins and paper count when a 7 is rolled: [faq-ck-commodity-seven, ck-commodities, ck-discard]
    what do walls do: [ck-walls, term-ck-wall]
    how do i wake up my knight: [ck-activate]
    vikings landed and we lost who loses a city: [faq-ck-attack-how, faq-ck-who-loses]
    same knights as cities do we win: [faq-ck-barbarian-tie, ck-attack, faq-ck-attack-how]
    i only have settlements can barbs hurt me: [faq-ck-no-city, ck-pillage]
    when do i get the green cards: [ck-progress-draw, faq-ck-red-die]
    got 5 progress cards: [ck-progress-limit, faq-ck-progress-limit]
    got nothing on that roll and i have aquaduct: [ck-aqueduct, term-ck-aqueduct]
    how do i get a level 3 knight: [faq-ck-mighty, ck-fortress]
    can my knight scare off the robber: [faq-ck-chase, ck-chase]
    what does the spy do: [ck-card-espionage]
    lost my last city can i still upgrade the flip chart: [faq-ck-improve-no-city, ck-improvements]
    what happens to knights after the attack: [ck-after-attack, faq-ck-after-attack, mistake-ck-reset]
    his knight is on my spot can i build there: [ck-knight-blocks]
    is there still largest army: [ck-left-out]
- table: { with: [five-six-players], players: 6 }
  questions:
    im player 2 can i trade with people: [five-trade-players, faq-five-trade]
    does player 2 roll: [mistake-five-roll, faq-five-roll]
    2 deserts so 2 robbers?: [faq-five-two-robbers]
    can p2 play a knight: [faq-five-dev-off-turn, faq-five-knight, faq-five-dev-second, five-dev-play]
    can player 2 use a port: [faq-five-supply, five-player-two]
- table: { with: [five-six-players, cities-and-knights], players: 5 }
  questions:
    can second player use alchemist: [faq-five-ck-second, five-ck-paired]
- table: { with: [traders-and-barbarians, fishing], players: 4 }
  questions:
    i drew a shoe: [fishing-boot]
    do i get change if i overpay fish: [faq-fishing-change]
    can robber sit on the lake: [robber-block]
- table: { with: [traders-and-barbarians, rivers], players: 4 }
  questions:
    were tied for least money who gets minus 2: [faq-rivers-poor-tie, rivers-poor]
    can road building make a bridge: [faq-rivers-road-building]
- table: { with: [traders-and-barbarians, merchant-trains], players: 4 }
  questions:
    house between 2 camels: [trains-points, win-trains]
- table: { with: [traders-and-barbarians, barbarian-attack], players: 4 }
  questions:
    how far do knights walk: [faq-attack-move, attack-move, turn-attack-move]
    rolled 7 theres no robber: [attack-seven, faq-attack-seven]
- table: { with: [traders-and-barbarians, wagons], players: 4 }
  questions:
    where do i take the sand: [wagons-sites, faq-wagons-where]
    how do i make my cart faster: [faq-wagons-upgrade, wagons-levels, wagons-wheat, faq-wagons-wheat]
- table: { with: [traders-and-barbarians, catan-for-two], players: 2 }
  questions:
    do i have to build for the dummy players: [two-neutral-build, turn-two-neutral]
- table: { with: [traders-and-barbarians, event-cards], players: 4 }
  questions:
    earthquake my road is broken how do i fix it: [faq-events-repair, events-earthquake]
