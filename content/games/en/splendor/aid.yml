- id: aid-three
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/splendor/icons/gems.svg) **Take 3 different gems.**

- id: aid-two
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/splendor/icons/pair.svg) **Take a pair** of matching gems, from a pile of 4 or more.

- id: aid-reserve
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/splendor/icons/gold.svg) **Reserve** a card, face up or from a deck, and gain 1 gold. Hold 3
    at most.

- id: aid-buy
  title: "Your turn: choose one"
  text: >-
    ![](/images/games/splendor/icons/card.svg) **Buy** a face-up or reserved card: its cost, less your bonuses.

- id: aid-limit
  title: Then check
  text: >-
    **10 tokens** at most, gold included.

- id: aid-noble
  title: Then check
  text: >-
    ![](/images/games/splendor/icons/noble.svg) One **noble** visits if your cards match: 3 points.

- id: aid-gold
  title: Often missed
  text: Gold is wild, and comes only from reserving.

- id: aid-bonuses
  title: Often missed
  text: Cards are never spent. Tokens never count for nobles.

- id: aid-reserved
  title: Often missed
  text: Reserved cards give nothing until bought, and can't be discarded.

- id: aid-end
  title: The end
  text: >-
    Someone has **15 points**: finish the round. Highest wins.

- id: aid-tie
  title: The end
  text: >-
    Tie: fewest cards bought.
