- id: ck-module-commodities
  title: Commodities
  text: >-
    Cities on forest, pasture and mountains now make paper, cloth and coin in place of their second resource. These
    cards share your hand with resources, and pay for city improvements.
  images:
    - src: /images/games/catan/pieces/commodity-cards.svg
      alt: Paper, cloth and coin cards
  see: [ck-commodities]

- id: ck-module-improvements
  title: City improvements
  text: >-
    You climb three tracks: science, trade and politics. Each level makes progress cards likelier, the third brings a
    lasting power, and the top two compete for a metropolis worth 2 extra points.
  images:
    - src: /images/games/catan/pieces/improvement-board.svg
      alt: An improvement board with its three tracks
  see: [ck-improvements]

- id: ck-module-progress
  title: Progress cards
  text: >-
    These cards give free builds, better trades and ways to hinder your rivals. You never buy them: the dice deal them
    to players who have improved their cities.
  images:
    - src: /images/games/catan/pieces/progress-cards.svg
      alt: Progress cards from the three decks
  check:
    question: How do you usually get a progress card?
    options:
      - By paying one of each commodity for it
      - From a roll that matches your improvements
      - By trading for it with another player
      - From every city that you manage to build
    answer: 1
    explanation: The event die picks a deck, and the red die is compared with your level on that track.
  see: [ck-progress-draw]

- id: ck-module-knights
  title: Knights and barbarians
  text: >-
    Knights stand on intersections, where they block rivals and can chase the robber. Their main job is to meet the
    barbarians, who land again and again. Everyone's knights fight together, but the reward and the penalty are
    personal.
  images:
    - src: /images/games/catan/pieces/knight.svg
      alt: A knight
  see: [ck-knights, ck-attack]
