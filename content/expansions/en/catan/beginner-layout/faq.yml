- removes: [faq-starting-road, faq-red-numbers]

- id: faq-beginner-first
  replaces: faq-first-player
  when: { without: [fifth-edition] }
  answer: Whoever rolls highest. The rulebook says nothing about ties; most tables roll again.
  see: [first-player]
  source: 2025 rulebook, fixed set-up
  basis: rulebook

- id: faq-beginner-first-fifth
  replaces: faq-first-player
  when: { with: [fifth-edition], without: [five-six-players] }
  answer: The oldest player, in the 5th edition's set-up for beginners.
  see: [first-player]
  source: 5th edition rulebook, set-up for beginners
  basis: rulebook

- id: faq-beginner-choose
  replaces: faq-placement-order
  when: { without: [five-six-players] }
  question: Do we choose our starting spots on the beginner layout?
  answer: No. Every settlement and road goes where the rulebook's picture shows it, so there is no order of placing.
  see: [starting-placement]
  source: 2025 rulebook, fixed set-up
  basis: rulebook

- id: faq-beginner-cards
  replaces: faq-starting-cards
  answer: "No, only from the one marked as your second in the picture: 1 card for each producing hex that it touches."
  see: [starting-hand]
  keywords: [opening hand]
  source: 2025 rulebook, fixed set-up
  basis: rulebook

- id: faq-beginner-letters
  replaces: faq-disc-letters
  when: { without: [five-six-players] }
  answer: They give the order of the discs in the variable set-up. Ignore them for the beginner layout.
  see: [number-discs]
  source: 2025 rulebook, fixed set-up
  basis: rulebook

- id: faq-beginner-colour
  when: { without: [fifth-edition, five-six-players] }
  category: setup
  tags: [set-up, building]
  question: Which colour is left out with three players?
  answer: White, in the 2025 beginner layout. In the variable set-up you may use any colours.
  see: [starting-placement]
  source: 2025 rulebook, fixed set-up
  basis: rulebook

- id: faq-beginner-colour-fifth
  when: { with: [fifth-edition], without: [five-six-players] }
  category: setup
  tags: [set-up, building]
  question: Which colour is left out with three players?
  answer: Red, in the 5th edition's beginner layout. In the variable set-up you may use any colours.
  see: [starting-placement]
  source: 5th edition rulebook, set-up for beginners
  basis: rulebook

- id: faq-beginner-five-first
  replaces: faq-first-player
  when: { with: [fifth-edition, five-six-players] }
  answer: With five or six, whoever rolls highest.
  see: [first-player]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-beginner-five-choose
  replaces: faq-five-placement-order
  question: Do we choose our starting spots on the beginner layout?
  answer: >-
    No. Every settlement and road goes where the 5–6 rulebook's picture shows it, so there is no order of placing.
  see: [starting-placement]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-beginner-five-letters
  replaces: faq-five-disc-letters
  answer: They give the order of the discs in the variable set-up. Ignore them for the beginner layout.
  see: [number-discs]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook

- id: faq-beginner-five-idle
  when: { with: [five-six-players] }
  category: setup
  tags: [set-up, building]
  question: What happens to the sixth colour when five play the beginner layout?
  answer: Its settlements stay on the board and do nothing. Its roads come off.
  see: [island-layout]
  keywords: [unused colour, spare]
  source: 5–6 player rulebook (2022 revision)
  basis: rulebook
