- table: { players: 3 }
  questions:
    can i take 2 reds if theres 3 left: [faq-pair, take-two]
    how many chips can i have: [token-limit]
    how do i get the yellow ones: [faq-take-gold]
    can i ditch a card i reserved: [faq-reserve-discard, reserve-limit]
    qualify for 2 nobles at once: [faq-two-nobles, noble-one]
    she got 15 is it over: [faq-fifteen, game-end]
    how many gems out for 2 ppl: [faq-token-count]
    my cards cover the whole price is it free: [faq-free-card, bonuses]
    minus points for reserved cards i didnt buy?: [faq-reserved-end]
