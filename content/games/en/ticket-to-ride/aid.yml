- id: aid-draw
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/ticket-to-ride/icons/card.svg) **Draw 2 train cards**, face up or blind.

- id: aid-claim
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/ticket-to-ride/icons/train.svg) **Claim 1 route** with your trains: one card of its colour
    per space. Grey takes any one colour.

- id: aid-tickets
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/ticket-to-ride/icons/ticket.svg) **Draw {{ticketsDrawn}} tickets**, keep 1 or more.

- id: aid-points
  title: Route points
  text: |-
    | Spaces | Points | Spaces | Points |
    | --- | --- | --- | --- |
    | 1 | **1** | 4 | **7** |
    | 2 | **2** | 5 | **10** |
    | 3 | **4** | 6 | **15** |

- id: aid-locomotive
  title: Often missed
  text: >-
    ![](/images/games/ticket-to-ride/icons/locomotive.svg) Locomotives are wild. A face-up one is your whole draw.

- id: aid-reset
  title: Often missed
  text: >-
    3 or more locomotives face up: replace all 5 cards.

- id: aid-double-small
  when: { players: [2, 3] }
  title: Often missed
  text: >-
    Double routes: claiming one track closes the other.

- id: aid-double-large
  when: { players: [4, 5] }
  title: Often missed
  text: >-
    Double routes: both tracks open, to different players.

- id: aid-end
  title: The end
  text: >-
    Someone has 2 trains or fewer: everyone, that player too, has one more turn.

- id: aid-ticket-score
  title: The end
  text: Add completed tickets. Subtract failed ones.

- id: aid-longest
  title: The end
  text: >-
    Longest path: 10, in full for all tied.

- id: aid-tie
  title: The end
  text: >-
    Tie for the win: most completed tickets.
