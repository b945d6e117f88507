- table: { players: 4 }
  questions:
    can i give u a card if were in the same city: [faq-share-anywhere]
    no red cubes left do we lose: [faq-cubes-out, defeat]
    do i have to be in a blue city to cure blue: [faq-cure-where, discover-cure]
    drew the green epidemic card what now: [turn-epidemic, epidemic]
    i have 8 cards when do i bin one: [faq-hand-limit, hand-limit]
    can i play airlift on someone elses go: [faq-event-action, event-timing]
    does the orange guy clear cubes for free: [role-medic, faq-medic-free]
    do we need to wipe all cubes to win: [faq-eradicate-to-win, victory]
    how do i fly somewhere: [faq-flights, move-charter, move-direct]
