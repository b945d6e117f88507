- id: faq-vil-must-move
  replaces: faq-ck-sea-robber-must-move
  answer: >-
    No, not in Villains (unofficial). After the first invasion you choose two villains to move, and the robber need
    not be one of them.
  see: [robber-seven]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-early
  replaces: faq-ck-seven-early
  answer: The unofficial Villains draft does not say, nor whether anyone discards. Agree before you start.
  see: [vil-seven-gaps]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-desert
  replaces: faq-robber-desert
  answer: The unofficial Villains draft says both yes and no, so agree before you start. The official rules allow it.
  see: [robber-desert]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-empty
  replaces: faq-robber-empty-hex
  answer: >-
    Yes. In Villains (unofficial) an empty, undeveloped hex may even earn a Favor Token. On a hex of your own, the
    robber raises your target too.
  see: [robber-move]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-no-cards
  replaces: faq-robber-no-cards
  answer: You get nothing. In Villains (unofficial) the robber still raises the target of everyone on its hex.
  see: [robber-steal]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-block
  replaces: faq-robber-duration
  question: Does the robber block production in Villains?
  answer: >-
    No, not in Villains (unofficial). The hex keeps producing, and everyone with a building on it needs 1 extra point
    to win until the robber leaves. In the official rules it does block.
  see: [robber-block]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-port
  replaces: faq-robber-port
  answer: No. The unofficial Villains draft gives it no effect on building or ports.
  see: [robber-block]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-commodity
  replaces: faq-ck-commodity-steal
  answer: In Villains (unofficial) it can steal a commodity, but it blocks nothing.
  see: [robber-steal]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-target
  replaces: faq-points-to-win
  answer: >-
    The unofficial Villains draft gives no target. The official {{victoryPoints}} for this map can stand in. You need
    1 more while the robber or the Privateer is on a hex with your building.
  see: [game-end]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-many
  amends: faq-robber-many
  answer: In Villains (unofficial), the Suna card lets you rob two.
  see: [vil-suna]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- removes:
    - faq-sea-gold-robber
    - faq-ck-aqueduct-robber
    - faq-sea-route-pirate
    - faq-ck-sea-no-desert
    - faq-ck-attack-seven

- id: faq-vil-official
  category: setup
  tags: [villains, set-up]
  question: Is Villains official?
  answer: >-
    No. It is a fan variant from catanfusion.com, neither published nor endorsed by CATAN GmbH or CATAN Studio. Its
    rulings never apply to an ordinary game.
  see: [vil-missing]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-need
  category: setup
  tags: [villains, set-up]
  question: What do we need to play Villains?
  answer: >-
    More than this chapter. It draws on Seafarers, Cities & Knights, Traders & Barbarians and Explorers & Pirates, on
    other chapters of the catanfusion.com rules, and on pieces for the villains themselves.
  see: [vil-missing, vil-pieces]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-twice
  category: special
  tags: [villains, seven]
  question: In Villains, can I move the same villain twice on a 7?
  answer: No. This fan variant moves two different pieces, though they may be both carts or both runners.
  see: [robber-seven]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-add-up
  category: end
  tags: [villains, winning]
  question: In Villains, do the robber and Privateer penalties add up?
  answer: The fan draft does not say. Each on its own makes you need 1 more point.
  see: [game-end]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-privateer
  category: special
  tags: [villains, ships]
  question: In Villains, whom does the Privateer steal from?
  answer: >-
    The fan draft contradicts itself: a player with a boat beside the hex in one passage, and a player with a building
    there in another. Agree on one.
  see: [vil-privateer-victim]
  keywords: [pirate]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-two-ships
  category: special
  tags: [villains, ships]
  question: In Villains, is the Privateer the same as the Black Pirate Ship?
  answer: >-
    No. In this fan variant the large Privateer steals and freezes boats. The medium Black Pirate Ship takes gold and
    spoils fishing.
  see: [vil-privateer, vil-black-ship]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-toll
  category: special
  tags: [villains, ships]
  question: In Villains, when do I pay the Black Pirate Ship?
  answer: >-
    The fan draft does not say when or how often, or what happens if you have no gold. It says only that a Mill or Sea
    Port beside the ship costs its owner 1 gold.
  see: [vil-black-ship-gaps]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-runner
  category: special
  tags: [villains, ships]
  question: In Villains, can I pay to pass a Blockade Runner?
  answer: No. In this fan variant nothing travels along its edge, and no toll opens it.
  see: [vil-runners]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-cart
  category: special
  tags: [villains, knights]
  question: In Villains, who can ride a Donkey Cart?
  answer: >-
    Up to 2 crews or 1 strong knight, but no settlers. In this fan variant they cannot get off before another 7 has
    moved the cart.
  see: [vil-cart-riders]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-storm-path
  category: special
  tags: [villains, seven]
  question: In Villains, does the Storm damage hexes that it passes over?
  answer: No. In this fan variant only the hex where it stops is hit.
  see: [vil-storm-effect]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-storm-two
  category: special
  tags: [villains, seven]
  question: In Villains, is the Storm one of my two villains?
  answer: The fan draft can be read either way. Agree before you start.
  see: [vil-seven-gaps]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-repair
  category: special
  tags: [villains, roads]
  question: In Villains, what does it cost to repair Storm damage?
  answer: >-
    The fan draft gives no price. It says only that you must mend the gap before building that kind of piece
    elsewhere.
  see: [vil-storm-gaps]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-recover
  category: special
  tags: [villains, barbarians]
  question: In Villains, when does a conquered hex produce again?
  answer: Only when no barbarians at all remain beside it. In this fan variant, dropping below three is not enough.
  see: [vil-conquest]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-barbarian-ships
  category: special
  tags: [villains, barbarians]
  question: In Villains, what do the 15 barbarian ships do?
  answer: The fan draft does not say. It only places them on sea chest tokens.
  see: [vil-pieces]
  source: Villains draft (unofficial fan variant, catanfusion.com)
  basis: unconfirmed

- id: faq-vil-low
  replaces: faq-robber-low-score
  answer: Yes. The unofficial Villains draft protects nobody for having a low score.
  see: [robber-steal]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-progress
  replaces: faq-ck-progress-robbed
  answer: No. In Villains (unofficial) the robber takes only a resource, commodity or spice card.
  see: [robber-steal]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-merchant
  category: special
  tags: [villains, robber]
  question: In Villains, does the robber affect the merchant?
  answer: No. In this fan variant the merchant works as usual on the robber's hex.
  see: [robber-block]
  source: Villains draft (unofficial fan variant, catanfusion.com)

- id: faq-vil-upgrade
  category: special
  tags: [villains, barbarians]
  question: In Villains, can I build beside a conquered hex?
  answer: >-
    Only by upgrading a settlement to a city. This fan variant allows no new settlement, road, bridge, boat or ship
    there.
  see: [vil-conquest]
  source: Villains draft (unofficial fan variant, catanfusion.com)
