- removes: [mistake-dev-card]

- id: mistake-ck-act
  title: Acting with a knight you have just activated
  text: A freshly activated knight defends at once, but must wait for a later turn to move, displace or chase.
  check:
    question: Which of these can one knight do within a single Action phase?
    options:
      - Be activated, then chase the robber
      - Chase the robber, then be activated
      - Move, be activated, then move again
      - Be recruited, be activated, then move
    answer: 1
    explanation: To act, it must have been active when the phase began. Afterwards you may pay to stand it up again.
  see: [ck-knight-actions]

- id: mistake-ck-reset
  title: Leaving knights standing after an attack
  text: Win or lose, **every** knight becomes inactive. Each needs another wheat before the ship returns.
  see: [ck-after-attack]

- id: mistake-ck-late
  title: Activating when the ship lands
  text: The attack comes at once, before production. Have your knights standing beforehand.
  see: [ck-attack]

- id: mistake-ck-weakest
  title: Blaming the wrong player
  text: A lost battle costs a city to whoever had the least **active** strength, among those with a city to lose.
  check:
    question: >-
      The barbarians win. Red has no city and gave strength 0. Blue has an ordinary city and gave 1. Everyone else gave
      more. What is lost?
    options:
      - A settlement of Red's
      - A city of Blue's
      - One building of each
      - Nothing at all
    answer: 1
    explanation: A player with no city is skipped, and the next lowest pays. Barbarians never take a settlement.
  see: [ck-pillage]
