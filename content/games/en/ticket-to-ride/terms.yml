- id: term-train-card
  topic: Cards
  name: train card
  aliases: [colour card, wagon card, car card, carriage card, train car card]
  text: A card in one of 8 colours, or a locomotive. You spend them to claim routes.
  image:
    src: /images/games/ticket-to-ride/pieces/train-cards.svg
    alt: A fan of purple, orange and green train cards and a locomotive.
  see: [draw-cards]

- id: term-locomotive
  topic: Cards
  name: locomotive
  aliases: [wild, wild card, joker, rainbow, loco, engine, multicoloured card]
  text: A wild train card, which stands in for any colour.
  image:
    src: /images/games/ticket-to-ride/pieces/locomotive.svg
    alt: A card with a steam engine on stripes of many colours.
  see: [locomotive-wild]

- id: term-ticket
  topic: Cards
  name: ticket
  aliases: [destination ticket, destination, destination card, route card, mission, objective, goal]
  text: A secret card that names two cities and a value, which you gain if you link them and lose if you don't.
  image:
    src: /images/games/ticket-to-ride/pieces/tickets.svg
    alt: Two tickets, each showing two cities and a value.
  see: [ticket-score]

- id: term-row
  topic: Cards
  name: face-up row
  aliases: [display, market, open cards, visible cards]
  text: The 5 train cards on show beside the deck.
  image:
    src: /images/games/ticket-to-ride/steps/row.svg
    alt: Five face-up train cards beside the deck.
  see: [draw-cards]

- id: term-longest-path
  topic: Cards
  name: longest path
  aliases: [Longest Continuous Path, longest route, longest road, longest train, longest railway]
  text: The longest unbroken line of one player's trains, using no train twice.
  image:
    src: /images/games/ticket-to-ride/pieces/longest-path.svg
    alt: A bonus card with a long red line and the number 10.
  see: [longest-path]

- id: term-train
  topic: The map
  name: train
  aliases: [train car, carriage, wagon, plastic train, piece, car]
  text: One of your 45 pieces. Each fills one space of a route.
  image:
    src: /images/games/ticket-to-ride/pieces/trains.svg
    alt: Trains in five colours.
  see: [starting-trains]

- id: term-route
  topic: The map
  name: route
  aliases: [track, line, link, connection, segment, railway]
  text: One line of 1 to 6 spaces between two neighbouring cities.
  image:
    alt: A green route of three spaces between two cities.
    board:
      grid: map
      points:
        - { name: Alder, x: 0, y: 0 }
        - { name: Birch, x: 38, y: 0 }
      links:
        - { from: Alder, to: Birch, spaces: 3, colour: green }
  see: [claim-route]

- id: term-grey-route
  topic: The map
  name: grey route
  aliases: [gray route, neutral route, colourless route, blank route]
  text: A route that you can pay for in any one colour.
  image:
    alt: A grey route of three spaces between two cities.
    board:
      grid: map
      points:
        - { name: Alder, x: 0, y: 0 }
        - { name: Birch, x: 38, y: 0 }
      links:
        - { from: Alder, to: Birch, spaces: 3 }
  see: [grey-route]

- id: term-double-route
  topic: The map
  name: double route
  aliases: [double track, parallel route, twin route, two lanes]
  text: Two routes side by side between the same two cities.
  image:
    alt: Two routes side by side between two cities.
    board:
      grid: map
      points:
        - { name: Alder, x: 0, y: 0 }
        - { name: Birch, x: 38, y: 0 }
      links:
        - { from: Alder, to: Birch, spaces: 3, colour: orange }
        - { from: Alder, to: Birch, spaces: 3, colour: blue }
  see: [double-route]
