- id: term-token
  topic: Tokens
  name: token
  aliases: [chip, coin, poker chip, disc, counter]
  text: A gem or a gold, spent on cards. You may keep 10.
  image:
    src: /images/games/splendor/pieces/tokens.svg
    alt: A red, a blue and a gold token.
  see: [token-limit]

- id: term-gem
  topic: Tokens
  name: gem
  aliases: [jewel, stone, emerald, diamond, sapphire, onyx, ruby]
  text: >-
    One of five colours: emerald (green), diamond (white), sapphire (blue), onyx (black) and ruby (red).
  image:
    src: /images/games/splendor/pieces/gems.svg
    alt: Green, white, blue, black and red tokens.
  see: [take-three]

- id: term-gold
  topic: Tokens
  name: gold
  aliases: [joker, wild, wildcard, yellow token, yellow chip, gold coin, wild token]
  text: A yellow token that stands in for any gem.
  image:
    src: /images/games/splendor/pieces/gold.svg
    alt: Two gold tokens.
  see: [gold]

- id: term-supply
  topic: Tokens
  name: supply
  aliases: [bank, pool, stock]
  text: The piles of tokens that nobody holds.
  image:
    src: /images/games/splendor/pieces/supply.svg
    alt: Piles of green, red and gold tokens.
  see: [token-supply]

- id: term-card
  topic: Cards and nobles
  name: development card
  aliases: [mine, gem card, development]
  text: A card with a cost, one bonus and sometimes points.
  image:
    src: /images/games/splendor/pieces/card.svg
    alt: A card with its points at top left, its bonus at top right and its cost below.
  see: [buy]

- id: term-level
  topic: Cards and nobles
  name: level
  aliases: [tier, row, deck]
  text: >-
    One of the three decks. Cards of level 1 are worth 0 or 1 point, level 2 from 1 to 3, and level 3 from 3 to 5.
  image:
    src: /images/games/splendor/pieces/levels.svg
    alt: Three card backs, with one, two and three dots.
  see: [card-layout]

- id: term-bonus
  topic: Cards and nobles
  name: bonus
  aliases: [discount, permanent gem, card gem]
  text: The gem on a card that you have bought. It takes 1 of that colour off every later cost.
  image:
    src: /images/games/splendor/pieces/bonus.svg
    alt: A card with the red gem in its corner circled.
  see: [bonuses]

- id: term-reserved
  topic: Cards and nobles
  name: reserved card
  aliases: [held card, saved card, card in hand]
  text: A card in your hand, which only you can buy.
  image:
    src: /images/games/splendor/pieces/reserved.svg
    alt: A face-down card and a gold token.
  see: [reserve-limit]

- id: term-noble
  topic: Cards and nobles
  name: noble
  aliases: [noble tile, patron, aristocrat, lord, royal, portrait, visitor, lady, king, queen, nobleman]
  text: A tile worth 3 points, which comes to the first player whose bonuses meet its requirement.
  image:
    src: /images/games/splendor/pieces/noble.svg
    alt: A noble worth 3 points, who asks for 4 red and 4 green bonuses.
  see: [noble-visit]

- id: term-prestige
  topic: Cards and nobles
  name: prestige point
  aliases: [victory point, VP, prestige, score]
  text: The game's name for a point, found on cards and nobles.
  image:
    src: /images/games/splendor/pieces/points.svg
    alt: A card with the number 4 in its corner circled.
  see: [game-end]
