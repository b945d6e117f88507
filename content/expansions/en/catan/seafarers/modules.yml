- id: sea-module-ships
  title: Ships
  text: >-
    Ships are the roads of the sea. They lead you to new places to settle, and cost wool where a road costs brick.
    They may also run along a coast, where they compete with roads for the same edges.
  images:
    - src: /images/games/catan/pieces/ship.svg
      alt: A ship
  check:
    question: Where can a ship never go?
    options:
      - Between two land hexes
      - Between land and sea
      - Between two sea hexes
      - Along the inside of the frame
    answer: 0
    explanation: A ship needs water on at least one side of its edge. The frame counts as sea.
  see: [sea-ship-build]

- id: sea-module-moving
  title: Moving ships
  text: >-
    Unlike a road, a ship is not always there for good. While a line is still open, the ship at its tip can be picked
    up and used elsewhere, so you can change course if a rival gets there first.
  check:
    question: The tip of your line of ships touches only your own road. Is that end open?
    options:
      - No, any piece of yours closes it
      - Only if the road was built later
      - Yes, a road does not close it
      - Only if the ship lies on the coast
    answer: 2
    explanation: Only your own ship or building closes an end.
  see: [sea-open-end]

- id: sea-module-gold
  title: Gold fields
  text: >-
    A gold field is a land hex that pays whichever resource you ask for. Gold is not a sixth resource: you take
    ordinary cards, and choose afresh each time.
  images:
    - src: /images/games/catan/pieces/gold-field.svg
      alt: A gold field
  check:
    question: When do you choose what a gold field gives you?
    options:
      - Once, when you settle there
      - Whenever you spend the card
      - Each time that it produces
      - At the start of your next turn
    answer: 2
    explanation: You pick from the five resources on the spot, every time its number comes up.
  see: [sea-gold]

- id: sea-module-pirate
  title: The pirate
  text: >-
    The pirate does at sea what the robber does on land, except that it pins ships in place instead of stopping
    production. It robs the owners of ships beside it.
  images:
    - src: /images/games/catan/pieces/pirate.svg
      alt: The pirate ship
  check:
    question: Where may you move the pirate?
    options:
      - To another sea hex, or on to the frame
      - To any land hex that lies on the coast
      - Only to a sea hex with a rival's ship
      - Only to a sea hex next to its own
    answer: 0
    explanation: Any other sea hex will do, with or without ships. So will the frame, where it steals nothing.
  see: [sea-pirate-move]

- id: sea-module-scenarios
  title: Scenarios
  text: >-
    The box holds eight scenarios, and a ninth way to play, New World, with a map of your own making. Each has its own
    target and special rules, such as bonus points for settling a new island. You play one at a time, and this guide
    follows the one that you choose.
  images:
    - src: /images/games/catan/pieces/sea-hex.svg
      alt: A sea hex
  see: [sea-map]
