- id: term-train-card
  topic: Cards
  name: train card
  aliases: [colour card, wagon card, car card, carriage card, train car card]
  text: A card in one of 8 colours, or a locomotive. You spend them to claim routes.
  see: [draw-cards]

- id: term-locomotive
  topic: Cards
  name: locomotive
  aliases: [wild, wild card, joker, rainbow, loco, engine, multicoloured card]
  text: A wild train card, which stands in for any colour.
  see: [locomotive-wild]

- id: term-ticket
  topic: Cards
  name: ticket
  aliases: [destination ticket, destination, destination card, route card, mission, objective, goal]
  text: A secret card that names two cities and a value, which you gain if you link them and lose if you don't.
  see: [ticket-score]

- id: term-row
  topic: Cards
  name: face-up row
  aliases: [display, market, open cards, visible cards]
  text: The 5 train cards on show beside the deck.
  see: [draw-cards]

- id: term-longest-path
  topic: Cards
  name: longest path
  aliases: [Longest Continuous Path, longest route, longest road, longest train, longest railway]
  text: The longest unbroken line of one player's trains, using no train twice.
  see: [longest-path]

- id: term-train
  topic: The map
  name: train
  aliases: [train car, carriage, wagon, plastic train, piece]
  text: One of your 45 pieces. Each fills one space of a route.
  see: [starting-trains]

- id: term-route
  topic: The map
  name: route
  aliases: [track, line, link, connection, segment, railway]
  text: One line of 1 to 6 spaces between two neighbouring cities.
  see: [claim-route]

- id: term-grey-route
  topic: The map
  name: grey route
  aliases: [gray route, neutral route, colourless route, blank route]
  text: A route that you can pay for in any one colour.
  see: [grey-route]

- id: term-double-route
  topic: The map
  name: double route
  aliases: [double track, parallel route, twin route, two lanes]
  text: Two routes side by side between the same two cities.
  see: [double-route]
