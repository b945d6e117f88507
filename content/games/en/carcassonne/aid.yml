- id: aid-tile
  title: Your turn
  text: >-
    **Place a tile.** Every touching side must match.

- id: aid-meeple
  title: Your turn
  text: >-
    **Place one meeple** (optional), on that tile, on a free feature.

- id: aid-score
  title: Your turn
  text: >-
    **Score** what it finished. Those meeples go home.

- id: aid-road
  title: When finished
  text: >-
    ![](/images/games/carcassonne/icons/road.svg) Road: 1 per tile.

- id: aid-city
  title: When finished
  text: >-
    ![](/images/games/carcassonne/icons/city.svg) City: 2 per tile, 2 per coat of arms.

- id: aid-monastery
  title: When finished
  text: >-
    ![](/images/games/carcassonne/icons/monastery.svg) Monastery (8 tiles round it): 9.

- id: aid-end-road
  title: After the last tile
  text: >-
    Unfinished road: 1 per tile.

- id: aid-end-city
  title: After the last tile
  text: >-
    Unfinished city: 1 per tile, 1 per coat of arms.

- id: aid-end-monastery
  title: After the last tile
  text: >-
    Unfinished monastery: 1, plus 1 per tile round it.

- id: aid-field
  title: After the last tile
  text: >-
    ![](/images/games/carcassonne/icons/field.svg) Field: {{fieldPoints}} per finished city it borders.

- id: aid-majority
  title: Often missed
  text: Most meeples takes all. Tied players each score in full.

- id: aid-join
  title: Often missed
  text: A tile may join two claimed features.

- id: aid-farmers
  title: Often missed
  text: Farmers never come home.

- id: aid-no-fit
  title: Often missed
  text: Tile fits nowhere? Box it and draw again.
