- id: aid-actions
  title: Your turn
  text: >-
    **Up to 4 actions**, then **draw 2** (hand limit 7), then **infect**.

- id: aid-drive
  title: Actions
  text: >-
    **Drive:** along a line. **Shuttle:** station to station.

- id: aid-direct
  title: Actions
  text: >-
    **Direct flight:** discard the destination's card.

- id: aid-charter
  title: Actions
  text: >-
    **Charter flight:** discard your city's card, go anywhere.

- id: aid-build
  title: Actions
  text: >-
    ![](/images/games/pandemic/icons/station.svg) **Build a station:** discard your city's card.

- id: aid-treat
  title: Actions
  text: >-
    ![](/images/games/pandemic/icons/cube.svg) **Treat:** remove 1 cube; all of that colour if cured.

- id: aid-share
  title: Actions
  text: >-
    ![](/images/games/pandemic/icons/card.svg) **Share:** give or take the card of the city you are both in.

- id: aid-cure
  title: Actions
  text: >-
    ![](/images/games/pandemic/icons/cure.svg) **Cure:** 5 city cards of one colour, at any station.

- id: aid-increase
  title: Epidemic
  text: >-
    **Increase** the infection rate.

- id: aid-infect
  title: Epidemic
  text: >-
    **Infect** the bottom card's city: 3 cubes.

- id: aid-intensify
  title: Epidemic
  text: >-
    **Intensify:** shuffle the infection discards, put them on top. Still infect afterwards.

- id: aid-outbreak
  title: Often missed
  text: >-
    A fourth cube of one colour is an **outbreak**: advance the marker, add 1 to each linked city.

- id: aid-cured
  title: Often missed
  text: Cured diseases spread until eradicated.

- id: aid-events
  title: Often missed
  text: Events are free, on anyone's turn.

- id: aid-win
  title: The end
  text: >-
    **Win:** 4 cures.

- id: aid-lose
  title: The end
  text: >-
    **Lose:** 8th outbreak, a cube short, or unable to draw 2.
