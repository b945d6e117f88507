- table: {}
  questions:
    can i take a rainbow card as my second card: [faq-locomotive-second, draw-locomotive, faq-refill]
    three locos showing: [faq-three-locomotives, three-locomotives, aid-reset, turn-reset]
    can i mix colors on a grey route: [faq-grey, grey-route]
    do my tracks have to connect to each other: [faq-connected, route-anywhere]
    points for a 6 long route: [route-points, faq-route-when, aid-points, turn-claim]
    can i get rid of a destination card i cant finish: [faq-drop-ticket, ticket-kept]
    drawing new tickets how many must i keep: [faq-draw-tickets, draw-tickets, turn-tickets, aid-tickets]
    when does the game end: [faq-game-end, game-end, win-end, aid-end]
    longest train tie: [faq-longest-tie, longest-path, aid-longest]
    can i use someone elses track for my ticket: [faq-rival-routes]
    can i pay with only wilds: [faq-all-locomotives, locomotive-wild]
    is it legal to block ppl on purpose: [faq-block, route-permanent]
    who goes first: [faq-first-player, first-player, setup-first-player]
    can i draw cards and lay trains same turn: [faq-draw-and-claim, one-action, turn-one-action]
    are there stations or tunnels: [faq-europe, introduction]
    can we trade cards: [faq-trade]
    where do the tickets i dont want go: [draw-tickets, faq-draw-tickets, starting-tickets, setup-tickets, turn-tickets]
    do you refill the face up cards between picks: [faq-refill, draw-cards, turn-draw]
    flipped a locomotive after my first card can i grab it: [faq-locomotive-second, faq-refill, draw-locomotive]
    what do the gray spaces mean: [grey-route, term-grey-route, faq-grey, turn-claim]
    someone took the track i needed: [faq-block, route-permanent, faq-move-trains]
    do side branches count toward longest: [faq-longest-branches, mistake-branches, longest-path]
    i have two cars left what happens: [game-end, faq-game-end, win-end, aid-end]
    is there a limit on destination cards: [faq-ticket-limit, draw-tickets]
    when do i score my routes: [faq-route-when, claim-route, turn-claim]
    no train cards left anywhere: [faq-deck-empty, deck-empty]
    how many cards do you start with: [faq-starting-cards, starting-cards, setup-cards]
    can my score go negative from missed tickets: [faq-negative]

- table: { players: 3 }
  questions:
    can we use both parallel routes: [faq-double-route, double-route-small, mistake-double-small, aid-double-small]

- table: { with: [mega-game] }
  questions:
    how many tickets do we get dealt: [starting-tickets, setup-tickets, faq-starting-tickets, mega-deck, mega-game-pitch, usa-modes]

- table: { with: [big-cities] }
  questions:
    which cities are the big ones: [faq-big-which, big-cities-introduction]
