- table: { players: 3 }
  questions:
    can i grab 2 of one and 1 of another: [faq-pair-plus, take-two]
    does gold count in the 10: [faq-limit-gold, token-limit, mistake-limit]
    no gold left can i still reserve: [faq-reserve-no-gold]
    do chips count for the nobles: [faq-noble-tokens]
    do i lose my cards when i pay with them: [faq-spend-cards]
    tied on points: [faq-tie]
    can i reserve off the top of the deck: [faq-reserve-deck]
    only 2 colours left in the bank: [short-supply, faq-short-supply]
    can i swap chips with another player: [faq-trade]
