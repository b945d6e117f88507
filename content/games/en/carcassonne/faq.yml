- id: faq-meeple-count
  category: setup
  tags: [meeples, set-up]
  question: How many meeples does each player get?
  answer: 7 to play with. Each colour has 8 meeples, and one of them marks your score on the scoreboard.
  see: [meeple-supply]
  keywords: [start with, followers each]
  source: Base rules and official clarifications, set-up
  basis: rulebook

- id: faq-first-player
  category: setup
  tags: [set-up, turn order]
  question: Who goes first?
  answer: The youngest player, unless you prefer another way of choosing. Play then goes clockwise.
  see: [first-player]
  keywords: [starting player, begins]
  source: Base rules and official clarifications, set-up
  basis: rulebook

- id: faq-start-tile
  category: setup
  tags: [set-up, tiles]
  question: Which tile do we start with?
  answer: The start tile, which is the land tile with the dark back. Lay it face up in the middle of the table.
  see: [start-tile]
  keywords: [different back, darker]
  source: Base rules and official clarifications, set-up
  basis: rulebook

- id: faq-two-players
  category: setup
  tags: [set-up, turn order]
  question: Does anything change with two players?
  answer: No. The set-up and the rules are the same at every player count.
  see: [meeple-supply]
  keywords: [2 player rules, remove tiles, player count]
  source: Base rules and official clarifications, set-up
  basis: rulebook

- id: faq-six-players
  category: setup
  tags: [set-up, editions]
  question: Can six people play?
  answer: >-
    Yes, with Inns & Cathedrals or a Big Box, which bring a sixth set of meeples. The base box alone is for 2 to 5
    players.
  see: [meeple-supply]
  keywords: [6 players, maximum, how many players]
  source: Base rules and official clarifications, set-up
  basis: rulebook

- id: faq-skip-farmers
  category: setup
  tags: [farmers, set-up]
  question: Do we have to play with farmers?
  answer: >-
    No. Since 2014 the rulebooks have taught farmers separately, as something to add once you know the game. Decide
    before the first turn.
  see: [farmers-optional]
  keywords: [without fields, optional, beginners, children]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-mix-editions
  category: setup
  tags: [editions, tiles]
  question: Can I mix old and new tiles?
  answer: Yes. Tiles from the 2000, 2014 and 2021 editions all mix, though the art differs.
  keywords: [compatible, new art, second edition, third edition]
  source: Published accounts of the 2000, 2014 and 2021 editions
  basis: rulebook

- id: faq-no-fit
  category: turn
  tags: [tiles, turn order]
  question: What if my tile doesn't fit anywhere?
  answer: Remove it from the game and draw another. This applies only when it has no legal place at all.
  see: [tile-unplayable]
  keywords: [cannot be placed, unplayable, no legal spot, impossible]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-pass
  category: turn
  tags: [tiles, turn order]
  question: Can I pass, or swap a tile I don't like?
  answer: No. If your tile fits anywhere, you must play it, even where it helps an opponent.
  see: [tile-unplayable]
  keywords: [skip turn, refuse, redraw, forced, have to place]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-corner
  category: turn
  tags: [tiles, turn order]
  question: Can I place a tile diagonally, corner to corner?
  answer: No. A new tile must share at least one full side with a tile already on the table.
  images:
    - alt: A tile that meets the map only at a corner is crossed out.
      label: A corner is not enough
      board:
        grid: square
        rows:
          - road e s, city n road w e, .
          - ., ., city s
        marks:
          - { mark: illegal, at: b3 }
  see: [tile-placement]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-all-sides
  category: turn
  tags: [tiles, turn order]
  question: Does my tile have to match on every side?
  answer: Yes, on every side that touches another tile. Sides that face an empty space can show anything.
  see: [tile-placement]
  keywords: [edges line up, road into grass, mismatch]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-rotate
  category: turn
  tags: [tiles, turn order]
  question: Can I rotate my tile?
  answer: >-
    Yes. Lay it any way round, as long as every side that touches another tile matches.
  see: [tile-placement]
  keywords: [turn the tile round, upside down, sideways]
  source: Base rules and official clarifications, placing tiles
  basis: derived

- id: faq-hand
  category: turn
  tags: [tiles, turn order]
  question: Can we keep a hand of tiles, or draw ahead?
  answer: Only as a house rule. By the book you draw one tile on your own turn and place it straight away.
  see: [tile-draw]
  keywords: [hold three tiles, draw early, in advance]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-show-tile
  category: turn
  tags: [tiles, turn order]
  question: Do I have to show the tile I drew?
  answer: Yes. Show it to everyone before you place it.
  see: [tile-draw]
  keywords: [secret, hide, reveal]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-table-edge
  category: turn
  tags: [tiles, set-up]
  question: What happens when we reach the edge of the table?
  answer: The map stops there. Officially the table's edge is the limit, unless your group agrees otherwise.
  see: [table-edge]
  keywords: [run out of room, space, shift the map]
  source: Base rules and official clarifications, placing tiles
  basis: rulebook

- id: faq-must-place
  category: turn
  tags: [meeples, turn order]
  question: Do I have to place a meeple every turn?
  answer: No. Placing the tile is compulsory, but placing a meeple is always your choice.
  see: [meeple-placement]
  keywords: [optional, mandatory]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-two-meeples
  category: turn
  tags: [meeples, turn order]
  question: Can I place two meeples in one turn?
  answer: No. You place one at most, on one feature of the tile you just laid.
  see: [meeple-placement]
  keywords: [more than one, multiple, several]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-older-tile
  category: turn
  tags: [meeples, tiles]
  question: Can I put a meeple on a tile that was laid earlier?
  answer: >-
    No. A meeple goes only on the tile you have just laid. To claim an older, empty road, city or field, extend it
    and put your meeple on the new tile.
  see: [meeple-placement]
  keywords: [any tile, previous tile, unclaimed, empty city later]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-own-feature
  category: turn
  tags: [meeples, sharing]
  question: Can I add a second meeple to my own city or road?
  answer: >-
    Not directly. Your own meeple makes the feature occupied. Claim a separate piece nearby, then join the two
    with a later tile.
  see: [meeple-occupied, majority]
  keywords: [reinforce, another knight]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-rival-feature
  category: turn
  tags: [meeples, sharing]
  question: Can I put a meeple in a city or on a road that someone else has claimed?
  answer: >-
    No. A road, city or field with a meeple anywhere along it is closed to new ones. You may still add tiles to
    it, and claim a different, free feature on your tile.
  see: [meeple-occupied]
  keywords: [opponent, occupied, same field]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-same-tile
  category: turn
  tags: [meeples, farmers]
  question: Can I place a farmer beside someone else's city or road?
  answer: >-
    Yes, on the tile that you have just laid, if that field has no farmer anywhere in it. A knight, highwayman or
    monk occupies only its own feature, not the grass next to it.
  see: [meeple-occupied]
  keywords: [next to, adjacent, claim a field, farm]
  source: Base rules and official clarifications, placing meeples
  basis: derived

- id: faq-join
  category: turn
  tags: [sharing, cities]
  question: Can I connect two cities that both have meeples in them?
  answer: >-
    Yes. Joining separately claimed cities, roads or fields with a tile is legal, and it is how a feature comes to
    be shared or stolen. All the meeples stay, and whoever has the most takes the points.
  see: [majority]
  keywords: [steal, merge, join roads, join fields, take over, sneak in]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-no-meeples
  category: turn
  tags: [meeples, turn order]
  question: What if I run out of meeples?
  answer: >-
    You still draw and place a tile every turn. You just can't place a meeple until a finished feature sends one
    home.
  see: [meeple-return]
  keywords: [none left, all used, empty supply]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-take-back
  category: turn
  tags: [meeples, turn order]
  question: Can I take back or move a meeple that is stuck?
  answer: >-
    No. A meeple stays where it is until its road, city or monastery is finished. A farmer stays for the whole
    game.
  see: [meeple-return]
  keywords: [retrieve, remove, recall, pick up, trapped, abandon]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-instant
  category: turn
  tags: [meeples, scoring]
  question: Can I place a meeple and score it on the same turn?
  answer: >-
    Yes. If your tile finishes a feature that has no meeple, you may claim it, score it and take the meeple
    straight back. You need a meeple in your supply to do so.
  see: [meeple-instant]
  keywords: [immediately, instant, completes, closing tile]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-reuse
  category: turn
  tags: [meeples, turn order]
  question: Can I use a meeple I just got back on the same turn?
  answer: No. Placing comes before scoring, so a meeple that comes home this turn waits until your next.
  see: [meeple-instant]
  keywords: [reuse, returned, replay]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-junction
  category: special
  tags: [roads, tiles]
  question: Does a crossroads end a road?
  answer: Yes. Every junction ends all the roads that meet it, and each branch is a separate road.
  see: [road-finished]
  keywords: [intersection, T-junction, village, fork]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-loop
  category: special
  tags: [roads, scoring]
  question: Does a road that makes a loop count as finished?
  answer: Yes. A road that closes on itself is finished, and scores at once.
  see: [road-finished]
  keywords: [circle, ring, joins itself]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-city-hole
  category: special
  tags: [cities, scoring]
  question: Is a city finished if it has a gap in the middle?
  answer: No. A city is finished only when it is walled all the way round and has no holes.
  see: [city-finished]
  keywords: [hole, missing tile, complete]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-monastery-diagonals
  category: special
  tags: [monasteries, scoring]
  question: Do diagonal tiles count for a monastery?
  answer: Yes. A monastery needs tiles in all 8 spaces round it, the four diagonals included. It then scores 9.
  see: [monastery-score]
  keywords: [corners, surrounded, cloister complete]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-monasteries-adjacent
  category: special
  tags: [monasteries, tiles]
  question: Can two monasteries be next to each other?
  answer: Yes. They may stand side by side, and each counts as one of the tiles round the other.
  see: [monastery-score]
  keywords: [adjacent cloisters, side by side, touching]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-monastery-field
  category: special
  tags: [monasteries, meeples]
  question: On a monastery tile, can I claim the field or road instead?
  answer: >-
    Yes, if that field or road is free. The monastery then stays empty for good, since nobody can put a meeple on
    an older tile.
  see: [meeple-placement]
  keywords: [cloister, church, farmer instead of monk]
  source: Base rules and official clarifications, placing meeples
  basis: rulebook

- id: faq-gardens
  when: { without: [abbot] }
  category: special
  tags: [tiles, editions]
  question: What are the little gardens on some tiles for?
  answer: >-
    They belong to the Abbot, a small expansion included in boxes since 2014. Ordinary meeples can't use gardens,
    so ignore them unless you play with abbots.
  keywords: [flowers, flower bed]
  source: WikiCarpedia, the Abbot
  basis: secondary

- id: faq-closer
  category: scoring
  tags: [scoring, sharing]
  question: Who gets the points if I finish someone else's city or road?
  answer: Whoever has the most meeples in it. Laying the tile that finishes a feature earns you nothing in itself.
  see: [score-timing]
  keywords: [complete opponent's, closing tile, last tile of a city]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-tied-feature
  category: scoring
  tags: [sharing, scoring]
  question: Do we split the points if we have the same number of meeples in a city?
  answer: No. Every player tied for the most meeples scores the full amount. The same goes for roads and farmers.
  see: [majority]
  keywords: [tie, equal, share, divide, both have a knight]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-double-points
  category: scoring
  tags: [sharing, scoring]
  question: Do two meeples in one city score double?
  answer: No. Extra meeples only help you win the majority. The feature pays you once.
  see: [majority]
  keywords: [twice, multiply, more knights]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-minority
  category: scoring
  tags: [sharing, scoring]
  question: Do I get anything if my opponent has more meeples in the feature?
  answer: >-
    No points. The player with the most takes them all. Your meeple still comes home when the road or city is
    finished.
  see: [majority]
  keywords: [outnumbered, second place, fewer, 2 meeples against 1]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-small-city
  category: scoring
  tags: [cities, scoring, editions]
  question: How much is a two-tile city worth?
  answer: >-
    4 points, at 2 per tile like any finished city. A retired rule gave it only 2, which is why older rulebooks
    disagree.
  see: [city-small]
  keywords: [2 tile, smallest, tiny, football]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-coat-of-arms
  category: scoring
  tags: [cities, scoring]
  question: What does the shield on a city tile do?
  answer: >-
    It adds points to the section of city in which it is drawn: 2 if the city is finished, or 1 if it is still
    unfinished at the end of the game.
  see: [city-score]
  keywords: [pennant, banner, crest, coat of arms worth]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-tile-twice
  category: scoring
  tags: [scoring, tiles]
  question: Does a tile count twice if my road or city crosses it twice?
  answer: No. You count tiles, so one that your road or city enters twice still counts once.
  see: [tile-counts-once]
  keywords: [two segments, same tile]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-empty-feature
  category: scoring
  tags: [scoring, cities]
  question: What if a city or road is finished with nobody on it?
  answer: Nobody scores it. An empty finished city still counts for farmers at the end.
  see: [score-timing, field-cities]
  keywords: [unclaimed, unoccupied, empty]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-past-fifty
  category: scoring
  tags: [scoring, meeples]
  question: What do I do when my score passes 50?
  answer: Carry on round the track, and lay your marker flat to show that you have 50 or more.
  see: [score-track]
  keywords: [end of the track, lap, scoreboard]
  source: Base rules and official clarifications, scoring in play
  basis: rulebook

- id: faq-farmer-back
  category: end
  tags: [farmers, meeples]
  question: When do I get my farmers back?
  answer: >-
    Never during the game. A farmer stays in its field until final scoring, even if the field is completely
    enclosed.
  see: [farmer-stays]
  keywords: [return, enclosed field, closed farm]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-farmer-unfinished
  category: end
  tags: [farmers, cities]
  question: Do farmers score for unfinished cities?
  answer: No. Only finished cities count for farmers.
  see: [field-cities]
  keywords: [incomplete, open city]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-farmer-city-size
  category: end
  tags: [farmers, cities]
  question: Does a city's size or owner matter to a farmer?
  answer: No. Every finished city is worth the same {{fieldPoints}} points, large or small, whoever scored it.
  see: [field-cities]
  keywords: [big city, opponent's city]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-city-two-fields
  category: end
  tags: [farmers, scoring]
  question: Can one city score for more than one field?
  answer: >-
    Yes. A finished city pays every field that borders it, even two fields held by the same player. It pays each
    field only once.
  see: [field-score]
  keywords: [same city twice, two farms, both sides]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-field-divide
  category: end
  tags: [farmers, roads]
  question: What separates one field from another?
  answer: >-
    Roads, cities and the edge of the map. Any grass that you can reach without crossing one of them is the same
    field.
  see: [field-borders]
  keywords: [boundary, how far does a farm go, split, cross a road]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-field-open
  category: end
  tags: [farmers, scoring]
  question: Does a field have to be closed to score?
  answer: No. A field scores at the end of the game whether it is enclosed or not.
  see: [field-borders]
  keywords: [enclosed, complete farm]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-field-corner
  category: end
  tags: [farmers, cities]
  question: Does a city count if my field only touches its corner?
  answer: No. The field must run along the city's wall.
  see: [field-cities]
  keywords: [diagonal]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-farmer-versions
  category: end
  tags: [farmers, editions]
  question: Are farmers worth 3 or 4 points per city?
  answer: >-
    3 under the current rule. The original rule, printed by Rio Grande until about 2008, paid 4 for each finished
    city, once, to whoever had most farmers in all the fields round it. The so-called first, second and third
    editions of farmer scoring are early revisions of this rule, not the boxes of 2000, 2014 and 2021.
  see: [field-score]
  keywords: [old rules, first edition, Rio Grande]
  source: Base rules and official clarifications, fields and farmers
  basis: rulebook

- id: faq-unfinished-city
  category: end
  tags: [cities, game end]
  question: What is an unfinished city worth at the end?
  answer: 1 point per tile and 1 per coat of arms, which is half of what it would have scored finished.
  see: [final-unfinished]
  keywords: [incomplete castle, half points]
  source: Base rules and official clarifications, end of the game
  basis: rulebook

- id: faq-unfinished-road
  category: end
  tags: [roads, game end]
  question: Do unfinished roads score at the end?
  answer: >-
    Yes: 1 point per tile, the same as a finished road.
  see: [final-unfinished]
  keywords: [incomplete]
  source: Base rules and official clarifications, end of the game
  basis: rulebook

- id: faq-unfinished-monastery
  category: end
  tags: [monasteries, game end]
  question: What does an unfinished monastery score?
  answer: At the end of the game it scores 1 for its own tile, plus 1 for each tile in the 8 spaces round it.
  see: [final-unfinished]
  keywords: [incomplete cloister, not surrounded]
  source: Base rules and official clarifications, end of the game
  basis: rulebook

- id: faq-last-tile
  category: end
  tags: [game end, turn order]
  question: When does the game end? Does everyone get the same number of turns?
  answer: >-
    It ends as soon as the player who lays the last tile has finished that turn. Nobody gets another, so turns may
    be unequal.
  see: [game-end]
  keywords: [tiles run out, final round]
  source: Base rules and official clarifications, end of the game
  basis: rulebook

- id: faq-last-unplayable
  category: end
  tags: [game end, turn order]
  question: What if the last tile cannot be placed?
  answer: >-
    Remove it from the game, like any tile that fits nowhere. With none left to draw, go on to final scoring.
  see: [tile-unplayable, game-end]
  keywords: [final tile does not fit]
  source: Base rules and official clarifications, end of the game
  basis: derived

- id: faq-tie
  category: end
  tags: [game end, scoring]
  question: Who wins if the final scores are tied?
  answer: >-
    Nothing breaks a tie. You are joint winners under Rio Grande's rules, while early Z-Man rules propose another
    game.
  see: [winner]
  keywords: [tiebreaker, draw, same points]
  source: Base rules and official clarifications, end of the game
  basis: rulebook
