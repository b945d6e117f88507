- table: {}
  questions:
    we both have a knight in the same city who scores: [faq-tied-feature, majority, mistake-sharing, aid-majority]
    what are the little shields worth: [faq-coat-of-arms, city-score]
    how do farms score: [field-score, win-fields, aid-field]
    tile doesnt fit anywhere: [faq-no-fit, tile-unplayable, aid-no-fit]
    can i place a meeple on a tile from an earlier turn: [faq-older-tile, mistake-old-tile]
    do i have to place a meeple: [faq-must-place, turn-meeple, turn-order]
    two tile city 2 or 4 points: [faq-small-city, city-small]
    can tiles touch only at the corner: [faq-corner, tile-placement]
    do diagonals count for the church: [faq-monastery-diagonals, monastery-score]
    who starts: [faq-first-player, first-player, setup-first-player]
    same score at the end who wins: [faq-tie, winner, win-most]
    do 2 meeples in one city double the points: [faq-double-points, majority]
    do unfinished cities count for farmers: [faq-farmer-unfinished, field-cities]
    can i use a meeple i just got back: [faq-reuse, meeple-instant]
    can we hold a hand of 3 tiles: [faq-hand, mistake-hand, tile-draw]
    road goes in a loop: [faq-loop, road-finished]
    we ran out of table: [faq-table-edge, table-edge]
    can i refuse to play the tile i drew: [faq-pass, tile-unplayable]
    how much is a road worth: [road-score, turn-score, aid-road]
    can i add a second follower to my own city: [faq-own-feature, meeple-occupied]
    do i lie the farmer down: [meeple-placement, mistake-farmers, term-farmer]
    nobody is in the city that just got finished: [faq-empty-feature, score-timing]
    do we split points when tied on a farm: [faq-tied-feature, field-score, majority, mistake-sharing]
    how many tiles are in the box: [box-tiles, box-river]
    can i put a farmer on a cloister tile: [faq-monastery-field]
    what order do we do final scoring: [game-end]
    can i move a meeple after placing it: [faq-take-back, meeple-return]

- table: { with: [river] }
  questions:
    can i put a meeple on the water: [faq-river-meeple, river-meeples, aid-river-water]
    when do we place the lake: [faq-river-order, term-river-lake, river-start, setup-river-stack, aid-river-order]
    is the river worth points: [river-meeples, faq-river-meeple, river-pitch]

- table: { with: [abbot] }
  questions:
    can a normal meeple go in a garden: [faq-abbot-garden-meeple, abbot-garden, term-abbot-garden]
    can i place a meeple and remove the abbot in the same turn: [faq-abbot-same-turn, abbot-recall, faq-abbot-recall, turn-abbot]

- table: { with: [inns-and-cathedrals] }
  questions:
    does the big meeple score double: [faq-inns-large-points, inns-large-meeple, aid-inns-large]
    two cathedrals in one city: [faq-inns-two-cathedrals, inns-city-score]
    can we play with six: [faq-six-players, inns-setup, setup-inns-sixth]
    how many points for a cathedral city: [inns-city-score, term-inns-cathedral, turn-inns-score, aid-inns-city, faq-inns-two-cathedrals]
    can the large meeple be a farmer: [faq-inns-large-where]
