- id: aid-take
  title: Your turn
  text: Take **all of one colour** from one factory (the rest go to the centre) or from the centre.

- id: aid-marker
  title: Your turn
  text: >-
    ![](/images/games/azul/icons/marker.svg) First from the centre: the marker goes on your floor; you start next
    round.

- id: aid-line
  title: Your turn
  text: Fill **one** line, with a colour not yet in that wall row. Extras drop to the floor.

- id: aid-wall
  title: When the table is bare
  text: >-
    ![](/images/games/azul/icons/tile.svg) From the top, each full line sends 1 tile to its colour's space; the
    rest go in the lid.

- id: aid-score
  title: When the table is bare
  text: >-
    Score each: run across plus run down. No neighbour that way, no points that way. Alone: 1.

- id: aid-floor
  title: When the table is bare
  text: Floor spaces cost 1, 1, 2, 2, 2, 3, 3. Scores stop at 0.

- id: aid-refill
  title: When the table is bare
  text: Unfinished lines stay. Refill {{factories}} factories with 4 tiles each.

- id: aid-end
  title: The end
  text: After the round in which someone completes a wall **row**.

- id: aid-bonuses
  title: The end
  text: Each row **2**, column **7**, full colour **10**.

- id: aid-tie
  title: The end
  text: >-
    Tie: more full rows.
