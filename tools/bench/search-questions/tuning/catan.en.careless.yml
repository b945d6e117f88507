- table: { players: 4 }
  questions:
    got 9 cards and he rolled a 7 how many do i chuck: [discard, faq-discard-rounding, turn-seven]
    can i just leave the black guy where he is: [faq-robber-must-move, robber-move, robber-seven, mistake-robber]
    she has a city there do i take 2 cards off her: [robber-steal, faq-robber-many]
    played a soldier does everyone ditch half: [faq-knight-discard, knight-card]
    2 knights same turn ok?: [faq-dev-two]
    bank ran out of sheep who gets it: [faq-shortage, shortage]
    ran out of little houses what now: [faq-out-of-pieces, piece-limits]
    whats a city cost again: [faq-city-cost, city-upgrade]
    he plonked a house in the middle of my road: [faq-settle-on-rival-road, road-cut-off, route-cut, faq-route-cut]
    does a fork count for longest rd: [faq-route-branches, route-counting]
    can i give my wife a brick for free: [faq-gifts, trade-limits]
    my road touches the dock can i use it: [faq-port-road, port-access]
    no one will trade with me can i swap with the bank: [trade-supply, turn-trade-supply, faq-supply-no-port]
    robber is next to my port does it still work: [faq-robber-port, robber-block]
    do i have to show my point cards: [faq-victory-card-reveal, victory-point-card]
    what does year of plenty do: [invention-card, term-invention-card]
    who places first and what order after: [faq-placement-order, faq-first-player]
    can i trade quick before i discard: [faq-discard-trade-first]
    i got 2 houses on the same 8 do i get 2: [faq-two-on-one-hex]
    do i have to tell them how many cards im holding: [faq-hand-secret]
    can i pick up a road and put it somewhere else: [faq-move-pieces]
    3 knights in my hand do i get biggest army: [largest-army, faq-army-minimum]
    can i put robber on my own tile: [faq-robber-empty-hex, robber-move]
    can i sell my knight card to someone: [faq-dev-trade]
    ill pay u back next turn is that allowed: [faq-promises, trade-limits]
    does everyone get one last go after someone gets 10: [faq-last-round]
    do i get to look at his hand when i steal: [faq-robber-choose-card, robber-steal]
    still have 8 after discarding do i go again: [faq-discard-twice, discard]
- table: { with: [seafarers, new-shores], players: 4 }
  questions:
    how much is a boat: [faq-sea-ship-cost, sea-ship-build]
    how many boats can i move per go: [faq-sea-move-twice, sea-ship-move]
    how far can a boat go: [faq-sea-move-far, sea-ship-move]
    what does the gold tile give: [faq-sea-gold]
    rolled 7 do i move both the black boat and robber: [sea-robber-or-pirate, faq-sea-both]
    does the pirate stop me getting cards: [sea-pirate-block, faq-sea-pirate-production, mistake-sea-pirate]
    can road building card do boats: [faq-sea-road-building]
    he got to the little island first do i still get the bonus: [ns-bonus, faq-ns-bonus, faq-ns-bonus-first]
    can i build a ship next to the pirate: [faq-sea-pirate-escape, sea-pirate-block]
    can the thief go on gold: [faq-sea-gold-robber]
- table: { with: [seafarers, fog-islands], players: 4 }
  questions:
    flipped a hidden tile do i get anything: [fog-discover, faq-fog-reward]
- table: { with: [seafarers, pirate-islands], players: 4 }
  questions:
    how do i attack my fort: [pi-assault, turn-pi-assault]
- table: { with: [seafarers, wonders], players: 4 }
  questions:
    can we both build the same wonder: [faq-wo-two]
- table: { with: [cities-and-knights], players: 4 }
  questions:
    city on forest do i get 2 wood: [faq-ck-choose-pair, faq-ck-city-production, ck-city-production]
    7 rolled but barbs havent come yet do we move robber: [ck-robber-seven, faq-ck-robber-must-move]
    do walls stop the barbarians: [ck-walls, faq-ck-wall-barbarians]
    just fed my knight can he move now: [faq-ck-knight-act-new, ck-knight-actions]
    we tied for most knights who gets the point: [ck-defender, faq-ck-defender-tie]
    do lying down knights count vs barbs: [faq-ck-inactive-defend]
    can barbs burn my metro: [ck-metropolis, faq-ck-metropolis-pillage]
    whats the red dice for: [faq-ck-red-die, term-ck-red-die]
    can i play a progress card i just picked up: [faq-ck-progress-many, turn-ck-progress, ck-progress-play]
    can someone steal my metropolis: [faq-ck-metropolis-steal, ck-metropolis]
    can my knight kick his knight out: [ck-displace, faq-ck-displace-equal]
    can i use sheep port for cloth: [faq-ck-commodity-trade, ck-trade]
    inventor can i swap a 6: [ck-card-invention, faq-ck-invention-numbers]
    do we start with a city: [faq-ck-placement-order, ck-starting-placement]
    boat is about to land can i activate quick: [mistake-ck-late, faq-ck-activate-late]
    what does the purple cone merchant guy do: [ck-merchant, term-ck-merchant, ck-card-merchant]
- table: { with: [five-six-players], players: 6 }
  questions:
    who is the second player with the marker: [faq-five-who, five-markers, term-five-two]
    can we all build between turns: [faq-five-build-off-turn]
    both of us hit 10 same turn who wins: [faq-five-both-at-target]
    is it still 7 cards with 6 ppl: [faq-five-discard]
    which number chits do we use for the big board: [five-discs, faq-five-both-discs]
- table: { with: [five-six-players, seafarers, new-shores], players: 5 }
  questions:
    can player 2 move a boat: [faq-five-sea-second]
- table: { with: [traders-and-barbarians, fishing], players: 4 }
  questions:
    what can i buy with fish: [faq-fishing-buy, fishing-spend, turn-fishing-spend]
    do fish count for 7: [faq-fishing-seven]
    how do i get rid of the boot: [faq-fishing-boot-pass, fishing-boot]
- table: { with: [traders-and-barbarians, rivers], players: 4 }
  questions:
    how much for a bridge: [rivers-bridge, faq-rivers-bridge-cost, turn-rivers-bridge]
    what do i do with coins: [faq-tb-gold-buy, term-tb-gold]
- table: { with: [traders-and-barbarians, merchant-trains], players: 4 }
  questions:
    who decides where the camel goes: [trains-decide, trains-vote, turn-trains-vote]
- table: { with: [traders-and-barbarians, barbarian-attack], players: 4 }
  questions:
    3 barbs on my tile what happens: [attack-conquered]
    what r prisoners worth: [faq-attack-points, attack-points, win-attack-prisoners]
- table: { with: [traders-and-barbarians, wagons], players: 4 }
  questions:
    do i pay to drive on his road: [turn-wagons-move]
    rolled a 12 and theres no 12: [faq-wagons-two, wagons-reroll, turn-wagons-reroll]
- table: { with: [traders-and-barbarians, catan-for-two], players: 2 }
  questions:
    do we roll twice: [two-production]
- table: { with: [traders-and-barbarians, friendly-robber], players: 4 }
  questions:
    can i rob someone on 2 points: [faq-friendly-two, friendly-closed]
