- table: { players: 3 }
  questions:
    can i put my guy on a road someones already on: [faq-rival-feature]
    tile doesnt fit anywhere: [faq-no-fit, tile-unplayable]
    how much is the church worth: [monastery-score]
    do farmers come back: [faq-farmer-back]
    city not finished at the end do i get anything: [faq-unfinished-city]
    tiny 2 tile city 2 or 4: [faq-small-city, city-small]
    can i put a meeple on a tile from earlier: [faq-older-tile, meeple-placement]
- table: { with: [river], players: 3 }
  questions:
    can the river do a u turn: [faq-river-u-turn, river-placement]
- table: { with: [inns-and-cathedrals], players: 3 }
  questions:
    does the fat meeple get double points: [faq-inns-large-points, inns-large-meeple]
