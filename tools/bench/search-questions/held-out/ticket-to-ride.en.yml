- table: {}
  questions:
    drew a wild off the top of the deck do i still get another: [faq-locomotive-blind, draw-locomotive]
    how many cards can i have in my hand: [faq-hand-limit, draw-cards]
    can i claim two routes in one go: [faq-two-routes, claim-route]
    can i build half a route now and finish later: [faq-part-route, mistake-part-route, claim-route]
    can i take both sides of a double track: [faq-double-own, double-route, mistake-double-large]
    how many tickets do i keep at the start: [faq-starting-tickets, starting-tickets, setup-tickets]
    what if i dont complete a ticket: [faq-ticket-failed, ticket-score, win-tickets, faq-drop-ticket]
    does the person who triggered the end get another turn: [faq-last-turn, game-end, win-end, aid-end]
    do loops count in longest route: [faq-longest-loop, longest-path]
    draw pile ran out: [faq-deck-empty, deck-empty]
    "new ticket i already have connected, does it count": [faq-ticket-done]
    how many trains do we each start with: [faq-train-count, starting-trains, setup-trains]
    tied on points at the end: [faq-tie, winner, win-most, aid-tie]
    do i show my ticket when i complete it: [faq-ticket-reveal, mistake-tickets-early, ticket-score]
    i have 3 trains left can i claim a 4 route: [faq-few-trains]
    can i skip my turn: [faq-pass]
    can one route count for two tickets: [faq-route-many-tickets]
    can two players go into the same city: [faq-share-city, route-permanent]
    can i take one face up and one from the pile: [faq-mix-draw, draw-cards, turn-draw]
    does my route colour have to match my train colour: [faq-route-colour]
    is longest path by number of routes or number of cars: [faq-longest-measure]
    how much is the longest road bonus: [longest-path, win-longest, box-longest, aid-longest, faq-longest-tie]
    can i keep all three destinations: [draw-tickets, starting-tickets, faq-starting-tickets]
    only 2 tickets left in the stack: [faq-ticket-deck-low, draw-tickets]
    does my ticket have to go the shortest way: [faq-ticket-path, ticket-score]
    can i move trains i already placed: [faq-move-trains, route-permanent]
    what can i do on my turn: [one-action, turn-one-action, faq-draw-and-claim]
    "two jokers from the deck keep both?": [faq-locomotive-blind, draw-locomotive]

- table: { players: 2 }
  questions:
    double routes with two players: [faq-double-route, double-route-small, mistake-double-small, aid-double-small]

- table: { with: [mega-game] }
  questions:
    what is globetrotter: [usa-globetrotter, term-usa-globetrotter, win-usa-globetrotter, aid-usa-globetrotter]

- table: { with: [big-cities] }
  questions:
    is longest route used: [faq-big-bonus, big-bonus, setup-big-bonus, big-longest, win-big-longest, faq-usa-bonuses]
