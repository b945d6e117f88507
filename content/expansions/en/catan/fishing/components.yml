- id: box-fishing-lake
  name: Lake
  count: 1
  text: It takes the desert's place, and pays on 2, 3, 11 and 12.
  see: [fishing-catch]

- id: box-fishing-grounds
  name: Fishing grounds
  count: 6
  text: Numbered 4, 5, 6, 8, 9 and 10.
  see: [fishing-catch]

- id: box-fishing-tokens
  name: Fish tokens
  count: 29
  text: 11 with 1 fish, 10 with 2 and 8 with 3.
  image:
    src: /images/games/catan/pieces/fish-tokens.svg
    alt: Fish tokens showing one, two and three fish
  see: [fishing-tokens]

- id: box-fishing-boot
  name: Old boot
  count: 1
  text: Mixed in with the fish.
  image:
    src: /images/games/catan/pieces/old-boot.svg
    alt: The old boot
  see: [fishing-boot]
