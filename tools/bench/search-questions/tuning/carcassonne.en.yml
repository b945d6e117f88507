- table: {}
  questions:
    can i put my guy on a road someone else is already on: [faq-rival-feature, meeple-occupied, turn-meeple, mistake-sharing]
    how many points is a finished castle: [city-score, turn-score, aid-city]
    when is a cloister done: [monastery-score, faq-monastery-diagonals, term-monastery, turn-score, aid-monastery]
    do i get my farmer back: [faq-farmer-back, farmer-stays, mistake-farmers, aid-farmers, term-farmer]
    im out of meeples what do i do: [faq-no-meeples, meeple-return]
    can i take a meeple back from a city that will never finish: [faq-take-back, meeple-return]
    incomplete city at the end of the game: [faq-unfinished-city, final-unfinished, win-unfinished, aid-end-city]
    can i finish a road and put a meeple on it in the same turn: [faq-instant, meeple-instant]
    does a crossroads end the road: [faq-junction, road-finished, term-junction]
    how many followers does each person get: [faq-meeple-count, meeple-supply, setup-meeples]
    when does the game end: [faq-last-tile, game-end, win-end]
    i finished my opponents city who gets the points: [faq-closer, score-timing]
    can one city count for two farms: [faq-city-two-fields, field-score]
    what splits fields: [faq-field-divide, field-borders]
    went past 50 on the score track: [faq-past-fifty, score-track]
    "monastary next to another monastary ok?": [faq-monasteries-adjacent, monastery-score]
    how do i steal someones city: [faq-join, tip-join, majority, mistake-sharing]
    do all sides have to match: [faq-all-sides, tile-placement, turn-tile, aid-tile]
    two roads got joined and i have more men on it: [majority, faq-join, mistake-sharing]
    monk not surrounded when the tiles run out: [faq-unfinished-monastery, final-unfinished, win-unfinished, aid-end-monastery]
    can i place two meeples in a turn: [faq-two-meeples]
    does a field have to be closed to score: [faq-field-open, field-borders]
    "same tile has two bits of my road count it twice?": [faq-tile-twice, tile-counts-once]
    can i look at my next tile early: [faq-hand, mistake-hand]
    which tile do we begin with: [faq-start-tile, start-tile, setup-start-tile, term-start-tile]
    when do meeples come back: [meeple-return, score-timing, faq-take-back, turn-score]
    pennant in an unfinished city: [faq-coat-of-arms, faq-unfinished-city, final-unfinished, win-unfinished, aid-end-city]

- table: { with: [river] }
  questions:
    can the river do a u turn: [faq-river-u-turn, river-placement, turn-river-first]
    does the field go around the spring: [faq-river-field-divide, river-fields, field-borders, aid-river-water]
    do we still use the start tile: [faq-river-old-start, faq-river-start-tile, river-start, setup-river-source]

- table: { with: [abbot] }
  questions:
    how do i take the abbot back: [abbot-recall, faq-abbot-recall, turn-abbot, aid-abbot-recall, faq-abbot-take-back]
    can the abbot go on a road: [faq-abbot-where, abbot-placement]
    what do the flower gardens score: [faq-abbot-garden-score, abbot-garden]

- table: { with: [inns-and-cathedrals] }
  questions:
    unfinished road with an inn: [faq-inns-unfinished-road, inns-final, win-inns-unfinished, aid-inns-end-road, term-inns-inn]
    can i put a cathedral in somebody elses city: [faq-inns-rival, tip-inns-spoil]
    big guy vs two small ones: [faq-inns-large-tie, inns-large-meeple]
    can i put a monk on the cathedral: [faq-inns-monk]
