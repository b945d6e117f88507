- id: aid-wagons-seven
  replaces: aid-robber
  text: "**Then** move a barbarian; rob its road's owner."
  see: [robber-seven]

- id: aid-wagons-move
  after: aid-rates
  title: Your turn
  text: "**Last, drive:** road 1 (rival's: pay 1 gold), no road 2, barbarian +2. One wheat: 2 extra."
  see: [wagons-move]

- id: aid-wagons-upgrade
  after: aid-cost-city
  title: Costs
  text: >-
    **Wagon level:** 1 ![](/images/games/catan/icons/wood.svg) wood (2 for levels 4–5), 1
    ![](/images/games/catan/icons/wool.svg) wool, 1 ![](/images/games/catan/icons/ore.svg) ore
  see: [wagons-levels]

- id: aid-wagons-points
  after: aid-points-buildings
  title: Points
  text: "**Delivery** 1, **level 5 wagon** 1"
  see: [wagons-deliver]

- id: aid-wagons-sites
  title: Most often missed
  text: "Marble, glass: castle. Tools: quarry. Sand: glassworks."
  see: [wagons-sites]

- id: aid-wagons-reroll
  replaces: aid-roll
  when: { without: [event-cards] }
  text: >-
    **Roll** both dice; again on a 2 or 12.
  see: [dice-roll]
