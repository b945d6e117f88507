- id: faq-factories
  category: setup
  tags: [set-up, factories]
  question: How many factories do we use?
  answer: >-
    {{factories.2}} with 2 players, {{factories.3}} with 3, and {{factories.4}} with 4. Each gets 4 tiles.
  see: [factory-count]
  keywords: [discs, circles, coasters, displays]
  source: 2018 rulebook, set-up
  basis: rulebook

- id: faq-remove-tiles
  category: setup
  tags: [set-up, bag]
  question: Do we remove any tiles with fewer players?
  answer: No. All 100 tiles, 20 of each colour, go in the bag. Only the number of factories changes.
  see: [factory-count]
  keywords: [two player game]
  source: 2018 rulebook, set-up
  basis: rulebook

- id: faq-first-player
  category: setup
  tags: [set-up, marker]
  question: Who goes first?
  answer: >-
    In the first round, whoever was in Portugal most recently. After that, whoever took the starting player marker
    from the centre.
  see: [first-player, next-round]
  keywords: [starts next round]
  source: 2018 rulebook, set-up
  basis: rulebook

- id: faq-board-sides
  category: setup
  tags: [set-up, wall]
  question: What is the grey side of the board for? Can we mix sides?
  answer: >-
    It is for the grey-wall variant, in which you choose where each tile goes in its row. You can't mix: everyone
    plays on the same side.
  see: [boards]
  keywords: [gray, blank, back]
  source: 2018 rulebook, set-up
  basis: rulebook

- id: faq-take-some
  category: turn
  tags: [drafting, factories]
  question: Do I have to take all the tiles of a colour?
  answer: Yes, all of that colour from the one factory you chose, or from the centre, even if some won't fit.
  see: [pick-factory, pick-centre]
  keywords: [only some, leave one, fewer, take just 1 or 2, leave some behind]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-two-sources
  category: turn
  tags: [drafting, factories]
  question: Can I take from two factories, or two colours, in one turn?
  answer: >-
    No. A turn is one pick: one colour, from one factory or from the centre.
  see: [drafting]
  keywords: [more than one, different colours, both]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-leftovers
  category: turn
  tags: [drafting, centre]
  question: What happens to the other tiles on the factory?
  answer: They move to the centre, where anyone can take them on a later turn.
  see: [pick-factory]
  keywords: [remaining, rest, middle]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-centre-when
  category: turn
  tags: [drafting, centre]
  question: Can I take from the centre while the factories still have tiles?
  answer: Yes. On any turn you may pick from the centre, so long as there are tiles in it.
  see: [drafting]
  keywords: [middle]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-split
  category: turn
  tags: [pattern lines, drafting]
  question: Can I split my tiles between two pattern lines?
  answer: No. One pick goes into one line, and whatever doesn't fit drops to your floor line.
  see: [pattern-lines]
  keywords: [divide, spread, multiple rows]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-mix-line
  category: turn
  tags: [pattern lines, drafting]
  question: Can I mix colours in a pattern line?
  answer: No. Once a line has a tile, it takes only that colour until it is filled and cleared.
  see: [pattern-lines]
  keywords: [different colors in a row]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-same-colour
  category: turn
  tags: [pattern lines, drafting]
  question: Can I have the same colour in two pattern lines?
  answer: Yes, from separate picks. You may start a second line in a colour even while the first is unfinished.
  see: [pattern-lines]
  keywords: [start another row, multiple rows]
  source: 2018 rulebook, drafting
  basis: derived

- id: faq-colour-on-wall
  category: turn
  tags: [pattern lines, wall]
  question: Can I fill a line with a colour that is already on that wall row?
  answer: No. That line is closed to that colour for the rest of the game. Use another line, or the floor.
  see: [line-closed]
  keywords: [again, duplicate, repeat]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-floor-choice
  category: turn
  tags: [floor, drafting]
  question: Can I put tiles on the floor on purpose?
  answer: Yes. You may drop tiles to your floor line by choice, even the whole pick, and pay the usual penalty.
  see: [floor-line]
  keywords: [voluntarily, dump, discard, even if they fit]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-no-room
  category: turn
  tags: [floor, pattern lines]
  question: What if the tiles I take don't fit?
  answer: They go to your floor line, filling it from the left, and cost points at the end of the round.
  see: [floor-line]
  keywords: [too many, excess, overflow, extra, nowhere to put]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-pass
  category: turn
  tags: [drafting, floor]
  question: Can I pass?
  answer: No. While tiles remain you must take some, even if they all land on your floor.
  see: [must-pick]
  keywords: [skip turn, refuse, forced]
  source: 2018 rulebook, drafting
  basis: derived

- id: faq-move-tiles
  category: turn
  tags: [pattern lines, drafting]
  question: Can I move or throw away tiles that are already in a pattern line?
  answer: No. They stay there until the line is full and is tiled.
  see: [lines-stay]
  keywords: [rearrange, change colour, empty a row]
  source: 2018 rulebook, wall-tiling
  basis: derived

- id: faq-unequal-turns
  category: turn
  tags: [drafting, factories]
  question: Does everyone get the same number of turns in a round?
  answer: Not always. The round stops when the factories and the centre are bare, whoever picked last.
  see: [drafting]
  keywords: [when does a round end]
  source: 2018 rulebook, drafting
  basis: derived

- id: faq-wall-when
  category: turn
  tags: [wall, pattern lines]
  question: Do I move a tile to the wall as soon as its line is full?
  answer: No. Full lines wait until all the tiles on the table have been taken. Then everyone tiles at once.
  see: [wall-tiling]
  keywords: [immediately, straight away]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-line-rest
  category: turn
  tags: [pattern lines, bag]
  question: What happens to the other tiles of a completed line?
  answer: They go in the box lid, and cost nothing. They return to the bag only when it is empty.
  see: [wall-tiling]
  keywords: [discard, leftover, back in the bag]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-unfinished
  category: turn
  tags: [pattern lines, wall]
  question: Do unfinished pattern lines stay for the next round?
  answer: Yes. They keep their tiles, and cost you nothing.
  see: [lines-stay]
  keywords: [incomplete rows, clear, carry over]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-wall-stays
  category: turn
  tags: [wall, floor]
  question: What is cleared between rounds?
  answer: >-
    Full pattern lines, once they have sent a tile to the wall, and your floor line. Those tiles go in the lid. Wall
    tiles and unfinished lines stay where they are.
  see: [wall-tiling, floor-penalty, lines-stay]
  keywords: [reset, clean up, wipe the board, floor tiles stay]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-marker-cost
  category: special
  tags: [marker, floor]
  question: Does the starting player marker cost points?
  answer: Yes. It takes the leftmost empty space of your floor line, and is charged like a tile in that space.
  see: [floor-penalty]
  keywords: [first player token penalty, 1 tile, minus one]
  source: 2018 rulebook; the values are from a summary of the board (secondary source)
  basis: rulebook

- id: faq-marker-who
  category: special
  tags: [marker, centre]
  question: Who has to take the starting player marker?
  answer: >-
    The first player to take tiles from the centre in each round. It isn't optional, and later picks from the
    centre carry no such cost.
  see: [pick-centre]
  keywords: [first player token, middle]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-marker-alone
  category: special
  tags: [marker, centre]
  question: Can I take just the starting player marker?
  answer: No. It comes only with a colour from the centre.
  see: [pick-centre]
  keywords: [only the first player token, by itself]
  source: 2018 rulebook, drafting
  basis: derived

- id: faq-floor-full
  category: special
  tags: [floor, bag]
  question: What if my floor line is full?
  answer: Further tiles go to the box lid and cost nothing more. A full floor costs 14 points.
  see: [floor-line]
  keywords: [more than 7, maximum penalty]
  source: 2018 rulebook, drafting
  basis: rulebook

- id: faq-marker-full-floor
  category: special
  tags: [marker, floor]
  question: What if I take the marker when my floor line is already full?
  answer: >-
    The rulebook doesn't say. The usual practice, which is unconfirmed, is that you still start the next round and
    pay nothing more.
  see: [pick-centre]
  source: Usual practice; the rulebook is silent
  basis: unconfirmed

- id: faq-marker-untaken
  category: special
  tags: [marker, centre]
  question: Who starts if nobody took from the centre all round?
  answer: >-
    The rulebook doesn't say. The usual practice, which is unconfirmed, is that the same player starts again. It
    can happen only if every factory held a single colour.
  see: [next-round]
  source: Usual practice; the rulebook is silent
  basis: unconfirmed

- id: faq-bag-empty
  category: special
  tags: [bag, factories]
  question: What do we do when the bag is empty?
  answer: Pour in the tiles from the box lid and carry on filling the factories.
  see: [bag-empty]
  keywords: [run out of tiles, refill]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-not-enough
  category: special
  tags: [bag, factories]
  question: What if there aren't enough tiles to fill every factory?
  answer: If the bag and the lid are both empty, play the round as it is, with some factories short or empty.
  see: [bag-empty]
  keywords: [lid empty too]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-count-twice
  category: scoring
  tags: [scoring, wall]
  question: Does a tile count twice if it joins a row and a column?
  answer: >-
    Yes. Score the run across and the run down, and count the new tile in each. One tile beside it and one above
    makes 4 points.
  images:
    - alt: A new tile has one tile beside it and one above it, and scores 4.
      label: 2 across + 2 down = 4
      board:
        grid: square
        rows:
          - empty, empty, empty, black, empty
          - empty, empty, yellow, red lit, empty
        labels:
          - { text: "+4", at: b5 }
  see: [tile-score]
  keywords: [both directions, horizontal and vertical, double]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-one-direction
  category: scoring
  tags: [scoring, wall]
  question: Do I add a point for the direction with no neighbour?
  answer: No. A run of 3 across with nothing above or below scores 3, not 4.
  see: [tile-score]
  keywords: [extra point for the tile itself]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-lone-tile
  category: scoring
  tags: [scoring, wall]
  question: What does a tile with no neighbours score?
  answer: 1 point, whichever row it is in.
  see: [tile-score]
  keywords: [alone, isolated, single]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-diagonal
  category: scoring
  tags: [scoring, wall]
  question: Do diagonal tiles count when scoring?
  answer: No. Only unbroken runs straight across and straight up and down count.
  see: [tile-score]
  keywords: [corner]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-run-colour
  category: scoring
  tags: [scoring, wall]
  question: Do neighbouring tiles have to be a particular colour to score?
  answer: No. Every tile in the unbroken run counts, whatever its colour and whichever round it was placed in.
  see: [tile-score]
  keywords: [matching, same color, old tiles, earlier rounds]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-gap
  category: scoring
  tags: [scoring, wall]
  question: Do tiles in the same row count if there is a gap?
  answer: No. A gap ends the run, so tiles beyond it don't count.
  images:
    - alt: A new tile makes a run of three across. A fourth tile in the row lies beyond a gap. It scores 3.
      label: "The gap ends the run: 3"
      board:
        grid: square
        rows:
          - empty, empty, empty, empty, empty
          - white, blue lit, yellow, empty, black
          - empty, empty, empty, empty, empty
        labels:
          - { text: "+3", at: c2 }
  see: [tile-score]
  keywords: [not touching, connected, empty space]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-score-order
  category: scoring
  tags: [scoring, wall]
  question: Do tiles placed in the same round count for each other?
  answer: >-
    Only downwards. You place and score from the top, so a lower tile counts one just placed above it, but not the
    other way round.
  see: [wall-tiling]
  keywords: [order, top to bottom]
  source: 2018 rulebook, wall-tiling
  basis: rulebook

- id: faq-negative
  category: scoring
  tags: [scoring, floor]
  question: Can my score go below zero?
  answer: No. It stops at 0.
  see: [score-floor]
  keywords: [negative, more penalties than points]
  source: 2018 rulebook, scoring
  basis: rulebook

- id: faq-floor-cost
  category: scoring
  tags: [floor, scoring]
  question: How many points do I lose for tiles on my floor?
  answer: >-
    The seven spaces cost 1, 1, 2, 2, 2, 3 and 3, and you add up the filled ones. Three tiles cost 4, five cost 8
    and a full floor costs 14.
  see: [floor-penalty]
  keywords: [penalty total, minus points, dropped, broken, cumulative]
  source: 2018 rulebook; the values are from a summary of the board (secondary source)
  basis: rulebook

- id: faq-floor-when
  category: scoring
  tags: [floor, scoring]
  question: Are floor penalties taken before or after scoring the wall?
  answer: After. Score all your new wall tiles, then subtract the floor and clear it into the lid.
  see: [floor-penalty]
  keywords: [order, subtract first]
  source: 2018 rulebook; the values are from a summary of the board (secondary source)
  basis: rulebook

- id: faq-bonus-when
  category: scoring
  tags: [scoring, game end]
  question: When do I get the bonus for a row, a column or a colour?
  answer: >-
    Only at the end of the game: 2 for each full row, 7 for each full column, and 10 for each colour with all 5
    tiles on your wall.
  see: [end-bonuses]
  keywords: [five of a kind, vertical, set]
  source: 2018 rulebook, end of the game
  basis: rulebook

- id: faq-column-end
  category: end
  tags: [game end, wall]
  question: Does a full column or colour end the game?
  answer: No. Only a full horizontal row does.
  see: [game-end]
  keywords: [vertical]
  source: 2018 rulebook, end of the game
  basis: rulebook

- id: faq-finish-round
  category: end
  tags: [game end, scoring]
  question: Do we finish the round when someone completes a row?
  answer: >-
    Yes. Everyone finishes that wall-tiling, floor penalties included. Then add the bonuses; there is no further
    round.
  see: [game-end]
  keywords: [last round, stop immediately]
  source: 2018 rulebook, end of the game
  basis: rulebook

- id: faq-rounds
  category: end
  tags: [game end, wall]
  question: How many rounds does a game last?
  answer: >-
    At least 5, since a wall row gains at most one tile a round. There is no fixed number: you play until someone
    completes a row.
  see: [game-end]
  source: 2018 rulebook, end of the game
  basis: derived

- id: faq-end-leftovers
  category: end
  tags: [game end, pattern lines]
  question: Do tiles left in my pattern lines count at the end?
  answer: No. They neither score nor cost anything.
  see: [lines-stay]
  keywords: [penalty for incomplete]
  source: 2018 rulebook, wall-tiling
  basis: derived

- id: faq-tie
  category: end
  tags: [game end, scoring]
  question: Who wins a tie?
  answer: The tied player with more full horizontal rows. If that is level too, they share the win.
  see: [winner]
  keywords: [tiebreaker, draw, same score]
  source: 2018 rulebook, end of the game
  basis: rulebook
