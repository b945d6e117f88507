- table: { players: 3 }
  questions:
    can i take just 2 of the 3 reds: [turn-factory, faq-take-some]
    too many tiles for the row where do extras go: [faq-no-room, floor-line]
    does the 1 tile cost me a point: [faq-marker-cost]
    bag is empty: [faq-bag-empty, bag-empty]
    do diagonals score: [faq-diagonal, tile-score]
    i dont want any of these can i skip: [must-pick, faq-pass]
    when does it finish: [game-end]
    minus row is full and i have more: [faq-floor-full, floor-line]
    can i have yellow in two rows at once: [faq-same-colour]
