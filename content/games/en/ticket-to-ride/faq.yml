- id: faq-train-count
  category: setup
  tags: [set-up, trains]
  question: How many trains does each player get?
  answer: Exactly 45, whatever the number of players. The box has spares, so count them out.
  see: [starting-trains]
  keywords: ["48", spare, extra pieces, start with]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: faq-starting-cards
  category: setup
  tags: [set-up, train cards]
  question: How many train cards do we start with?
  answer: 4 each. Another 5 are turned face up beside the deck.
  see: [starting-cards]
  keywords: [opening hand, deal]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: faq-starting-tickets
  category: setup
  tags: [set-up, tickets]
  question: How many tickets do I have to keep at the start?
  answer: At least {{ticketsKept}} of the {{ticketsDealt}} that you are dealt. You may keep them all.
  see: [starting-tickets]
  keywords: [initial destinations, deal, discard, beginning]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: faq-four-tickets
  when: { without: [edition-2025, usa-1910] }
  category: setup
  tags: [set-up, tickets]
  question: My rulebook deals 4 tickets at the start. Which is right?
  answer: >-
    Both. The 2025 edition, with 33 tickets, deals 4; the earlier box, with 30, deals 3. Either way you keep at
    least 2.
  see: [starting-tickets]
  keywords: [new edition, refresh, 3 or 4]
  source: Summaries of the 2025 edition
  basis: secondary

- id: faq-first-player
  category: setup
  tags: [set-up, turn order]
  question: Who goes first?
  answer: The player who has travelled most. Play then goes clockwise.
  see: [first-player]
  keywords: [starting player]
  source: 2015 rulebook, set-up
  basis: rulebook

- id: faq-europe
  category: setup
  tags: [routes, set-up]
  question: Are there stations, tunnels or ferries?
  answer: >-
    No, not on the USA map. You are thinking of Ticket to Ride: Europe.
  see: [one-action]
  keywords: [Europe]
  source: 2015 rulebook, the turn
  basis: derived

- id: faq-draw-and-claim
  category: turn
  tags: [turn order, routes]
  question: Can I draw cards and claim a route in the same turn?
  answer: >-
    No. You take one action a turn: draw train cards, claim a route or draw tickets.
  see: [one-action]
  keywords: [two actions, pick up and build]
  source: 2015 rulebook, the turn
  basis: rulebook

- id: faq-mix-draw
  category: turn
  tags: [train cards, turn order]
  question: Can I take one face-up card and one from the deck?
  answer: Yes, in either order. The one exception is a face-up locomotive, which is always your only card.
  see: [draw-cards]
  keywords: [mix, blind, face down]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-refill
  category: turn
  tags: [train cards, turn order]
  question: Is a face-up card replaced before I take my second?
  answer: Yes, straight away. You may take the new card as your second, unless it is a locomotive.
  see: [draw-cards]
  keywords: [refill, replenish, flip]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-locomotive-first
  category: turn
  tags: [locomotives, train cards]
  question: If I take a face-up locomotive, do I get another card?
  answer: No. A face-up locomotive is your whole draw, so you can't take two of them either.
  see: [draw-locomotive]
  keywords: [two wilds, count as two, rainbow]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-locomotive-second
  category: turn
  tags: [locomotives, train cards]
  question: Can I take a face-up locomotive as my second card?
  answer: No, not even one that has just been turned up. Take another face-up card or draw from the deck.
  see: [draw-locomotive]
  keywords: [wild, replacement, just flipped]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-locomotive-blind
  category: turn
  tags: [locomotives, train cards]
  question: If I draw a locomotive from the deck, do I still get a second card?
  answer: Yes. A locomotive drawn blind counts as one ordinary card. With luck you can draw two.
  see: [draw-locomotive]
  keywords: [wild, blind, face down, top of the pile]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-three-locomotives
  category: turn
  tags: [locomotives, train cards]
  question: What happens when three locomotives are face up?
  answer: Discard all 5 face-up cards at once and deal 5 new ones. Do it again if the new row also has 3 or more.
  see: [three-locomotives]
  keywords: [3 wilds showing, wipe, reset, refresh]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-reset-timing
  category: turn
  tags: [locomotives, set-up]
  question: Does the three-locomotive rule apply at set-up, or between my two cards?
  answer: Yes, both. The row is replaced whenever it shows 3 or more locomotives.
  see: [three-locomotives]
  keywords: [three wilds, start of the game, after first card]
  source: 2015 rulebook, drawing train cards
  basis: derived

- id: faq-hand-limit
  category: turn
  tags: [train cards, turn order]
  question: Is there a hand limit?
  answer: No. You may hold as many train cards as you like.
  see: [draw-cards]
  keywords: [maximum cards, hoard, how many can I hold]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-discard-cards
  category: turn
  tags: [train cards, turn order]
  question: Can I discard train cards that I do not want?
  answer: >-
    No, there is no such action. Train cards leave your hand only when you claim a route, and there is no hand limit.
  see: [one-action]
  keywords: [swap my hand, useless colours]
  source: 2015 rulebook, the turn
  basis: derived

- id: faq-deck-empty
  category: turn
  tags: [train cards, turn order]
  question: What if the train cards run out?
  answer: >-
    Shuffle the discards into a new deck. If there are no discards either, you can't draw train cards, and must
    claim a route or draw tickets.
  see: [deck-empty]
  keywords: [reshuffle, draw pile empty, no cards left]
  source: 2015 rulebook, drawing train cards
  basis: rulebook

- id: faq-pass
  category: turn
  tags: [turn order, train cards]
  question: Can I pass my turn?
  answer: No. The rules offer three actions, and passing isn't one of them.
  see: [one-action]
  keywords: [skip, do nothing]
  source: 2015 rulebook, the turn
  basis: derived

- id: faq-trade
  category: turn
  tags: [train cards, tickets]
  question: Can we trade cards with each other?
  answer: No. The rules have no trading of train cards or tickets.
  see: [one-action]
  keywords: [swap, give, exchange]
  source: 2015 rulebook, the turn
  basis: derived

- id: faq-two-routes
  category: turn
  tags: [routes, turn order]
  question: Can I claim two routes in one turn?
  answer: No. You claim one route a turn, between two neighbouring cities, however many cards you hold.
  see: [claim-route]
  keywords: [more than one, multiple, several]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-part-route
  category: turn
  tags: [routes, trains]
  question: Can I build part of a route and finish it later?
  answer: No. You pay for the whole route and fill every space in a single turn.
  see: [claim-route]
  keywords: [partial, half, one train at a time, put down only some trains]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-grey
  category: turn
  tags: [routes, train cards]
  question: Can I mix colours on a grey route?
  answer: No. Choose any one colour, and pay the whole route in it. Locomotives can replace any of those cards.
  see: [grey-route]
  keywords: [gray, different colors, any colour]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-route-colour
  category: turn
  tags: [routes, trains]
  question: Does a route have to match the colour of my trains?
  answer: No. The route's colour tells you which cards to pay. Your trains' colour only shows who owns it.
  see: [claim-route]
  keywords: [player color, plastic pieces]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-all-locomotives
  category: turn
  tags: [locomotives, routes]
  question: Can I pay for a route with only locomotives?
  answer: Yes. Locomotives can replace any of the cards, so they can replace all of them.
  see: [locomotive-wild]
  keywords: [all wilds, how many wilds]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-connected
  category: turn
  tags: [routes, tickets]
  question: Do my routes have to connect to each other?
  answer: No. You may claim any free route, anywhere on the map.
  see: [route-anywhere]
  keywords: [adjacent, touch, build anywhere, continuous, start from my own trains]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-few-trains
  category: turn
  tags: [trains, routes]
  question: Can I claim a route if I don't have enough trains left?
  answer: No. You need a train for every space of the route.
  see: [claim-route]
  keywords: [short of pieces, run out]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-double-route
  category: special
  tags: [double routes, routes]
  question: Can both tracks of a double route be used?
  answer: >-
    Only with 4 or 5 players, and then by two different players. With 2 or 3 players, claiming either track closes
    the other.
  see: [double-route]
  keywords: [parallel, two player, three player, second lane, side by side]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-double-own
  category: special
  tags: [double routes, routes]
  question: Can I claim both sides of a double route myself?
  answer: No, never, at any player count.
  see: [double-route]
  keywords: [same player, parallel]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-block
  category: special
  tags: [routes, tickets]
  question: Can I claim a route just to block someone?
  answer: Yes. Any free route is open to you, whether or not it helps your tickets.
  see: [route-permanent]
  keywords: [cut off, don't need, spite]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-move-trains
  category: special
  tags: [routes, trains]
  question: Can I move my trains, or take over someone else's route?
  answer: No. A claimed route never moves or changes hands.
  see: [route-permanent]
  keywords: [remove, steal, take back]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-share-city
  category: special
  tags: [routes, tickets]
  question: Can several players connect to the same city?
  answer: Yes. Only routes are owned, so anyone may run into or through a city by a free route.
  see: [route-permanent]
  keywords: [pass through, own a city]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-share-route
  category: special
  tags: [routes, tickets]
  question: Can two players claim the same route?
  answer: >-
    No. A route belongs to whoever claims it first. Only a double route, with 4 or 5 players, has room for two.
  see: [route-permanent]
  keywords: [already taken, share a single track]
  source: 2015 rulebook, claiming routes
  basis: derived

- id: faq-draw-tickets
  category: special
  tags: [tickets, turn order]
  question: How many tickets do I draw and keep during the game?
  answer: >-
    Draw {{ticketsDrawn}} and keep at least 1. That is your whole turn, and those you turn down go under the
    ticket deck.
  see: [draw-tickets]
  keywords: [new destinations, more tickets, return all]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-ticket-limit
  category: special
  tags: [tickets, turn order]
  question: Is there a limit on tickets? Must I finish mine before drawing more?
  answer: No to both. You may hold any number, and draw more whether or not your others are complete.
  see: [draw-tickets]
  keywords: [maximum destinations]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-ticket-deck-low
  category: special
  tags: [tickets, turn order]
  question: What if the ticket deck is nearly empty?
  answer: If fewer than {{ticketsDrawn}} tickets are left, draw what there is. You still keep at least 1.
  see: [draw-tickets]
  keywords: [run out of destinations, not enough]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-drop-ticket
  category: special
  tags: [tickets, scoring]
  question: Can I discard a ticket that I can't complete?
  answer: No. A ticket that you have kept stays with you, and costs its value if it is incomplete at the end.
  see: [ticket-kept]
  keywords: [get rid of, throw away, swap, blocked]
  source: 2015 rulebook, tickets
  basis: derived

- id: faq-ticket-done
  category: special
  tags: [tickets, scoring]
  question: What if I draw a ticket that I have already completed?
  answer: >-
    Keep it: it scores in full. It makes no difference when you claimed the routes.
  see: [ticket-score]
  keywords: [already connected, free points]
  source: 2015 rulebook, tickets
  basis: derived

- id: faq-route-when
  category: scoring
  tags: [routes, scoring]
  question: When do I score the points for a route?
  answer: >-
    As soon as you claim it: 1, 2, 4, 7, 10 or 15 points for a route of 1 to 6 spaces.
  see: [claim-route, route-points]
  keywords: [how many points, worth, track length]
  source: 2015 rulebook, claiming routes
  basis: rulebook

- id: faq-ticket-reveal
  category: scoring
  tags: [tickets, scoring]
  question: Do I show or score a ticket when I complete it?
  answer: No. Tickets stay secret, and are all revealed and scored at the end of the game.
  see: [ticket-score]
  keywords: [reveal, announce, secret, hidden]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-ticket-failed
  category: scoring
  tags: [tickets, scoring]
  question: What happens if I don't complete a ticket?
  answer: You lose its printed value at the end of the game, however close you came.
  see: [ticket-score]
  keywords: [unfinished, incomplete, penalty, negative, lose points]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-negative
  category: scoring
  tags: [tickets, scoring]
  question: Can my final score be negative?
  answer: >-
    Yes. Every failed ticket is subtracted in full, and the rules that we checked set no lowest score.
  see: [final-score]
  keywords: [below zero, less than nothing]
  source: 2015 rulebook, scoring
  basis: derived

- id: faq-ticket-path
  category: scoring
  tags: [tickets, routes]
  question: Does a ticket have to follow the shortest path?
  answer: No. Any unbroken path of your own routes between the two cities completes it.
  see: [ticket-score]
  keywords: [direct, detour, long way round]
  source: 2015 rulebook, tickets
  basis: rulebook

- id: faq-rival-routes
  category: scoring
  tags: [tickets, routes]
  question: Can I use another player's route to complete my ticket?
  answer: No. Only your own routes count.
  see: [ticket-score]
  keywords: [opponent's track, borrow]
  source: 2015 rulebook, tickets
  basis: derived

- id: faq-route-many-tickets
  category: scoring
  tags: [tickets, routes]
  question: Can one route count for several tickets?
  answer: Yes. A route can serve any number of your tickets.
  see: [ticket-score]
  keywords: [overlap, reuse, same track]
  source: 2015 rulebook, tickets
  basis: derived

- id: faq-longest-branches
  category: scoring
  tags: [longest path, scoring]
  question: Do branches count towards the longest path?
  answer: No. Trace one unbroken line without using any train twice. Trains off that line don't count.
  see: [longest-path]
  keywords: [fork, spur, longest road, longest route]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: faq-longest-loop
  category: scoring
  tags: [longest path, scoring]
  question: Can the longest path loop, or pass through a city twice?
  answer: Yes. It may loop and revisit cities, so long as it uses no train twice.
  images:
    - alt: >-
        A blue line runs from Alder to Birch, then round a triangle through Cedar and Dale and back to Birch. All
        twelve trains glow.
      label: "Through Birch twice: all 12 trains count"
      board:
        grid: map
        points:
          - { name: Alder, x: 0, y: 19 }
          - { name: Birch, x: 38, y: 19, side: s }
          - { name: Cedar, x: 66, y: 0 }
          - { name: Dale, x: 76, y: 30 }
        links:
          - { from: Alder, to: Birch, spaces: 3, owner: blue, lit: true }
          - { from: Birch, to: Cedar, spaces: 3, owner: blue, lit: true }
          - { from: Cedar, to: Dale, spaces: 3, owner: blue, lit: true }
          - { from: Dale, to: Birch, spaces: 3, owner: blue, lit: true }
  see: [longest-path]
  keywords: [circle, cross itself, revisit]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: faq-longest-measure
  category: scoring
  tags: [longest path, trains]
  question: Is the longest path counted in trains or in routes?
  answer: In trains. The number of routes or cities, and the points they scored, make no difference.
  see: [longest-path]
  keywords: [measure, cities, length]
  source: 2015 rulebook, end of the game
  basis: derived

- id: faq-longest-tie
  category: scoring
  tags: [longest path, scoring]
  question: What if two players tie for the longest path?
  answer: Each of them scores the full 10 points.
  see: [longest-path]
  keywords: [same length, split, share]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: faq-game-end
  category: end
  tags: [game end, trains]
  question: When does the game end?
  answer: >-
    After one last round. It begins when someone ends their turn with 2, 1 or no trains left, and everyone then has
    one more turn.
  see: [game-end]
  keywords: [trigger, final round, out of trains]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: faq-last-turn
  category: end
  tags: [game end, turn order]
  question: Does the player who triggers the end get another turn?
  answer: Yes. Everyone has one more turn, and that player takes the very last.
  see: [game-end]
  keywords: [final turn, last go]
  source: 2015 rulebook, end of the game
  basis: rulebook

- id: faq-leftovers
  category: end
  tags: [game end, scoring]
  question: Do leftover trains or train cards count at the end?
  answer: No. They neither score nor cost anything. Only routes, tickets and any bonus count.
  see: [final-score]
  keywords: [unused, remaining, penalty]
  source: 2015 rulebook, end of the game
  basis: derived

- id: faq-tie
  category: end
  tags: [game end, scoring]
  question: Who wins a tie?
  answer: >-
    The tied player with the most completed tickets. If that is level too, the holder of the Longest Continuous
    Path card wins.
  see: [winner]
  keywords: [tiebreaker, draw, same score]
  source: 2015 rulebook, end of the game
  basis: rulebook
