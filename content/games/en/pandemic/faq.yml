- id: faq-starting-hand
  category: setup
  tags: [set-up, hand]
  question: How many cards does each player start with?
  answer: >-
    {{startingHand.2}} each with 2 players, {{startingHand.3}} each with 3, and {{startingHand.4}} each with 4.
    Deal them before the epidemics go into the deck.
  see: [starting-hand]
  keywords: [deal, opening hand]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-epidemic-count
  category: setup
  tags: [set-up, epidemics]
  question: How many epidemic cards should we use?
  answer: 4 for an Introductory game, 5 for Standard and 6 for Heroic. The rest go back in the box.
  see: [difficulty]
  keywords: [easy, normal, hard, beginner, first game, difficulty]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-uneven-piles
  category: setup
  tags: [set-up, epidemics]
  question: What if the piles for the epidemics aren't equal?
  answer: >-
    Make them as even as you can, and stack the smaller piles at the bottom of the deck. Each pile gets exactly
    one epidemic.
  see: [player-deck]
  keywords: [shuffle epidemics in, divide the deck]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-deck-size
  category: setup
  tags: [set-up, hand]
  question: How many cards should be left after dealing, before the epidemics go in?
  answer: 45 with 2 or 4 players, and 44 with 3. That counts city and event cards together.
  see: [player-deck]
  keywords: [size of the player deck, missing card]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-first-player
  category: setup
  tags: [set-up, actions]
  question: Who goes first?
  answer: Compare the populations on the city cards in your hands. The player with the biggest starts.
  see: [first-player]
  keywords: [starting player]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-start-city
  category: setup
  tags: [set-up, movement]
  question: Where do our pawns start?
  answer: In Atlanta, with the first research station.
  see: [roles-dealt]
  keywords: [starting city, begin]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-open-hands
  category: setup
  tags: [hand, set-up]
  question: Can we show each other our cards?
  answer: >-
    Yes in the Introductory game, where hands are face up. At Standard and Heroic they are private, but you may
    say anything you like about them, and experienced teams may play open-handed at any level.
  see: [difficulty, table-talk]
  keywords: [secret, hidden, open hands, tell, discuss]
  source: Second-edition rulebook, set-up
  basis: rulebook

- id: faq-first-edition
  category: setup
  tags: [roles, set-up]
  question: Why does my box have only 5 roles?
  answer: >-
    You have the first edition of 2008. It has no Contingency Planner or Quarantine Specialist, and an earlier
    version of the Operations Expert. This guide follows the second edition, and yours may differ elsewhere too.
  keywords: [old version, "2008"]
  source: Published summaries of the first edition
  basis: secondary

- id: faq-fewer-actions
  category: turn
  tags: [actions, movement]
  question: Do I have to use all 4 actions?
  answer: No, you may take fewer. Unused actions can't be saved or lent to a teammate.
  see: [actions]
  keywords: [pass, skip, save, carry over, end my turn early]
  source: Second-edition rulebook, actions
  basis: derived

- id: faq-repeat-action
  category: turn
  tags: [actions, movement]
  question: Can I do the same action more than once?
  answer: >-
    Yes. Each use costs one of your 4 actions. Only the Operations Expert's special move is limited to once a
    turn.
  see: [actions]
  keywords: [twice, repeat]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-flights
  category: turn
  tags: [movement, actions]
  question: What is the difference between a direct flight and a charter flight?
  answer: >-
    For a direct flight, you discard the card of the city you are going **to**. For a charter flight, you discard
    the card of the city you are **in**, and go anywhere.
  see: [move-direct, move-charter]
  keywords: [fly, plane]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-map-edge
  category: turn
  tags: [movement, outbreaks]
  question: Can I move off one side of the map and on at the other?
  answer: Yes. White lines wrap round the edge, so Sydney and Los Angeles, for example, are linked.
  see: [move-drive]
  keywords: [wrap around, Pacific, edge of the board]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-no-stations
  category: turn
  tags: [stations, actions]
  question: What if all 6 research stations are already built?
  answer: >-
    You can still build: take a station from elsewhere on the board and move it to your city.
  see: [build-station]
  keywords: [run out, seventh, maximum, limit]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-two-stations
  category: turn
  tags: [stations, actions]
  question: Can a city have two research stations?
  answer: >-
    We found no ruling on it, but a second would do nothing. One station serves every player and every colour of cure.
  see: [build-station]
  keywords: [second station in the same city]
  source: No rulebook ruling found
  basis: unconfirmed

- id: faq-share-anywhere
  category: turn
  tags: [sharing, actions]
  question: Can I give a teammate any card if we are in the same city?
  answer: >-
    No. Only the card of the city you are both standing in can change hands. The exception is the Researcher, who
    can give any city card.
  see: [share-knowledge]
  keywords: [trade, swap, pass cards, exchange]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-share-how
  category: turn
  tags: [sharing, actions]
  question: How do I give a card to a teammate?
  answer: >-
    Both pawns must be in the city on the card, and you must both agree. It costs the player whose turn it is 1
    action. The Researcher can give any city card, in any city that you share.
  see: [share-knowledge]
  keywords: [trade cards, pass a card, hand over]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-share-take
  category: turn
  tags: [sharing, actions]
  question: Can I take a card from a teammate on my turn?
  answer: >-
    Yes. Sharing works in either direction if you both agree, and costs the active player 1 action for each card.
  see: [share-knowledge]
  keywords: [who pays the action, receive]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-share-event
  category: turn
  tags: [sharing, events]
  question: Can I give an event card to another player?
  answer: No. Only city cards can be shared, even by the Researcher.
  see: [share-knowledge]
  keywords: [trade]
  source: Second-edition rulebook, actions
  basis: derived

- id: faq-treat-colours
  category: turn
  tags: [cubes, actions]
  question: Can one Treat action remove cubes of two colours?
  answer: No. Each colour takes its own action, even when both diseases are cured.
  see: [treat]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-cure-where
  category: turn
  tags: [cures, stations]
  question: Does the station have to match the colour of the cure?
  answer: No. You can discover any cure at any research station.
  see: [discover-cure]
  keywords: [where can I cure, same color, Atlanta]
  source: Second-edition rulebook, actions
  basis: rulebook

- id: faq-cure-cards
  category: turn
  tags: [cures, hand]
  question: How many cards do I need for a cure? Can we pool them?
  answer: >-
    5 city cards of one colour, or 4 for the Scientist. They can't be pooled: the player who takes the action
    discards them all.
  see: [discover-cure, role-scientist]
  keywords: [combine cards]
  source: Second-edition rulebook, actions
  basis: derived

- id: faq-hand-limit
  category: turn
  tags: [hand, sharing]
  question: When do I have to discard down to 7 cards?
  answer: >-
    At once, whenever you hold more than 7, even on someone else's turn. If you have just drawn an epidemic,
    resolve it first. You may play events instead of discarding.
  see: [hand-limit]
  keywords: [maximum hand size, eighth card, too many cards]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-events-limit
  category: turn
  tags: [hand, events]
  question: Do event cards count towards the hand limit?
  answer: >-
    Yes. The limit of 7 covers city and event cards alike. Only an event stored on the Contingency Planner's role
    card is outside it.
  see: [hand-limit]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-discards
  category: turn
  tags: [hand, infection]
  question: Can we look through the discard piles?
  answer: Yes. Anyone may look through the player discards or the infection discards at any time.
  see: [table-talk]
  keywords: [check, inspect, search]
  source: Second-edition rulebook, the turn
  basis: rulebook

- id: faq-infect-when
  category: turn
  tags: [infection, actions]
  question: Do we infect cities after every turn, or once a round?
  answer: After every player's turn.
  see: [turn-order]
  keywords: [each player, how often]
  source: Second-edition rulebook, the turn
  basis: rulebook

- id: faq-infect-count
  category: turn
  tags: [infection, epidemics]
  question: How many infection cards do we draw?
  answer: >-
    As many as the infection rate: 2 at first, 3 from the third epidemic, and 4 from the fifth.
  see: [infection-rate]
  keywords: [flip, track]
  source: The board's track, from a published summary
  basis: secondary

- id: faq-infection-deck-out
  category: turn
  tags: [infection, epidemics]
  question: What if the infection deck runs out?
  answer: >-
    We found no ruling on it, and it is not one of the ways to lose. Every epidemic puts the infection discards back
    on top of that deck.
  see: [infect-cities]
  keywords: [no infection cards left]
  source: No rulebook ruling found
  basis: unconfirmed

- id: faq-epidemic-replace
  category: special
  tags: [epidemics, hand]
  question: Do I draw another card to replace an epidemic?
  answer: No. The epidemic counts as one of your 2 cards, and then leaves the game.
  see: [epidemic-after]
  keywords: [extra card, redraw]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-epidemic-infect
  category: special
  tags: [epidemics, infection]
  question: Do we still infect cities after an epidemic?
  answer: Yes. The usual infection step follows, at the rate the marker now shows.
  see: [epidemic-after]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-epidemic-cubes
  category: special
  tags: [epidemics, outbreaks]
  question: What if the epidemic city already has cubes?
  answer: >-
    If it has any of that colour, top it up to 3 and it has one outbreak. Cubes of other colours make no
    difference.
  see: [epidemic]
  keywords: [bottom card]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-epidemic-cured
  category: special
  tags: [epidemics, outbreaks]
  question: Does an epidemic still add cubes of a cured disease?
  answer: >-
    Yes. A cured disease still spreads, so the city is infected as usual, unless the Medic is there or the Quarantine
    Specialist shields it. An eradicated disease places no cubes.
  see: [epidemic, cured]
  keywords: [epidemic after a cure, eradicated colour]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-intensify
  category: special
  tags: [epidemics, infection]
  question: Do we shuffle the discards into the whole infection deck?
  answer: >-
    No. Shuffle the infection discards by themselves, including the epidemic city's card, and put them on top of
    the deck.
  see: [epidemic]
  keywords: [intensify, reshuffle]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-two-epidemics
  category: special
  tags: [epidemics, outbreaks]
  question: What if I draw two epidemics at once?
  answer: >-
    Resolve all three steps of one, then all three of the other. The second city ends up alone on top of the
    infection deck, so it has an outbreak in the infection step unless you prevent it. You may play events between
    the two.
  see: [epidemic-double]
  keywords: [double, both cards, same turn]
  source: Second-edition rulebook, drawing cards
  basis: rulebook

- id: faq-outbreak-colour
  category: special
  tags: [outbreaks, cubes]
  question: What colour of cube does an outbreak put in a city of another colour?
  answer: The colour of the disease that broke out. Every linked city gets one, whatever its own colour.
  see: [outbreak]
  keywords: [spread, neighbouring, different color]
  source: Second-edition rulebook, infection
  basis: rulebook

- id: faq-outbreak-twice
  category: special
  tags: [outbreaks, infection]
  question: Can a city have two outbreaks in one chain reaction?
  answer: >-
    No. After its outbreak, a city is passed over for the rest of that chain, and takes no more cubes. A later card
    can set it off again.
  see: [chain-reaction]
  keywords: [bounce back, infinite loop, back and forth]
  source: Second-edition rulebook, infection
  basis: rulebook

- id: faq-chain-count
  category: special
  tags: [outbreaks, game end]
  question: Does each outbreak in a chain reaction move the marker?
  answer: Yes. The marker moves one space for every city that has an outbreak.
  see: [chain-reaction]
  keywords: [cascade, count as one]
  source: Second-edition rulebook, infection
  basis: rulebook

- id: faq-four-cubes
  category: special
  tags: [cubes, outbreaks]
  question: Can a city have more than 3 cubes?
  answer: >-
    Yes, if they are of different colours. The limit is 3 of each, and only a fourth of the same colour causes an
    outbreak.
  see: [cube-limit]
  keywords: [different colours, mixed, maximum]
  source: Second-edition rulebook, infection
  basis: rulebook

- id: faq-fourth-cube
  category: special
  tags: [cubes, outbreaks]
  question: What if a city needs a fourth cube of one colour?
  answer: >-
    It has an outbreak instead. Move the outbreak marker on, and put 1 cube of that colour in every linked city.
  see: [outbreak]
  keywords: [already has 3 cubes, city is full, one more cube]
  source: Second-edition rulebook, infection
  basis: rulebook

- id: faq-pawn-harm
  category: special
  tags: [movement, cubes]
  question: Does anything happen to my pawn in an infected city?
  answer: No. Cubes and outbreaks never harm or stop a pawn, and any number of pawns may share a city.
  see: [move-drive]
  keywords: [sick, die, outbreak where I am, same city, two pawns in one city]
  source: Second-edition rulebook, actions
  basis: derived

- id: faq-cured-spreads
  category: special
  tags: [cures, infection]
  question: Does a cured disease still spread?
  answer: >-
    Yes. It still gets cubes and has outbreaks until it is eradicated. The cure lets you clear a city of it with
    one Treat action.
  see: [cured]
  keywords: [still add cubes, after cure]
  source: Second-edition rulebook, cures
  basis: rulebook

- id: faq-eradicate
  category: special
  tags: [cures, cubes]
  question: How do we eradicate a disease?
  answer: >-
    Cure it and have none of its cubes on the board, in either order. Flip its marker: it never comes back.
  see: [eradicated]
  keywords: [cured versus eradicated, wipe out]
  source: Second-edition rulebook, cures
  basis: rulebook

- id: faq-cleared-uncured
  category: special
  tags: [cures, cubes]
  question: We removed every cube of a disease but have no cure. Is it eradicated?
  answer: >-
    No, and it can still return. It is eradicated if you discover its cure while the board is still clear of it.
  see: [eradicated]
  source: Second-edition rulebook, cures
  basis: rulebook

- id: faq-eradicated-card
  category: special
  tags: [cures, infection, epidemics]
  question: What happens when we draw a city of an eradicated disease?
  answer: >-
    No cubes are placed, and the card is discarded as usual. In an epidemic, you still increase the rate and
    intensify.
  see: [eradicated, epidemic]
  source: Second-edition rulebook, cures
  basis: rulebook

- id: faq-medic-free
  category: special
  tags: [roles, cubes]
  question: Does the Medic need an action to remove cubes?
  answer: >-
    Only for an uncured disease: one action clears all the cubes of that colour. Cured cubes vanish from the
    Medic's city for free, even when the Dispatcher or an Airlift does the moving.
  see: [role-medic]
  keywords: [automatic, passing through]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-medic-protect
  category: special
  tags: [roles, infection]
  question: Can cubes be placed in the Medic's city?
  answer: Only those of an uncured disease. A cured disease puts no cubes there, and can't have an outbreak there.
  see: [role-medic]
  keywords: [prevent, protect, block, doctor]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-dispatcher-cards
  category: special
  tags: [roles, movement]
  question: Whose cards does the Dispatcher use to fly another pawn?
  answer: The Dispatcher's own. For a charter flight, the card must match the city that the moved pawn is leaving.
  see: [role-dispatcher]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-dispatcher-self
  category: special
  tags: [roles, movement]
  question: Can the Dispatcher move their own pawn to another player?
  answer: >-
    Yes. For one action and no card, the Dispatcher can send any pawn, their own included, to a city where another
    pawn stands.
  see: [role-dispatcher]
  keywords: [himself, teleport, jump, join]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-dispatcher-limits
  category: special
  tags: [roles, actions]
  question: Can the Dispatcher treat, build or use abilities with another pawn?
  answer: >-
    No. Moving is all that the Dispatcher can do with another pawn, and its owner must agree. The Operations
    Expert's special move is ruled out too.
  see: [role-dispatcher]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-researcher-take
  category: special
  tags: [roles, sharing]
  question: Can I take any card from the Researcher on my turn?
  answer: >-
    Yes, any city card, if you are in the same city and the Researcher agrees. Each card costs you an action.
  see: [role-researcher]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-researcher-receive
  category: special
  tags: [roles, sharing]
  question: Can the Researcher take any card from someone else?
  answer: >-
    No. The ability covers only cards leaving the Researcher's hand. A card going to the Researcher must match the
    city, as usual.
  see: [role-researcher]
  keywords: [give to the Researcher, both ways]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-quarantine-epidemic
  category: special
  tags: [roles, epidemics]
  question: Does the Quarantine Specialist stop an epidemic's cubes?
  answer: >-
    Yes, if the city is hers or linked to it: no cubes are placed there. The rate still increases, and you still
    intensify.
  see: [role-quarantine]
  source: Second-edition rulebook, roles
  basis: derived

- id: faq-quarantine-setup
  category: special
  tags: [roles, set-up]
  question: Does the Quarantine Specialist protect cities during set-up?
  answer: No. All 18 starting cubes are placed as usual.
  see: [role-quarantine]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-operations-limit
  category: special
  tags: [roles, stations]
  question: Can the Operations Expert build more than one station a turn?
  answer: Yes. Each takes an action and no card. Only the special move from a station is limited to once a turn.
  see: [role-operations]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-operations-move
  category: special
  tags: [roles, movement]
  question: Which card does the Operations Expert's special move need?
  answer: >-
    Any city card. Discard it while at a research station to go to any city. It takes an action, and works once a
    turn.
  see: [role-operations]
  keywords: [fly anywhere, ops expert]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-planner-again
  category: special
  tags: [roles, events]
  question: Can the Contingency Planner reuse the same event again and again?
  answer: No. An event played from the role card leaves the game, so each can be brought back only once.
  see: [role-planner]
  keywords: [twice, discard pile]
  source: Second-edition rulebook, roles
  basis: rulebook

- id: faq-event-action
  category: special
  tags: [events, actions]
  question: Does playing an event cost an action, or have to be on my turn?
  answer: No to both. You may play one on anyone's turn for free, except between drawing a card and resolving it.
  see: [event-timing]
  keywords: [when can I play, any time, out of turn, play an event out of turn]
  source: Second-edition rulebook, events
  basis: rulebook

- id: faq-event-interrupt
  category: special
  tags: [events, epidemics]
  question: Can I play an event after seeing an infection card or an epidemic?
  answer: >-
    Not until that card is fully resolved. The one exception is Resilient Population, between an epidemic's Infect
    and Intensify steps. You may play events between two cards.
  see: [event-timing]
  keywords: [interrupt, cancel, in the middle of]
  source: Second-edition rulebook, events
  basis: rulebook

- id: faq-quiet-night
  category: special
  tags: [events, epidemics]
  question: Does One Quiet Night stop an epidemic?
  answer: No. It skips only the next infection step. An epidemic is resolved in full.
  see: [event-quiet-night]
  source: Second-edition rulebook, events
  basis: derived

- id: faq-resilient
  category: special
  tags: [events, epidemics]
  question: Can Resilient Population remove the city that an epidemic just hit?
  answer: >-
    Yes. Play it after the Infect step and before Intensify, while that card is in the discard pile. The city
    keeps its cubes.
  see: [event-resilient]
  source: Second-edition rulebook, events
  basis: rulebook

- id: faq-eradicate-to-win
  category: end
  tags: [game end, cures]
  question: Do we have to remove all the cubes to win?
  answer: No. You win the moment the fourth cure is discovered, whatever is left on the board.
  see: [victory]
  keywords: [eradicate to win, clear the board]
  source: Second-edition rulebook, winning and losing
  basis: rulebook

- id: faq-last-cure
  category: end
  tags: [game end, cures]
  question: Do I still draw and infect after the fourth cure?
  answer: No. You win at once, before the draw step, even if the player deck is empty.
  see: [victory]
  keywords: [finish the turn, last turn]
  source: Second-edition rulebook, winning and losing
  basis: derived

- id: faq-deck-out
  category: end
  tags: [game end, hand]
  question: What happens when the player deck runs out?
  answer: >-
    You lose when a player has to draw 2 cards and can't. The discards are never reshuffled. Drawing the last 2 is
    safe, so the next player still gets their actions.
  see: [draw-cards, defeat]
  keywords: [reshuffle, no cards left, last card]
  source: Second-edition rulebook, drawing cards; the last point follows from it
  basis: rulebook

- id: faq-cubes-out
  category: end
  tags: [game end, cubes]
  question: Do we lose when we place the last cube of a colour?
  answer: Not yet. You lose only when you need a cube of that colour and there is none left.
  see: [defeat]
  keywords: [run out of cubes, supply empty]
  source: Second-edition rulebook, winning and losing
  basis: derived

- id: faq-outbreak-limit
  category: end
  tags: [game end, outbreaks]
  question: How many outbreaks does it take to lose?
  answer: 8. You can survive 7, and the 8th ends the game at once.
  see: [defeat]
  keywords: [eight, outbreak track, maximum]
  source: Second-edition rulebook, winning and losing
  basis: rulebook
