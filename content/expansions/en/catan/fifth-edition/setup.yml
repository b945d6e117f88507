- id: old-five-pitch
  replaces: five-six-players-pitch
  text: >-
    With five or six of us, the board is bigger and the target stays the same. So that nobody waits too long, everyone
    else gets a chance to build after each turn, but without trading.

- id: setup-old-harbors
  amends: setup-island
  when: { without: [seafarers, five-six-players, beginner-layout] }
  text: >-
    Your box also has 9 loose harbor pieces. Instead of shuffling the frame, you may deal those on to its harbors at
    random.
  see: [old-harbors]

- id: setup-old-five-frame
  amends: setup-five-island
  text: The two plain pieces go into joints 2-2 and 6-6, the wool harbor into 3-3 and the 3:1 harbor into 5-5.
  see: [five-island]
  source: 5–6 player rulebook (5th edition)
  basis: rulebook

- id: setup-old-aid
  amends: setup-colours
  text: Your player aid is the building costs card.

- id: setup-old-sea
  amends: setup-sea-scenario
  text: >-
    These are the 2025 maps and rules. We have not checked the older ones, so follow your rulebook where it differs.
  see: [old-sea]

- id: setup-old-ck-shared
  amends: setup-ck-shared
  text: Your box has Defender of Catan cards in place of those tokens.

- id: setup-old-ck-robber
  replaces: setup-ck-robber
  title: Place the robber
  text: >-
    Stand the robber on the desert. It stays frozen there until the first barbarian attack. We have not confirmed this
    difference against the older rulebook.
  images:
    - src: /images/games/catan/pieces/robber.svg
      alt: The robber
  see: [old-ck-robber-start]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: setup-old-ck-sea-robber
  amends: setup-ck-sea-robber
  text: The older edition is said to start it on the desert instead, frozen until that attack (unconfirmed).
  see: [old-ck]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed

- id: setup-old-ck-pieces
  replaces: setup-ck-pieces
  title: Take your knights and flip chart
  text: >-
    Add your 6 knights, 3 city walls and a flip chart (unconfirmed for your box), with no improvement showing on any of
    its three tracks.
  images:
    - src: /images/games/catan/pieces/knight.svg
      alt: A knight
  see: [old-ck-setup]
  source: A third party's comparison of the Cities & Knights editions
  basis: unconfirmed
