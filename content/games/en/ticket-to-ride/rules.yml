- id: starting-trains
  topic: Set-up
  title: Trains and markers
  text: >-
    Each player takes exactly 45 trains of one colour, at every player count, and puts the matching marker on the
    start of the score track. Spare trains stay out of the game.
  keywords: [setup, how many cars, pieces each]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: starting-cards
  topic: Set-up
  title: Starting train cards
  text: Shuffle the train cards and deal 4 to each player. Turn 5 face up in a row beside the deck.
  source: 2015 rulebook, set-up
  basis: rulebook

- id: starting-tickets
  topic: Set-up
  title: Starting tickets
  text: >-
    Deal {{ticketsDealt}} tickets to each player. Each keeps at least {{ticketsKept}}, and may keep them all.
    Rejected tickets go under the ticket deck.
  keywords: [setup, destination cards, opening deal]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: first-player
  topic: Set-up
  title: Who starts
  text: The best-travelled player begins, and turns go clockwise.
  source: 2015 rulebook, set-up
  basis: rulebook

- id: one-action
  topic: The turn
  title: One action a turn
  text: |-
    On your turn you do exactly one of these:

    - draw train cards;
    - claim one route;
    - draw tickets.
  keywords: [what can I do on my turn, options]
  source: 2015 rulebook, the turn
  basis: rulebook

- id: draw-cards
  topic: Drawing train cards
  title: Drawing two cards
  text: >-
    Take 2 train cards, one at a time. For each, choose a card in the face-up row or draw blind from the deck.
    Replace a face-up card as soon as it is taken, before the next pick. There is no hand limit.
  keywords: [pick up, take cards]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: draw-locomotive
  topic: Drawing train cards
  title: Drawing a locomotive
  text: >-
    A **face-up** locomotive is your whole draw: it must be your first pick, and you take no second card. A
    locomotive drawn **blind** from the deck is an ordinary single card.
  images:
    - src: /images/games/ticket-to-ride/steps/draw.svg
      alt: The deck and each coloured face-up card are marked 1. The face-up locomotive is marked 2.
      label: You have 2 picks, and a face-up locomotive uses both
  check:
    question: Your first card, drawn blind from the deck, is a locomotive. What now?
    options:
      - Your turn is over at once
      - You must show it and stop
      - You take a second card
    answer: 2
    explanation: Only a face-up locomotive uses the whole draw. One from the deck is just good luck.
  keywords: [wild, rainbow, joker]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: three-locomotives
  topic: Drawing train cards
  title: Three locomotives in the row
  text: >-
    The face-up row may never show 3 or more locomotives. As soon as it does, all 5 cards go to the discards and 5
    new ones are turned up.
  images:
    - src: /images/games/ticket-to-ride/steps/three-locomotives.svg
      alt: A row with three locomotives is replaced by five new cards.
      label: All 5 cards go
  check:
    question: A third locomotive appears in the face-up row. What is discarded?
    options:
      - All 5 cards
      - The 3 locomotives
      - The newest card
    answer: 0
    explanation: The whole row goes, and 5 new cards are dealt.
  keywords: [three wilds, wipe, refresh]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: deck-empty
  topic: Drawing train cards
  title: When the deck runs out
  text: >-
    Shuffle the discards to make a new deck. If the deck and the discards are both empty, you can't draw train
    cards: claim a route or draw tickets instead.
  keywords: [reshuffle, run out]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: claim-route
  topic: Claiming routes
  title: Claiming a route
  text: >-
    Discard as many train cards as the route has spaces, all in the route's colour. Put one of your trains on
    every space and score it at once. You claim one route a turn, and always the whole of it.
  images:
    - alt: Red trains fill a route of four spaces, which scores 7. A yellow route and a grey one are still free.
      label: Red scores 7 for 4 spaces; the yellow route would take 4 yellow cards
      board:
        grid: map
        points:
          - { name: Alder, x: 0, y: 30 }
          - { name: Birch, x: 42, y: 0 }
          - { name: Cedar, x: 80, y: 30 }
        links:
          - { from: Alder, to: Birch, spaces: 4, colour: green, owner: red, lit: true }
          - { from: Birch, to: Cedar, spaces: 4, colour: yellow }
          - { from: Alder, to: Cedar, spaces: 6 }
        labels:
          - { text: "+7", at: Alder to Birch, side: n }
  keywords: [build track, lay trains, pay]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: grey-route
  topic: Claiming routes
  title: Grey routes
  text: >-
    A grey route can be paid for in any colour, but all the cards must be of that **one** colour, apart from
    locomotives.
  images:
    - src: /images/games/ticket-to-ride/steps/grey-route.svg
      alt: >-
        For a grey route of three spaces, two blue cards and a locomotive are ticked. A blue, a red and a
        locomotive are crossed out.
      label: Any one colour, but no mixing
  keywords: [gray]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: locomotive-wild
  topic: Claiming routes
  title: Locomotives are wild
  text: A locomotive can stand in for any card when you claim a route, and you may use as many as you like.
  keywords: [rainbow, joker, substitute]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: route-anywhere
  topic: Claiming routes
  title: Any free route will do
  text: >-
    You may claim any free route on the map. It need not touch your other routes, or help with any of your
    tickets.
  check:
    question: Where may your second route go?
    options:
      - Only next to your first route
      - Only towards one of your tickets
      - On any free route
    answer: 2
    explanation: Your routes need not join up, and need not serve a ticket.
  keywords: [connected, adjacent]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: route-points
  topic: Claiming routes
  title: Points for routes
  text: |-
    | Spaces | Points |
    | --- | --- |
    | 1 | 1 |
    | 2 | 2 |
    | 3 | 4 |
    | 4 | 7 |
    | 5 | 10 |
    | 6 | 15 |
  check:
    question: What does a route of 4 spaces score?
    options:
      - "4"
      - "6"
      - "7"
      - "10"
    answer: 2
    explanation: Routes of 1 to 6 spaces score 1, 2, 4, 7, 10 and 15.
  keywords: [scoring table, length, worth]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: double-route
  topic: Claiming routes
  title: Double routes
  text: >-
    A double route is two tracks side by side between the same two cities. Each track is a route of its own, and
    no player may ever own both.
  keywords: [parallel, twin tracks]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: double-route-small
  when: { players: [2, 3] }
  topic: Claiming routes
  title: Double routes with 2 or 3 players
  text: >-
    Only one track of each double route can be used. As soon as someone claims either track, the other is closed
    for the rest of the game.
  images:
    - alt: Red holds one track of a double route. The other track is crossed out.
      label: "2 or 3 players: the other track closes"
      board:
        grid: map
        points:
          - { name: Alder, x: 0, y: 0 }
          - { name: Birch, x: 56, y: 0 }
        links:
          - { from: Alder, to: Birch, spaces: 4, colour: orange, owner: red }
          - { from: Alder, to: Birch, spaces: 4, colour: white }
        marks:
          - { mark: illegal, at: Alder to Birch 2 }
  keywords: [parallel, two players, three players]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: double-route-large
  when: { players: [4, 5] }
  topic: Claiming routes
  title: Double routes with 4 or 5 players
  text: Both tracks of a double route can be claimed, by two different players.
  images:
    - alt: Red holds one track of a double route, and Blue holds the other.
      label: "4 or 5 players: one track each"
      board:
        grid: map
        points:
          - { name: Alder, x: 0, y: 0 }
          - { name: Birch, x: 56, y: 0 }
        links:
          - { from: Alder, to: Birch, spaces: 4, colour: orange, owner: red }
          - { from: Alder, to: Birch, spaces: 4, colour: white, owner: blue }
  keywords: [parallel, four players, five players]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: route-permanent
  topic: Claiming routes
  title: Routes are owned, cities are not
  text: >-
    A claimed route never moves or changes hands, and you may claim one just to block a rival. Nobody owns a city:
    several players can run routes into the same one.
  keywords: [block, steal, pass through]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: draw-tickets
  topic: Tickets
  title: Drawing tickets
  text: >-
    Draw {{ticketsDrawn}} tickets and keep at least 1; you may keep more, or all. Rejected tickets go under the
    deck. If the deck has fewer than {{ticketsDrawn}}, draw them all. There is no limit on the tickets that you
    hold.
  keywords: [new destinations, more missions]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: ticket-kept
  topic: Tickets
  title: A kept ticket is for good
  text: >-
    Once you have chosen to keep a ticket, you can never drop or exchange it. It will score for you or against
    you.
  check:
    question: You can no longer complete a ticket that you kept. What can you do with it?
    options:
      - Spend a turn to discard it
      - Swap it when you next draw
      - "Nothing: it stays to the end"
    answer: 2
    explanation: Only tickets that you have just drawn can be turned down.
  keywords: [discard destination, get rid of]
  source: 2015 rulebook, tickets
  basis: derived

- id: ticket-score
  topic: Tickets
  title: Completing a ticket
  text: >-
    To complete a ticket, link its two cities with an unbroken chain of **your own** routes, however roundabout.
    Tickets stay secret until the game ends. Then each complete ticket adds its printed value, and each failed one
    subtracts it.
  images:
    - alt: >-
        Blue holds the direct route from Alder to Dale. Red links the same two cities the long way, through Birch
        and Cedar.
      label: "A ticket from Alder to Dale: Red’s detour completes it"
      board:
        grid: map
        points:
          - { name: Alder, x: 14, y: 34 }
          - { name: Birch, x: 0, y: 0 }
          - { name: Cedar, x: 72, y: 0 }
          - { name: Dale, x: 58, y: 34 }
        links:
          - { from: Alder, to: Birch, spaces: 3, owner: red, lit: true }
          - { from: Birch, to: Cedar, spaces: 6, owner: red, lit: true }
          - { from: Cedar, to: Dale, spaces: 3, owner: red, lit: true }
          - { from: Alder, to: Dale, spaces: 4, owner: blue }
  check:
    question: Your trains link a ticket's cities, but by a long detour. What does it score?
    options:
      - Its full value
      - Half its value
      - Nothing at all
    answer: 0
    explanation: Any unbroken path of your own routes will do, however roundabout.
  keywords: [destination points, unfinished, penalty]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: game-end
  topic: End of the game
  title: The last round
  text: >-
    Once someone is down to **2 trains or fewer** at the end of their turn, everyone has one more turn, including
    that player. Then the game ends.
  keywords: [trigger, final turn, out of trains, two trains left, run out of trains]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: final-score
  topic: End of the game
  title: The final score
  text: >-
    Your total is your points for routes, plus completed tickets, minus failed tickets, plus any bonus. It is
    worth recounting the routes, since points are easily missed during play.
  keywords: [add up, total, count points]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: longest-path
  topic: End of the game
  title: Longest Continuous Path
  text: >-
    The longest unbroken line of one player's trains earns **10 points**. The line may loop and pass through a
    city more than once, but can't use any train twice, so side branches don't count. Tied players each score the
    full 10.
  images:
    - alt: >-
        Red routes of four and three trains form a glowing line from Alder to Cedar. A branch of two trains to
        Dale is crossed out.
      label: This path is 7 trains long; the branch adds nothing
      board:
        grid: map
        points:
          - { name: Alder, x: 0, y: 10 }
          - { name: Birch, x: 46, y: 0 }
          - { name: Cedar, x: 82, y: 10 }
          - { name: Dale, x: 46, y: 28 }
        links:
          - { from: Alder, to: Birch, spaces: 4, owner: red, lit: true }
          - { from: Birch, to: Cedar, spaces: 3, owner: red, lit: true }
          - { from: Birch, to: Dale, spaces: 2, owner: red }
        marks:
          - { mark: illegal, at: Birch to Dale }
  check:
    question: Two players tie for the longest path. What does each score for it?
    options:
      - "0"
      - "5"
      - "10"
    answer: 2
    explanation: The bonus isn't split. Every tied player scores all 10.
  keywords: [longest road, longest route, longest train, bonus]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: winner
  topic: End of the game
  title: The winner
  text: >-
    The highest total wins. On a tie, the player with the most completed tickets wins; if that is level too, the
    holder of the Longest Continuous Path card. The 2015 rules go no further.
  keywords: [tiebreak, draw]
  source: 2015 rulebook, end of the game
  basis: rulebook
