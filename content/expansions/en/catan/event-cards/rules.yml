- id: events-flip
  replaces: dice-roll
  when: { without: [cities-and-knights] }
  title: Turning over an event card
  text: >-
    To begin production, turn over the top event card instead of rolling. Carry out its event, then produce for the
    number on the card, or settle the 7. Anything that you may do before the roll, you do before turning the card.
  keywords: [draw, flip, no dice]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-deck
  topic: Event Cards
  title: The event deck and New Year
  text: >-
    The deck has 36 numbered cards, with the same odds as two dice, and New Year. Shuffle the 36 and bury New Year
    just above the bottom 5. When New Year turns up, rebuild the whole deck in the same way and turn over another
    card.
  keywords: [reshuffle]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-beautiful-day
  topic: Event Cards
  title: A Beautiful Day
  text: Nothing happens. Go straight on to production.
  keywords: [no event, blank card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-calm-seas
  topic: Event Cards
  title: Calm Seas
  text: >-
    The player with the most buildings on ports takes 1 resource of their choice from the supply. Everyone who ties
    for the most takes one.
  keywords: [most harbors, harbours, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-conflict
  when: { without: [cities-and-knights, barbarian-attack, pirate-islands] }
  topic: Event Cards
  title: Conflict
  text: >-
    The holder of Largest Army steals 1 card from another player. If nobody holds it, the one player who has played
    the most Knights steals instead. If they tie, nobody does.
  keywords: [largest army steals, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-earthquake
  topic: Event Cards
  title: Earthquake
  text: >-
    Every player damages one of their roads: turn it sideways. Until you repair yours, for 1
    ![](/images/games/catan/icons/wood.svg) wood and 1 ![](/images/games/catan/icons/brick.svg) brick, you cannot
    build more roads or found a settlement beside it.
  keywords: [broken road, sideways, repair]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-earthquake-route
  amends: events-earthquake
  when: { without: [wagons, cloth-for-catan, pirate-islands] }
  text: A damaged road still counts for Longest Route.
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-epidemic
  topic: Event Cards
  title: Epidemic
  text: In this production, each city yields only 1 card.
  keywords: [plague]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-good-neighbors
  topic: Event Cards
  title: Good Neighbors
  text: Every player passes 1 resource card to the player on their left.
  keywords: [neighbours]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-helpful-neighbor
  topic: Event Cards
  title: Helpful Neighbor
  text: Each player who leads on victory points gives 1 resource card to a player with fewer points.
  keywords: [neighbour, neighborly assistance]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-plentiful-year
  topic: Event Cards
  title: Plentiful Year
  text: Every player takes 1 resource of their choice from the supply.
  keywords: [free resource, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-robber-attacks
  topic: Event Cards
  title: Robber Attacks
  text: This card is a 7. Settle it just as you would a rolled 7 at this table.
  keywords: [seven, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-robber-flees
  when: { without: [barbarian-attack, wagons, pirate-islands] }
  topic: Event Cards
  title: Robber Flees
  text: The robber goes to the desert, or off the board if there is no desert. Nobody is robbed.
  keywords: [robber runs away, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-robber-flees-idle
  when: { withAny: [barbarian-attack, wagons] }
  topic: Event Cards
  title: Robber Flees
  text: This event does nothing in this scenario. Go straight on to production.
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-tournament
  when: { without: [cities-and-knights, barbarian-attack, pirate-islands] }
  topic: Event Cards
  title: Tournament
  text: >-
    The player who has played the most Knights takes 1 resource of their choice from the supply. Everyone who ties for
    the most takes one.
  keywords: [most knights, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-trade-advantage
  when: { without: [wagons, cloth-for-catan, pirate-islands] }
  topic: Event Cards
  title: Trade Advantage
  text: The holder of Longest Route steals 1 card from another player.
  keywords: [longest road steals, event card]
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-trade-advantage-gap
  when: { withAny: [wagons, cloth-for-catan, pirate-islands] }
  topic: Event Cards
  title: Trade Advantage
  text: >-
    This event rewards a bonus tile that this scenario does not use. Our sources do not say what it does instead: see
    the rulebook's card list, or agree beforehand.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-knights-gap
  when: { withAny: [cities-and-knights, barbarian-attack] }
  topic: Event Cards
  title: Conflict and Tournament
  text: >-
    These two events reward the Knight cards of the base game's deck, which this table does not use. Our sources do
    not say how they work here: see the rulebook's card list, or agree beforehand.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-wagons
  when: { with: [wagons] }
  topic: Event Cards
  title: A 2 or 12 on an event card
  text: >-
    No hex has a 2 or 12 here, and with dice you would roll again. Our sources do not cover the cards. The nearest
    reading is to turn over another.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-raids
  when: { with: [barbarian-attack] }
  topic: Event Cards
  title: Dice for raids and battles
  text: >-
    The cards stand in for the production roll. Our sources give no change to this scenario's other rolls, so keep the
    dice for raids and battles.
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: events-ck-dice
  replaces: ck-dice
  title: The event card and the two dice
  text: |-
    Turn over the top event card, and still throw the red die and the event die. Settle the card's event and the event die, then produce for the number on the card.

    | Event die | Faces | Effect |
    | --- | --- | --- |
    | Ship | 3 | The barbarians advance |
    | Science, trade or politics | 1 each | The red die decides who draws from that deck |
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-ck-changes
  after: events-deck
  when: { with: [cities-and-knights] }
  title: Events that change with Cities & Knights
  text: >-
    Several events work differently with Cities & Knights, and our sources do not give the changes. The events below
    are in their plain form, so read the card list in the Traders & Barbarians rulebook. Our sources also leave open
    how Alchemy works with the cards, and whether the card's event or the event die comes first.
  source: 2025 Traders & Barbarians rulebook; the details are not covered by the sources we checked
  basis: unconfirmed

- id: events-ck-alchemy
  amends: ck-card-alchemy
  text: >-
    With Event Cards there are no two number dice to set. Our sources do not say how this card works then: check the
    rulebook, or agree beforehand.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-ck-turn
  replaces: ck-turn-order
  title: The order of a turn
  text: |-
    Play goes clockwise, and a turn has three parts.

    1. **Roll Dice phase:** turn over an event card and roll the red and event dice. Settle the card's event and the event die.
    2. **Production phase:** every player collects for the card's number, or you settle a 7.
    3. **Action phase:** in any order, trade, build, improve cities, handle knights and play progress cards.

    You cannot trade or build before production is settled.
  source: 2025 Traders & Barbarians rulebook, Event Cards
  basis: rulebook

- id: events-fleet
  when: { with: [pirate-islands] }
  topic: Event Cards
  title: Event Cards and the pirate fleet
  text: >-
    Event Cards go with Seafarers unchanged, but this fleet sails by the lower of two dice. Our sources do not say how
    the cards provide that. Check the rulebook, or agree to roll both dice just for the fleet.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-dev-play
  amends: dev-play
  when: { without: [cities-and-knights, barbarian-attack] }
  text: With Event Cards, "before the roll" means before you turn the event card.
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: events-two-spend
  amends: two-spend
  text: With Event Cards, "before the roll" means before you turn an event card.
  source: Follows from the 2025 Traders & Barbarians rulebook, Event Cards
  basis: derived

- id: events-fleet-gaps
  when: { with: [pirate-islands] }
  topic: Event Cards
  title: Conflict, Tournament and Robber Flees
  text: >-
    This scenario has no robber or Largest Army, and played Knights leave the game. Our sources do not say how these
    three events work here, so agree beforehand.
  source: Not covered by the sources we checked
  basis: unconfirmed

- id: events-flees-barred
  amends: events-robber-flees
  when: { withAny: [forgotten-tribe, cloth-for-catan] }
  text: >-
    This scenario's own rules keep the robber from moving on to its deserts. Our sources do not say which rule gives
    way, so agree beforehand.
  source: Not covered by the sources we checked
  basis: unconfirmed
