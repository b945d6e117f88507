- table: { players: 3 }
  questions:
    can i split tiles over two rows: [faq-split]
    do half done rows get wiped: [faq-wall-stays]
    can i go below zero: [faq-negative, score-floor]
    how many coasters for 3 ppl: [faq-factories, factory-count, setup-factories]
    tile touches both ways how do i count it: [tile-score, faq-count-twice]
    already have blue on the wall in that row: [line-closed, faq-colour-on-wall]
    what do u get for all 5 of a colour: [faq-bonus-when, end-bonuses, win-bonuses]
    same score who wins: [faq-tie, winner, win-most]
    who starts next round: [next-round]
