- table: { players: 3 }
  questions:
    took a rainbow can i take another card: [faq-locomotive-first, draw-locomotive]
    3 wilds showing: [faq-three-locomotives, three-locomotives]
    can we use both lanes with 3 ppl: [faq-double-route, double-route-small, mistake-double-small]
    can i lay half a route now and finish later: [faq-part-route, mistake-part-route]
    can i throw away a destination i cant do: [faq-drop-ticket, ticket-kept]
    how many points for 6 long: [faq-route-when, route-points]
    tie for longest: [faq-longest-tie, longest-path]
    is blocking on purpose allowed: [route-permanent, faq-block]
    how many new tickets do i have to keep: [faq-draw-tickets, draw-tickets]
