- removes:
    - faq-dev-cost
    - faq-dev-same-turn
    - faq-dev-two
    - faq-dev-before-roll
    - faq-dev-off-turn
    - faq-dev-discard
    - faq-dev-trade
    - faq-dev-steal
    - faq-dev-empty
    - faq-dev-mix
    - faq-knight-discard
    - faq-knight-anytime
    - faq-knight-then-seven
    - faq-monopoly
    - faq-invention-same
    - faq-invention-short
    - faq-road-building-short
    - faq-army-minimum
    - faq-army-tie
    - faq-victory-card-reveal
    - faq-victory-card-win

- id: faq-ck-placement-order
  replaces: faq-placement-order
  when: { without: [cloth-for-catan] }
  question: In what order do we place our starting settlement and city?
  answer: >-
    Settlements go down clockwise from the first player, then cities in reverse order. The last player places twice in a
    row, and everyone starts on 3 points.
  see: [ck-starting-placement]
  keywords: [snake draft, do I start with a city]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-cl-placement-order
  replaces: faq-cl-placement-order
  question: In what order do we place our starting buildings?
  answer: >-
    Clockwise, then in reverse, then clockwise again. The rulebooks do not say which of the three is your city, so agree
    first. This guide makes it the third.
  see: [ck-cl-placement]
  keywords: [snake draft, do I start with a city]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: faq-ck-starting-cards
  replaces: faq-starting-cards
  when: { without: [cloth-for-catan] }
  question: Do I get commodities or double resources from my starting city?
  answer: No. Your opening hand is 1 resource for each producing hex that your city touches. A settlement gives nothing.
  see: [ck-starting-hand]
  keywords: [opening hand, starting resources]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-cl-starting-cards
  replaces: faq-cl-starting-cards
  question: Do I get commodities or double resources from my starting city?
  answer: >-
    No. Take 1 resource for each producing hex that your city touches, and nothing for a settlement. This is our
    suggestion, as no rulebook covers Cities & Knights with Cloth for Catan.
  see: [ck-cl-hand]
  keywords: [opening hand, starting resources]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: faq-ck-starting-linked
  replaces: faq-starting-linked
  question: Do my starting buildings have to be connected?
  answer: No. They can be far apart, and you never have to join them up. Each must obey the distance rule.
  see: [starting-spots]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-starting-road
  replaces: faq-starting-road
  when: { without: [cloth-for-catan] }
  answer: On an edge touching the city that you have just placed. You cannot add it to your first road instead.
  see: [ck-starting-placement]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-city-production
  replaces: faq-city-production
  tags: [commodities, resources]
  question: What does a city produce?
  answer: >-
    Two cards a hex. Forest gives 1 wood and 1 paper, pasture 1 wool and 1 cloth, and mountains 1 ore and 1 coin. Fields
    give 2 wheat and hills 2 brick.
  see: [ck-city-production]
  keywords: [how many resources does a city get, how do I get commodities]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-must-roll
  replaces: faq-must-roll
  answer: >-
    Yes, all three. The one exception is Alchemy, which lets you choose the number dice; you still roll the event die.
  see: [ck-dice]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-discard-threshold
  replaces: faq-discard-seven-cards
  question: How many cards can I hold safely on a 7?
  answer: >-
    Seven, plus 2 for each city wall: 9, 11 or 13. Resources and commodities count together. Above that, you discard
    half.
  see: [ck-discard]
  keywords: [exactly 7 cards, hand limit with walls]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-discard-rounding
  replaces: faq-discard-rounding
  answer: >-
    Round the discard down, and halve your whole hand. If 11 cards are too many for your walls, you lose 5. You choose
    which.
  see: [ck-discard]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-seven-early
  replaces: faq-seven-early
  tags: [seven, robber, barbarians]
  question: What happens on a 7 before the first barbarian attack?
  answer: Big hands discard as usual, but the robber does not move and nobody steals.
  see: [ck-after-attack, ck-discard]
  keywords: [first round, when does the robber start moving]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-robber-must-move
  replaces: faq-robber-must-move
  when: { without: [seafarers] }
  answer: >-
    Yes, once the barbarians have attacked for the first time: it must go to a different hex. Before that attack it
    cannot be moved at all.
  see: [ck-robber-seven]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-wo-robber-must-move
  replaces: faq-robber-must-move
  when: { with: [wonders] }
  answer: >-
    Yes, once the barbarians have attacked for the first time: it must go to a different hex. Before that attack it
    cannot be moved at all.
  see: [ck-wo-robber-seven]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-robber-must-move
  replaces: faq-sea-robber-must-move
  when: { without: [cloth-for-catan] }
  answer: >-
    Before the first barbarian attack, nothing moves. After it you must move either the robber or the pirate, and it
    cannot stay where it is.
  see: [ck-sea-robber-seven]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-cl-robber-must-move
  replaces: faq-cl-robber-must-move
  answer: >-
    Before the first barbarian attack, nothing moves. After it, yes, unless you are linked to a village and move the
    pirate instead.
  see: [ck-sea-robber-seven]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-robber-many
  amends: faq-robber-many
  answer: "The Taxation card is the exception: it takes 1 card from every opponent there."
  see: [ck-card-taxation]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-city-direct
  amends: faq-city-direct
  answer: Only your starting city is placed directly.
  see: [ck-starting-placement]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-move-pieces
  amends: faq-move-pieces
  answer: "The Diplomacy card is the exception: it can lift a road with a free end."
  see: [ck-card-diplomacy]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-choose-pair
  category: turn
  tags: [commodities, resources]
  question: Can my city take two resources instead of the commodity?
  answer: No. On forest, pasture and mountains a city always takes 1 resource and 1 commodity.
  see: [ck-city-production]
  keywords: [two ore, two wood, two sheep]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-settlement-commodity
  category: turn
  tags: [commodities, resources]
  question: Do settlements produce commodities?
  answer: No, only cities do, and only on forest, pasture and mountains.
  see: [ck-city-production]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-commodity-seven
  category: special
  tags: [commodities, seven, hand]
  question: Do commodities count towards my hand on a 7?
  answer: Yes. Count them with your resources, and discard any mixture. Progress cards do not count.
  see: [ck-discard]
  keywords: [paper, cloth, coin, hand limit]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-commodity-steal
  category: special
  tags: [commodities, robber]
  question: Can the robber steal or block commodities?
  answer: Yes, both. Commodities are part of the hand that is robbed, and the robber's hex produces none.
  see: [ck-commodities]
  keywords: [paper, cloth, coin, thief]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-commodity-trade
  category: turn
  tags: [commodities, trading, ports]
  question: Can I trade commodities with the bank or at a port?
  answer: >-
    Yes. At 4:1, or 3:1 with that port, you may pay or take either resources or commodities. At a 2:1 port you must pay
    the resource pictured, though you may take a commodity for it.
  see: [ck-trade]
  keywords: [cloth at the wool port, harbor]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-commodity-players
  category: turn
  tags: [commodities, trading]
  question: Can I trade commodities with other players?
  answer: Yes. Resources and commodities can be swapped in any mixture.
  see: [ck-trade]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-commodity-short
  category: turn
  tags: [commodities, hand]
  question: What if a commodity pile runs out?
  answer: >-
    Use the rule for a short resource. If the pile cannot pay everyone, nobody gets any, unless only one player is owed
    it; they take what is left.
  see: [shortage]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-event-first
  category: turn
  tags: [barbarians, turn order]
  question: Which comes first, the event die or production?
  answer: >-
    The event die. Move the barbarians and settle any attack, or draw progress cards, before anyone collects. A city
    pillaged on this roll produces as a settlement.
  see: [ck-dice, ck-attack]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-red-die
  category: turn
  tags: [progress cards, numbers]
  question: What is the red die for?
  answer: >-
    It decides who draws a progress card when the event die shows science, trade or politics. You draw if it shows no
    more than your level on that track plus 1, and you have at least level 1. It also counts in the production number.
  see: [ck-progress-draw]
  keywords: [how do I get progress cards]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-draw-no-level
  category: turn
  tags: [progress cards, improvements]
  question: Do I draw a progress card on a red 1 with no improvements?
  answer: No. With no level on that track you never draw from its deck on a roll.
  see: [ck-progress-draw]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-draw-off-turn
  category: turn
  tags: [progress cards, turn order]
  question: Do I draw progress cards on other players' rolls?
  answer: Yes. Everyone who qualifies draws, clockwise from the roller.
  see: [ck-progress-draw]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-buy
  category: turn
  tags: [progress cards, trading]
  question: Can I buy or trade progress cards?
  answer: No, neither. You draw them through your city improvements, or by tying as best defender.
  see: [ck-progress-draw, ck-progress-play]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-many
  category: turn
  tags: [progress cards, turn order]
  question: Can I play several progress cards in a turn, or one I have just drawn?
  answer: >-
    Yes to both. Play any number in your Action phase, however new they are. Alchemy is the exception, as it must come
    before the roll.
  see: [ck-progress-play]
  keywords: [same turn, more than one]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-before
  category: turn
  tags: [progress cards, turn order]
  question: Can I play a progress card before rolling?
  answer: Only Alchemy. All the others wait for your Action phase.
  see: [ck-progress-play]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-limit
  category: turn
  tags: [progress cards, hand]
  question: How many progress cards can I hold?
  answer: >-
    Four, not counting face-up point cards. If you draw a fifth on somebody else's turn, discard one at once. On your
    own turn, you may play or discard the extra at any point in your Action phase.
  see: [ck-progress-limit]
  keywords: [hand limit]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-robbed
  category: special
  tags: [progress cards, robber]
  question: Can the robber take a progress card?
  answer: No. Only the Espionage card can take one from you.
  see: [ck-card-espionage, ck-robber-steal]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-progress-used
  category: turn
  tags: [progress cards, hand]
  question: Where do played progress cards go?
  answer: Under their own deck, so they can come round again. Printing and Constitution stay face up in front of you.
  see: [ck-progress-play]
  keywords: [reshuffle, deck runs out]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-alchemy-seven
  category: special
  tags: [progress cards, numbers]
  question: Can Alchemy choose the event die too?
  answer: No. You set both number dice, the red one included, but the event die is rolled and settled as usual.
  see: [ck-card-alchemy]
  keywords: [Alchemist]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-invention-numbers
  category: special
  tags: [progress cards, numbers]
  question: Which numbers can Invention (Inventor) swap?
  answer: Any two discs from 3, 4, 5, 9, 10 and 11. It cannot touch a 2, 6, 8 or 12.
  see: [ck-card-invention]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-treason
  category: special
  tags: [progress cards, knights]
  question: What does the Deserter card, now called Treason, do?
  answer: >-
    An opponent removes a knight of their choice, and you may place one of yours that is no stronger, with the same
    status. It can be mighty even without the Fortress.
  see: [ck-card-treason]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-tied-points
  category: special
  tags: [progress cards, points]
  question: Do Wedding, Guild Dues and Sabotage affect a player tied with me?
  answer: Only Sabotage does. Wedding and Guild Dues need an opponent with more victory points than you.
  see: [ck-card-wedding, ck-card-guild-dues, ck-card-sabotage]
  keywords: [Saboteur, Master Merchant]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-merchant-commodity
  category: special
  tags: [progress cards, trading, commodities]
  question: Does the merchant let me trade commodities at 2:1?
  answer: No. You may pay only that hex's resource at 2:1, not its commodity.
  see: [ck-merchant]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-merchant-point
  category: scoring
  tags: [progress cards, points]
  question: Do I keep the merchant's point when someone else takes it?
  answer: No. The point and the 2:1 rate both go with the merchant.
  see: [ck-merchant]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-cost
  category: turn
  tags: [knights, building]
  question: What does a knight cost?
  answer: >-
    Recruiting one costs 1 ![](/images/games/catan/icons/wool.svg) wool and 1 ![](/images/games/catan/icons/ore.svg)
    ore. Activating it costs 1 ![](/images/games/catan/icons/wheat.svg) wheat, and each promotion another wool and ore.
  see: [ck-recruit, ck-activate, ck-promote]
  keywords: [price]
  source: Player aid and improvement board pictured in the 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: faq-ck-knight-distance
  category: turn
  tags: [knights, building]
  question: Does the distance rule apply to knights?
  answer: >-
    No. A knight may go on any empty intersection touching your road, even next to a building or another knight. Nor
    does it stop anyone settling on the next intersection.
  see: [ck-recruit]
  keywords: [where can I place a knight]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-same-turn
  category: turn
  tags: [knights, turn order]
  question: Can I recruit and activate a knight in the same turn?
  answer: Yes. It then counts for the defence, but it cannot take an action until a later turn.
  see: [ck-activate]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-act-new
  category: turn
  tags: [knights, turn order]
  question: Can a knight act in the turn I activate it?
  answer: No. To move, displace or chase the robber, it must have been active when your Action phase began.
  see: [ck-knight-actions]
  keywords: [use right away, just activated, move straight after activating]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-reactivate
  category: turn
  tags: [knights, turn order]
  question: Can I reactivate a knight after it has acted?
  answer: Yes, for 1 wheat, in the same turn. It will defend, but cannot act again this turn.
  see: [ck-knight-actions]
  keywords: [activate again, feed again]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-third
  category: turn
  tags: [knights, building]
  question: Can I recruit a third basic knight, or a strong one directly?
  answer: No. Only basic knights are recruited, and you own two. Promote one to free its piece.
  see: [ck-recruit]
  keywords: [run out of knights]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-promote-twice
  category: turn
  tags: [knights, improvements]
  question: Can I promote the same knight twice in one turn?
  answer: No, each knight goes up only one step a turn. You may promote several different knights.
  see: [ck-promote]
  keywords: [upgrade]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-promote-status
  category: turn
  tags: [knights, building]
  question: Does a knight have to be active to be promoted, and does it stay active?
  answer: You may promote it either way. An active knight stays active, and an inactive one stays inactive.
  see: [ck-promote]
  keywords: [upgrade]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-pass
  category: turn
  tags: [knights, roads]
  question: How far can a knight move, and can it pass other pieces?
  answer: >-
    Any distance along your connected roads, to an empty intersection. Your own buildings and knights let it through,
    but another player's stop it.
  see: [ck-knight-move]
  keywords: [jump over, move through]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-mighty
  category: turn
  tags: [knights, improvements]
  question: What do I need for a mighty knight?
  answer: The Fortress, at politics level 3. Then pay 1 wool and 1 ore to promote a strong knight.
  see: [ck-promote, ck-fortress]
  keywords: [level 3 knight]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-knight-inactive-blocks
  category: special
  tags: [knights, roads]
  question: Does an inactive knight block roads and break a route?
  answer: >-
    Yes. Active or not, a knight stops opponents building past it and splits their route at that spot. It never blocks
    its owner's roads.
  see: [ck-knight-blocks]
  keywords: [longest road, longest route]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-settle-on-knight
  category: turn
  tags: [knights, building]
  question: Can I build a settlement where my own knight is?
  answer: >-
    No, not until it has moved. If it was active when your Action phase began, you can move it and then settle there.
  see: [ck-knight-blocks, ck-knight-move]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-displace-equal
  category: special
  tags: [knights, roads]
  question: Can I displace a knight of the same strength?
  answer: No. Yours must be strictly stronger, even if the other is inactive.
  see: [ck-displace]
  keywords: [push, attack, kick out, equal]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-displace-nowhere
  category: special
  tags: [knights, roads]
  question: What happens to a displaced knight with nowhere to go?
  answer: >-
    It comes off the board and returns to its owner. If there is an empty intersection that it can reach along their
    roads, it moves there instead.
  see: [ck-displace]
  keywords: [pushed, retreat, killed]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-chase
  category: special
  tags: [knights, robber]
  question: How do I get rid of the robber with a knight?
  answer: >-
    Use a knight on a corner of the robber's hex that was active when your Action phase began. Lay it down, move the
    robber and steal as usual. This happens after the roll, never before it.
  see: [ck-chase]
  keywords: [scare, move the robber]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-barbarian-strength
  category: special
  tags: [barbarians, knights]
  question: How strong are the barbarians?
  answer: >-
    Their strength is the number of cities on the board, all players' together. A metropolis counts as one city, and
    settlements do not count.
  see: [ck-attack]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-barbarian-tie
  category: special
  tags: [barbarians, knights]
  question: Who wins if the knights and barbarians are tied?
  answer: The knights. The barbarians win only if they are stronger.
  see: [ck-attack]
  keywords: [equal strength]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-activate-late
  category: special
  tags: [barbarians, knights]
  question: Can I activate knights when the barbarians arrive?
  answer: No. The attack is settled at once, with the knights that are already active.
  see: [ck-attack]
  keywords: [last minute, feed, react]
  source: Publisher's FAQ (partly through third-party digests)
  basis: faq

- id: faq-ck-inactive-defend
  category: special
  tags: [barbarians, knights]
  question: Do inactive knights count against the barbarians?
  answer: No. They add nothing, either to the defence or to your own share of it.
  see: [ck-attack]
  keywords: [lying down, unfed, asleep]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-who-loses
  category: special
  tags: [barbarians, building]
  question: Who loses a city when the barbarians win?
  answer: >-
    Whoever gave the least active strength, among the players with a city that can be pillaged. If several tie for
    least, each loses one. It becomes a settlement.
  see: [ck-pillage]
  keywords: [tie for weakest]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-no-city
  category: special
  tags: [barbarians, building]
  question: What if the weakest player has no city to lose?
  answer: >-
    They lose nothing, and the next weakest player pays. The same goes for a player whose only cities are metropolises.
  see: [ck-pillage]
  keywords: [only settlements]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-which-city
  category: special
  tags: [barbarians, building]
  question: Who chooses which city is pillaged?
  answer: Its owner. A metropolis cannot be chosen.
  see: [ck-pillage]
  source: Publisher's FAQ (partly through third-party digests)
  basis: faq

- id: faq-ck-defender-tie
  category: scoring
  tags: [barbarians, points]
  question: What if we tie for best defender?
  answer: Nobody gets the point. Each tied player draws a progress card from any deck instead.
  see: [ck-defender]
  keywords: [Defender of Catan]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-defender-reward
  category: scoring
  tags: [barbarians, points]
  question: What do we get for beating the barbarians?
  answer: >-
    The one player who gave the most active strength takes a defender token, worth 1 victory point. If several tie for
    most, each draws a progress card instead.
  see: [ck-defender]
  keywords: [reward, defeat the barbarians, successful defence]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-defender-run-out
  category: scoring
  tags: [barbarians, points]
  question: What if the defender tokens run out?
  answer: The point is still earned. Use anything as a stand-in.
  see: [ck-defender]
  keywords: [Defender of Catan cards]
  source: Publisher's FAQ (partly through third-party digests)
  basis: faq

- id: faq-ck-defender-no-city
  category: scoring
  tags: [barbarians, points]
  question: Can I be the best defender without a city?
  answer: Yes. Your active knights count, and you can earn the reward.
  see: [ck-defender]
  source: Publisher's FAQ (partly through third-party digests)
  basis: faq

- id: faq-ck-defender-win
  category: end
  tags: [barbarians, winning]
  question: Do I win if defending Catan gives me my last point on someone else's turn?
  answer: >-
    Not yet. You keep the point, but you can win only in your own turn. The same goes for a point card drawn then.
  see: [ck-defender, ck-point-cards]
  keywords: [Defender of Catan, Printing, Constitution]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-no-knights
  category: special
  tags: [barbarians, knights]
  question: What if nobody has an active knight when the barbarians attack?
  answer: >-
    Everyone ties for weakest on 0, so each player has one city reduced to a settlement. Only players with no city, or
    only metropolises, escape.
  see: [ck-pillage]
  keywords: [no knights, zero defence, all lose a city]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-pillage-piece
  category: special
  tags: [barbarians, building]
  question: What if my city is pillaged and I have no settlement piece left?
  answer: Turn the city on its side and treat it as a settlement. You must upgrade that one before any other.
  see: [ck-pillage-no-piece]
  keywords: [all five settlements on the board, run out]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-metropolis-pillage
  category: special
  tags: [barbarians, improvements]
  question: Can the barbarians destroy a metropolis?
  answer: No, it can never be pillaged. It still adds 1 to their strength, like any city.
  see: [ck-metropolis, ck-attack]
  keywords: [safe, immune, protected]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-when-attack
  category: turn
  tags: [barbarians, turn order]
  question: When do the barbarians attack?
  answer: >-
    When the event die shows its 7th ship, which takes them to the end of the track. Then the count starts again.
  see: [ck-barbarians]
  keywords: [how many spaces, how often, arrive, land]
  source: 2025 Cities & Knights rulebook; the track's length is a third party's reading of its picture
  basis: rulebook

- id: faq-ck-attack-how
  category: turn
  tags: [barbarians, turn order]
  question: What happens when the barbarians arrive?
  answer: >-
    Compare the number of cities on the board with the strength of all active knights. If the knights are equal or
    stronger, the best defender is rewarded. If not, the weakest defender with a city that can be pillaged has one
    reduced to a settlement, as does anyone tied with them. Then the ship goes back, and every knight becomes
    inactive.
  see: [ck-attack, ck-defender, ck-pillage]
  keywords: [barbarians land, how the attack works, resolve the battle]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-after-attack
  category: special
  tags: [barbarians, knights]
  question: Do knights stay active after a barbarian attack?
  answer: No. Every knight becomes inactive, whether you won or lost.
  see: [ck-after-attack]
  keywords: [reset, deactivate, lie down]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-attack-seven
  category: special
  tags: [barbarians, seven, robber]
  question: What if the first attack comes on a roll of 7?
  answer: >-
    Settle the attack first, which brings the robber into play. Then settle the 7 in full, so the robber can move on
    that same roll.
  see: [ck-after-attack, ck-discard]
  source: Publisher's FAQ (partly through third-party digests)
  basis: faq

- id: faq-ck-wall-barbarians
  category: special
  tags: [barbarians, building]
  question: Does a city wall protect my city from the barbarians?
  answer: >-
    No. A wall only raises the hand that you can keep on a 7. If its city is pillaged, you lose the wall as well.
  see: [ck-walls]
  keywords: [defend, defence, defense]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-wall-cost
  category: turn
  tags: [building, hand]
  question: What does a city wall cost, and how many can I have?
  answer: >-
    Each costs 2 ![](/images/games/catan/icons/brick.svg) brick. You may have 3, each under a different city. They
    cannot go under settlements.
  see: [ck-walls]
  source: Player aid and improvement board pictured in the 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: faq-ck-improve-no-city
  category: turn
  tags: [improvements, barbarians]
  question: Do I lose my improvements if I lose my last city?
  answer: >-
    No. You keep your levels and their powers, and still draw progress cards. You cannot buy another level until you
    have a city again.
  see: [ck-improvements]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-improve-many
  category: turn
  tags: [improvements, commodities]
  question: Can I buy several improvement levels in one turn?
  answer: Yes, in order, paying for each. Levels 1 and 2 together cost 3 commodities.
  see: [ck-improvements]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-improve-cost
  category: turn
  tags: [improvements, commodities]
  question: What does a city improvement cost?
  answer: >-
    As many commodities as the number of the new level: paper for science, cloth for trade and coin for politics. Level
    3 of science, for example, is 3 paper.
  see: [ck-improvements]
  keywords: [price, what are commodities for]
  source: Player aid and improvement board pictured in the 2025 Cities & Knights 5–6 rulebook
  basis: rulebook

- id: faq-ck-aqueduct-seven
  category: special
  tags: [improvements, seven]
  question: Does the Aqueduct work on a 7?
  answer: No. It gives you a resource only when some other number brings you no cards.
  see: [ck-aqueduct]
  keywords: [green ability, free resource]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-aqueduct-robber
  category: special
  tags: [improvements, robber]
  question: Does the Aqueduct work if the robber blocks my only hex with that number?
  answer: Yes. The roll was not a 7 and brought you no cards, so take 1 resource.
  see: [ck-aqueduct]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-metropolis-steal
  category: scoring
  tags: [improvements, points]
  question: Can someone take my metropolis?
  answer: >-
    Yes, if you are at level 4 and they reach level 5 on that track first. Once you hold it at level 5 it is yours for
    good. The barbarians can never take it.
  see: [ck-metropolis]
  keywords: [steal, lose, pillage]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-metropolis-points
  category: scoring
  tags: [improvements, points]
  question: How many points is a metropolis worth?
  answer: Two on top of the city's two, making 4.
  see: [ck-metropolis]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-metropolis-two
  category: scoring
  tags: [improvements, building]
  question: Can I have two metropolises, or two on one city?
  answer: >-
    You may hold more than one, but each needs its own city. With no city free, you cannot buy level 4 on another track.
  see: [ck-metropolis-city]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-metropolis-five
  category: scoring
  tags: [improvements, building]
  question: Do I need a second city to take my own metropolis from level 4 to 5?
  answer: We have not confirmed this. The usual reading is no, since the metropolis already has its city.
  see: [ck-metropolis-city]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: faq-ck-point-cards
  category: scoring
  tags: [progress cards, points]
  question: Do I keep Printing or Constitution secret?
  answer: No. Put it face up as soon as you draw it, even on somebody else's turn. It scores at once.
  see: [ck-point-cards]
  keywords: [victory point card, Printer, reveal]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-scenarios
  when: { with: [seafarers] }
  category: setup
  tags: [set-up, ships]
  question: Which Seafarers scenarios work with Cities & Knights?
  answer: >-
    The rulebook recommends Heading for New Shores and Through the Desert. It discourages The Four Islands and The Fog
    Islands, and does not discuss the rest. Add 2 to the scenario's target. This guide leaves out The Pirate Islands,
    which depends on cards that are not in this game.
  see: [ck-sea-target]
  keywords: [combine, both expansions]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-knight
  when: { with: [seafarers] }
  category: turn
  tags: [knights, ships]
  question: Can knights move along ships or stand at sea?
  answer: Yes. They travel along your connected roads and ships, and may stop on an intersection at sea.
  see: [ck-sea-ships]
  keywords: [cross water, boat]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-strand
  when: { with: [seafarers] }
  category: turn
  tags: [knights, ships]
  question: Can I move a ship that my knight is standing next to?
  answer: Not if it would strand the knight. Move the knight first.
  see: [ck-sea-strand]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-islands
  when: { with: [seafarers] }
  category: special
  tags: [barbarians, ships]
  question: Do cities and knights on other islands count when the barbarians attack?
  answer: Yes. Every city and every active knight on the map counts.
  see: [ck-sea-barbarians]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-gold
  when: { with: [seafarers] }
  category: turn
  tags: [gold, commodities]
  question: Can I take commodities from a gold field?
  answer: No. Gold gives resources only, so a city there takes any 2 resources.
  see: [ck-sea-gold]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-merchant
  when: { with: [seafarers] }
  category: special
  tags: [gold, progress cards]
  question: Can the merchant go on a gold field?
  answer: No, a gold field cannot host the merchant.
  see: [ck-sea-gold]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-chase
  when: { with: [seafarers] }
  category: special
  tags: [pirate, knights]
  question: Can a knight chase the pirate away?
  answer: >-
    Yes, from a corner of the pirate's hex, once the barbarians have attacked for the first time. It is that knight's
    action.
  see: [ck-sea-chase]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-cl-chase
  amends: faq-ck-sea-chase
  when: { with: [cloth-for-catan] }
  answer: In this scenario you must also be linked to a village.
  see: [cl-pirate]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-sea-taxation
  when: { with: [seafarers] }
  category: special
  tags: [pirate, progress cards]
  question: Can Taxation (Bishop) move the pirate?
  answer: No, it moves only the robber.
  see: [ck-sea-chase]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-pirate-early
  when: { with: [seafarers] }
  category: special
  tags: [pirate, barbarians]
  question: Can the pirate move before the first barbarian attack?
  answer: No. It waits on the barbarian track until then, and nobody steals.
  see: [ck-sea-pirate]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-no-desert
  when: { with: [seafarers] }
  category: special
  tags: [robber, barbarians]
  question: Where does the robber go at the first attack on a map with no desert?
  answer: The rulebook does not say. The likely reading is that it enters at the scenario's own starting place for it.
  see: [ck-sea-robber-start]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: faq-ck-sea-road-building
  when: { with: [seafarers] }
  category: special
  tags: [ships, progress cards]
  question: Can the Road Building progress card build ships?
  answer: Yes. Take 2 roads, 2 ships or one of each.
  see: [ck-card-road-building, ck-sea-ships]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-move-which
  amends: faq-sea-move-which
  answer: A ship must also stay if moving it would strand your knight.
  see: [ck-sea-strand]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-ship-branch
  amends: faq-sea-ship-branch
  answer: An opponent's knight at the junction stops you too.
  see: [ck-sea-ships]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-ship-blocked
  amends: faq-sea-ship-blocked
  answer: Nor can you continue past their knight, active or not.
  see: [ck-sea-ships]
  source: 2025 Cities & Knights rulebook
  basis: rulebook

- id: faq-ck-sea-recruit
  when: { with: [seafarers] }
  category: turn
  tags: [knights, ships]
  question: Can I recruit a knight in the open sea?
  answer: >-
    We have not confirmed this. The safe way is to recruit it on land that your road or ship touches, and move it out to
    sea in a later turn.
  see: [ck-sea-ships]
  keywords: [build a knight on water, place a knight on a ship]
  source: No ruling found in the 2025 Cities & Knights rulebook
  basis: unconfirmed

- id: faq-ck-cl-steal
  amends: faq-cl-steal
  answer: That goes for cloth tokens. A cloth commodity is a card in your hand, and can be stolen like any other.
  see: [ck-cl-cloth]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-cl-get
  amends: faq-cl-get
  answer: These are cloth tokens. The cloth commodity is a different thing, made by cities on pastures.
  see: [ck-cl-cloth]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived

- id: faq-ck-cl-commodity
  when: { with: [cloth-for-catan] }
  category: scoring
  tags: [cloth, commodities]
  question: Do cloth commodity cards score in Cloth for Catan?
  answer: No. Only the villages' cloth tokens score, and those cannot pay for improvements.
  see: [ck-cl-cloth]
  source: Follows from the 2025 Cities & Knights rulebook
  basis: derived
