- id: term-fishing-token
  topic: Fishing
  name: fish token
  aliases: [fish, fish tile, catch]
  text: A face-down token showing 1, 2 or 3 fish, spent on fish actions.
  image:
    src: /images/games/catan/pieces/fish-tokens.svg
    alt: Fish tokens showing one, two and three fish
  see: [fishing-tokens]

- id: term-fishing-ground
  topic: Fishing
  name: fishing ground
  aliases: [fishery, fishing spot, shoal]
  text: A numbered tile on the shore that pays fish to buildings beside it.
  see: [fishing-catch]

- id: term-fishing-lake
  topic: Fishing
  name: lake
  aliases: [pond]
  text: The hex that pays fish on 2, 3, 11 and 12.
  see: [fishing-catch]

- id: term-fishing-boot
  topic: Fishing
  name: old boot
  aliases: [boot, shoe, old shoe]
  text: A token among the fish. Its holder needs 1 extra point to win.
  image:
    src: /images/games/catan/pieces/old-boot.svg
    alt: The old boot
  see: [fishing-boot]
