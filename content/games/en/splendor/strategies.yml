- id: tip-read-table
  level: beginner
  title: Read the table first
  text: >-
    Before your first turn, see which colours the nobles and the best cards of levels 2 and 3 have in common.
    Collect those.
  see: [noble-visit]

- id: tip-race
  level: beginner
  title: Remember that it is a race
  text: >-
    A heap of level 1 cards with no points often loses to a few well-chosen scoring cards. It loses ties as well.
  see: [winner]

- id: tip-value
  level: intermediate
  title: Weigh points against cost
  text: >-
    A big card priced in a single colour pays well if you already have bonuses in that colour. Pick one early, and
    build towards it.
  see: [bonuses]

- id: tip-reserve
  level: intermediate
  title: Reserve with a plan
  text: >-
    Reserving secures a card, keeps it from a rival and earns a gold. But three cards that you can't afford jam
    your hand and shut you out of gold.
  see: [reserve-limit]

- id: tip-starve
  level: advanced
  title: Sit on a scarce colour
  text: >-
    Tokens in your hand are tokens that nobody else can take. Holding the colour a rival needs slows them down,
    most of all with 2 players.
  see: [token-supply]

- id: tip-seat
  level: advanced
  title: Know where the round ends
  text: >-
    The last player can reach 15 with no reply. From an earlier seat, check what those after you could score
    before you cross the line.
  see: [game-end]
