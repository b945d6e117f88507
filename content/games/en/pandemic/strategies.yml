- id: tip-cures
  level: beginner
  title: Only cures win
  text: >-
    A tidy board feels good, but wins nothing. Treat enough to survive, and spend the rest of your actions getting
    sets of cards into one hand.
  see: [victory]

- id: tip-threes
  level: beginner
  title: Deal with the threes
  text: >-
    Only a city with 3 cubes of a colour can have an outbreak from one more. Two of them side by side are worse
    still, so take a cube off one of those first.
  see: [outbreak, chain-reaction]

- id: tip-discards
  level: intermediate
  title: Read the infection discards
  text: >-
    Between epidemics, a city whose card is in the discards is safe from everything but an outbreak next door. Just
    after an epidemic, those same cities are the most dangerous.
  see: [epidemic]

- id: tip-stations
  level: intermediate
  title: Build at the crossroads
  text: >-
    A station in a well-linked city, such as Istanbul or Hong Kong, saves moves all game and gives you somewhere
    else to cure.
  see: [move-shuttle]

- id: tip-colours
  level: intermediate
  title: Count what you throw away
  text: >-
    Each colour has only 12 city cards. Once 8 are discarded, its cure is impossible; with the Scientist, once 9
    are. Pay for flights in colours that you have cured.
  see: [discover-cure]

- id: tip-piles
  level: advanced
  title: Time the next epidemic
  text: >-
    Each pile from set-up holds exactly one. If this pile's epidemic has come, you are safe until the next pile
    begins; if the pile is nearly spent without it, it is about to arrive.
  see: [player-deck]

- id: tip-clock
  level: advanced
  title: Count the turns left
  text: >-
    The team has only 24 or 25 full turns, and one last set of actions. Late on, count the deck, and work out who
    will hold the last cure and whether they will get a turn to use it.
  see: [draw-cards]
