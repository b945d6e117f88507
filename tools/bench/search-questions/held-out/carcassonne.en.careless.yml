- table: { players: 3 }
  questions:
    we both have a dude in the same castle: [faq-tied-feature]
    out of meeples can i take one back: [meeple-return, faq-take-back]
    whats the little blue shield do: [faq-coat-of-arms]
    how do the lying down guys score: [field-score, win-fields]
    can i place a guy and score him right away: [faq-instant, meeple-instant]
    i closed her city who gets the points: [faq-closer]
    does a crossroads end the road: [faq-junction, road-finished]
- table: { with: [abbot], players: 3 }
  questions:
    how do i get my abbot back: [faq-abbot-recall, abbot-recall]
- table: { with: [inns-and-cathedrals], players: 3 }
  questions:
    road with a pub never got finished: [faq-inns-unfinished-road]
