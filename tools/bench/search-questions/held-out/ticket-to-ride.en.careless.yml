- table: { players: 3 }
  questions:
    got a wild off the top of the deck do i get a 2nd: [faq-locomotive-blind, draw-locomotive]
    can i mix colours on the grey track: [faq-grey, grey-route]
    do my trains have to connect to each other: [faq-connected, route-anywhere]
    didnt finish my ticket what happens: [faq-ticket-failed, ticket-score]
    hes got 2 trains left: [game-end, faq-game-end]
    do branches count for longest train: [faq-longest-branches, mistake-branches, longest-path]
    can i use his track to finish my ticket: [faq-rival-routes, ticket-score]
    new ticket is already done does it count: [faq-ticket-done]
    can i pay all with jokers: [faq-all-locomotives, locomotive-wild]
