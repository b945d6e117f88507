- id: aid-two-again
  before: aid-actions
  title: Your turn
  text: "**Produce again,** for a second number."
  see: [two-production]

- id: aid-two-neutral
  after: aid-actions
  title: Your turn
  text: "**Each road or settlement:** add a neutral one."
  see: [two-neutral-build]

- id: aid-two-earn
  title: Trade tokens
  text: "**Earn:** settle by desert 2, coast 1; discard a played Knight 2."
  see: [two-earn]

- id: aid-two-spend
  title: Trade tokens
  text: "**Once a turn,** pay 1 (leader 2): forced trade, or robber to desert."
  see: [two-spend]
