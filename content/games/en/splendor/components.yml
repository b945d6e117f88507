- id: box-gems
  name: Gem tokens
  count: 35
  text: 7 each of emerald, diamond, sapphire, onyx and ruby.
  image:
    src: /images/games/splendor/pieces/gems.svg
    alt: Green, white, blue, black and red tokens.

- id: box-gold
  name: Gold tokens
  count: 5
  text: The yellow jokers.
  image:
    src: /images/games/splendor/pieces/gold.svg
    alt: Two gold tokens.

- id: box-cards
  name: Development cards
  count: 90
  text: 40 of level 1, 30 of level 2 and 20 of level 3.
  image:
    src: /images/games/splendor/pieces/cards.svg
    alt: Three development cards.

- id: box-nobles
  name: Noble tiles
  count: 10
  text: >-
    Worth 3 points each. By published summaries, five ask for 4 bonuses in each of two colours, and five for 3 in
    each of three.
  image:
    src: /images/games/splendor/pieces/nobles.svg
    alt: Two noble tiles.
