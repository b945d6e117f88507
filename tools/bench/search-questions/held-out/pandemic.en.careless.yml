- table: { players: 4 }
  questions:
    city already has 3 cubes and gets another: [faq-fourth-cube, turn-infect]
    how many cards for a cure: [faq-cure-cards, discover-cure]
    we cured it do cubes still go on: [faq-epidemic-cured, faq-cured-spreads]
    2 epidemics in one draw: [faq-two-epidemics]
    does an event use up an action: [faq-event-action, event-timing]
    draw pile ran out do we shuffle: [faq-deck-out, draw-cards]
    can outbreaks bounce back and forth forever: [faq-outbreak-twice]
    can we show each other our hands: [faq-open-hands]
    all the white houses are used can i build another: [build-station, faq-no-stations]
