- id: faq-token-count
  category: setup
  tags: [set-up, tokens]
  question: How many tokens do we use with 2, 3 or 4 players?
  answer: >-
    {{gemTokens.2}} of each gem colour with 2 players, {{gemTokens.3}} with 3, and all {{gemTokens.4}} with 4.
    There are always 5 gold.
  see: [token-supply]
  keywords: [remove chips, gems per colour]
  source: 2014 rulebook, set-up
  basis: rulebook

- id: faq-gold-count
  category: setup
  tags: [set-up, gold]
  question: Do we remove any gold with fewer players?
  answer: No. All 5 gold tokens are used at every player count.
  see: [token-supply]
  keywords: [jokers, wilds, yellow chips]
  source: 2014 rulebook, set-up
  basis: rulebook

- id: faq-noble-count
  category: setup
  tags: [set-up, nobles]
  question: How many nobles do we put out?
  answer: >-
    One more than the number of players: {{nobles.2}} with 2 players, {{nobles.3}} with 3, and {{nobles.4}} with
    4.
  see: [noble-count]
  keywords: [how many patrons, tiles]
  source: 2014 rulebook, set-up
  basis: rulebook

- id: faq-start-with
  category: setup
  tags: [set-up, tokens]
  question: Do we start with any tokens or cards?
  answer: No. Everyone begins with nothing.
  see: [token-supply]
  source: 2014 rulebook, set-up
  basis: rulebook

- id: faq-first-player
  category: setup
  tags: [set-up, turn order]
  question: Who goes first?
  answer: The youngest player. Play then goes clockwise.
  see: [first-player]
  keywords: [starting player]
  source: 2014 rulebook, set-up
  basis: rulebook

- id: faq-two-actions
  category: turn
  tags: [turn order, buying]
  question: Can I take tokens and buy a card in the same turn?
  answer: >-
    No. You take exactly one action a turn: take tokens, reserve a card or buy a card.
  see: [one-action]
  keywords: [two actions, reserve and buy]
  source: 2014 rulebook, the turn
  basis: rulebook

- id: faq-pair
  category: turn
  tags: [tokens, turn order]
  question: When can I take two tokens of the same colour?
  answer: Only when that pile has at least 4 tokens before you take them. It may drop to 2 as a result.
  see: [take-two]
  keywords: [double, pair, 4 left, before or after, take 2 with only 3 left in the pile]
  source: 2014 rulebook, taking tokens
  basis: rulebook

- id: faq-pair-plus
  category: turn
  tags: [tokens, turn order]
  question: Can I take two of one colour and one of another?
  answer: No. Take either 3 tokens that are all different, or exactly 2 that match.
  see: [take-two]
  keywords: [three of the same]
  source: 2014 rulebook, taking tokens
  basis: rulebook

- id: faq-pair-two-players
  when: { players: [2] }
  category: turn
  tags: [tokens, set-up]
  question: Can I take a pair in a 2-player game?
  answer: Yes, but only from a full pile, since each colour has just 4 tokens.
  see: [take-two]
  source: 2014 rulebook, taking tokens
  basis: derived

- id: faq-take-gold
  category: turn
  tags: [gold, tokens]
  question: Can I take gold as one of my three tokens?
  answer: No. You gain gold only by reserving a card, 1 at a time.
  see: [gold]
  keywords: [how do I get jokers, yellow, wild]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-short-supply
  category: turn
  tags: [tokens, turn order]
  question: What if there are fewer than three colours left to take?
  answer: Under the 2024 rules, take 2 different tokens, or 1. The 2014 rules don't cover it.
  see: [short-supply]
  keywords: [piles empty, run out, not enough gems]
  source: A summary of the 2024 rulebook
  basis: secondary

- id: faq-take-fewer
  category: turn
  tags: [tokens, turn order]
  question: Can I choose to take fewer than 3 different tokens?
  answer: >-
    That is unconfirmed when three colours are available, so agree at your table. If the limit of 10 is the worry,
    you may take 3 and put back the excess.
  see: [take-three]
  keywords: [only one, just two]
  source: Not settled by the rulebooks consulted
  basis: unconfirmed

- id: faq-at-ten
  category: turn
  tags: [tokens, token limit]
  question: Can I take tokens when I already have 10?
  answer: Yes. Take them as usual, then put back any tokens you like until you have 10.
  see: [token-limit]
  keywords: [over the limit, swap, exchange, maximum]
  source: 2014 rulebook and a published summary (secondary source)
  basis: rulebook

- id: faq-limit-gold
  category: turn
  tags: [gold, token limit]
  question: Does gold count towards the limit of 10?
  answer: Yes. Every token counts, gold included.
  see: [token-limit]
  keywords: [maximum, jokers]
  source: 2014 rulebook, taking tokens
  basis: rulebook

- id: faq-limit-cards
  category: turn
  tags: [bonuses, token limit]
  question: Do cards count towards the limit of 10?
  answer: No. The limit is on tokens only. You can own any number of bought cards.
  see: [token-limit]
  keywords: [maximum cards, bonuses count]
  source: 2014 rulebook, taking tokens
  basis: rulebook

- id: faq-return-tokens
  category: turn
  tags: [tokens, token limit]
  question: Can I put tokens back whenever I like?
  answer: No. Apart from paying for a card, you return tokens only when you have more than 10.
  see: [token-limit]
  keywords: [voluntarily discard, trade with the bank]
  source: A published summary or FAQ (secondary source)
  basis: derived

- id: faq-pass
  category: turn
  tags: [turn order, tokens]
  question: Can I pass my turn?
  answer: >-
    Passing isn't one of the listed actions. The usual ruling, which is unconfirmed, allows it only when you have
    no legal action.
  see: [one-action]
  keywords: [skip, no legal move, stuck]
  source: Usual ruling; passing is not in the rulebook
  basis: unconfirmed

- id: faq-trade
  category: turn
  tags: [tokens, turn order]
  question: Can we trade tokens or cards with each other?
  answer: No. The rules have no trading between players.
  see: [one-action]
  keywords: [swap, give, swap gems with another player]
  source: 2014 rulebook, the turn
  basis: derived

- id: faq-swap-supply
  category: turn
  tags: [tokens, turn order]
  question: Will the supply change my tokens for another colour?
  answer: >-
    No, there is no such action. Tokens go back only when you pay for a card, or when you would end your turn with
    more than 10.
  see: [one-action, token-limit]
  keywords: [trade with the bank, convert]
  source: 2014 rulebook, the turn
  basis: derived

- id: faq-two-cards
  category: turn
  tags: [buying, turn order]
  question: Can I buy more than one card in a turn?
  answer: No. You buy one card a turn, even if others would be free.
  see: [buy]
  keywords: [two cards, multiple]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-free-card
  category: turn
  tags: [buying, bonuses]
  question: Can I get a card for free?
  answer: Yes, if your bonuses cover its whole cost. Buying it is still your action for the turn.
  see: [bonuses]
  keywords: [without tokens, pay nothing]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-spend-cards
  category: turn
  tags: [bonuses, buying]
  question: Do I lose my cards when I use their bonuses?
  answer: No. A bought card stays with you, and gives its discount on every later purchase.
  see: [bonuses]
  keywords: [discard, permanent, reuse, cards used up]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-any-level
  category: turn
  tags: [buying, bonuses]
  question: Do I need level 1 cards before I can buy level 2 or 3?
  answer: No. You may buy any face-up card that you can pay for.
  see: [buy]
  keywords: [tier, order, top row, expensive cards, skip a level]
  source: 2014 rulebook, buying
  basis: derived

- id: faq-buy-deck
  category: turn
  tags: [buying, reserving]
  question: Can I buy the top card of a deck?
  answer: >-
    Not directly. You can buy only a face-up card or one that you have reserved. Reserve it now, and buy it on a
    later turn.
  see: [buy, reserve]
  keywords: [blind, face down, unseen]
  source: 2014 rulebook, buying
  basis: derived

- id: faq-spent-tokens
  category: turn
  tags: [buying, tokens]
  question: Where do spent tokens go?
  answer: Back to the supply, gold included, where anyone can take them again.
  see: [buy]
  keywords: [bank, return, discard, after I pay]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-refill
  category: turn
  tags: [buying, reserving]
  question: Is a card replaced straight away when I buy or reserve it?
  answer: >-
    Yes. Turn up the top card of the same level's deck at once, so that the row has 4 again. If that deck has run
    out, the gap stays.
  see: [refill]
  keywords: [new card, flip, replenish, restock]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-deck-empty
  category: turn
  tags: [buying, reserving]
  question: What happens when a deck runs out?
  answer: The gaps in its row stay empty. Cards are replaced only from the deck of the same level.
  see: [refill]
  keywords: [replace, refill, empty space]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-reserve-no-gold
  category: special
  tags: [reserving, gold]
  question: Can I reserve a card when there is no gold left?
  answer: Yes. You take the card and get no token.
  see: [reserve]
  keywords: [jokers gone, wilds run out, empty]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-reserve-ten
  category: special
  tags: [reserving, token limit]
  question: Can I reserve a card when I already have 10 tokens?
  answer: Yes. Take the gold, then put back any one token, which may be a gem, to get down to 10.
  see: [reserve, token-limit]
  keywords: [full, eleventh, over the limit]
  source: 2014 rulebook, reserving
  basis: derived

- id: faq-reserve-deck
  category: special
  tags: [reserving, gold]
  question: Can I reserve a card from the top of a deck?
  answer: Yes, from any of the three decks, without showing it to the others. You gain 1 gold as usual.
  see: [reserve]
  keywords: [blind, face down, unseen]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-reserve-look
  category: special
  tags: [reserving, turn order]
  question: Can I look at a card that I reserved blind?
  answer: Yes, once it is in your hand. You don't show it to the other players.
  see: [reserve]
  keywords: [secret, hidden, show, peek]
  source: 2014 rulebook, reserving
  basis: derived

- id: faq-reserve-max
  category: special
  tags: [reserving, gold]
  question: How many cards can I reserve?
  answer: You can hold 3 at a time. With 3 in hand you can't reserve, or gain gold, until you buy one of them.
  see: [reserve-limit]
  keywords: [fourth, limit, maximum]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-reserve-discard
  category: special
  tags: [reserving, buying]
  question: Can I discard or swap a reserved card?
  answer: No. It leaves your hand only when you buy it.
  see: [reserve-limit]
  keywords: [get rid of, put back, unreserve]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-reserve-afford
  category: special
  tags: [reserving, buying]
  question: Can I reserve a card that I could afford?
  answer: Yes. You may reserve a card whether or not you could buy it.
  see: [reserve]
  keywords: [just for the gold, block]
  source: A published summary or FAQ (secondary source)
  basis: derived

- id: faq-reserve-buy
  category: special
  tags: [reserving, buying]
  question: Does buying my reserved card take a turn? Can anyone else buy it?
  answer: It takes your action, like any purchase, and only you can buy it.
  see: [buy]
  source: 2014 rulebook, buying
  basis: rulebook

- id: faq-reserve-bonus
  category: special
  tags: [reserving, bonuses]
  question: Does a reserved card give me its bonus or points?
  answer: No, not until you buy it.
  see: [reserve-limit]
  keywords: [discount, count for nobles]
  source: 2014 rulebook, reserving
  basis: rulebook

- id: faq-gold-any
  category: special
  tags: [gold, buying]
  question: Must I spend my gold on the card that I reserved?
  answer: No. Gold stands in for any gem on any card, and you may spend several at once.
  see: [gold]
  keywords: [more than one gold, several jokers]
  source: 2014 rulebook, reserving
  basis: derived

- id: faq-gold-instead
  category: special
  tags: [gold, buying]
  question: Can I pay with gold when I have the matching gem?
  answer: Yes. Nothing forbids spending the gold and keeping the gem.
  see: [gold]
  keywords: [keep the gem, joker]
  source: 2014 rulebook, reserving
  basis: derived

- id: faq-hide-tokens
  category: special
  tags: [tokens, scoring]
  question: Can I hide my tokens or my score?
  answer: No. Tokens, bonuses and points are open for everyone to see.
  see: [open-information]
  keywords: [secret, public]
  source: 2014 rulebook, the turn
  basis: rulebook

- id: faq-points
  category: scoring
  tags: [scoring, nobles]
  question: What counts towards my 15 points?
  answer: >-
    The points on the cards that you have bought, and 3 for each noble. Tokens, gold and reserved cards are worth
    nothing.
  see: [game-end]
  keywords: [how to score, prestige, leftover chips, noble worth]
  source: 2014 rulebook, end of the game
  basis: rulebook

- id: faq-points-to-win
  category: scoring
  tags: [scoring, nobles]
  question: How many points do I need to win?
  answer: >-
    Reaching 15 points ends the game once that round is finished. The highest total then wins, whoever got to 15
    first.
  see: [game-end]
  keywords: [target, goal, what do we play to]
  source: 2014 rulebook, end of the game
  basis: rulebook

- id: faq-noble-tokens
  category: scoring
  tags: [nobles, tokens]
  question: Can I use tokens or gold to get a noble?
  answer: No. Only the bonuses on cards that you have bought count.
  see: [noble-visit]
  keywords: [buy a noble]
  source: 2014 rulebook, nobles
  basis: rulebook

- id: faq-noble-action
  category: scoring
  tags: [nobles, turn order]
  question: Does taking a noble use my turn?
  answer: No. The noble comes by itself at the end of your turn, after your action.
  see: [noble-visit]
  keywords: [action, automatic]
  source: 2014 rulebook, nobles
  basis: rulebook

- id: faq-noble-cost
  category: scoring
  tags: [nobles, bonuses]
  question: Do I give up cards when a noble visits?
  answer: No. You keep them all, and they can count towards other nobles too.
  see: [noble-visit]
  keywords: [spend, discard, same cards for another noble]
  source: 2014 rulebook, nobles
  basis: rulebook

- id: faq-noble-refuse
  category: scoring
  tags: [nobles, scoring]
  question: Can I refuse a noble?
  answer: No. If you qualify at the end of your turn, the visit happens.
  see: [noble-visit]
  keywords: [decline, delay]
  source: 2014 rulebook, nobles
  basis: rulebook

- id: faq-two-nobles
  category: scoring
  tags: [nobles, turn order]
  question: Can I get two nobles in one turn?
  answer: No. Choose one. The other comes at the end of your next turn, if nobody has taken it by then.
  see: [noble-one]
  keywords: [multiple, both, at once]
  source: 2014 rulebook, nobles; the second noble's timing follows from it
  basis: rulebook

- id: faq-noble-replace
  category: scoring
  tags: [nobles, set-up]
  question: Is a noble replaced when someone takes it?
  answer: No. The nobles dealt at the start are the only ones in the game.
  see: [noble-stays]
  keywords: [new noble, refill]
  source: 2014 rulebook, nobles
  basis: derived

- id: faq-noble-steal
  category: scoring
  tags: [nobles, reserving]
  question: Can I reserve a noble, or steal one from another player?
  answer: No. Nobles can't be reserved, and one that has visited a player stays with them.
  see: [noble-stays]
  source: 2014 rulebook, nobles
  basis: derived

- id: faq-fifteen
  category: end
  tags: [game end, turn order]
  question: Does the game stop as soon as someone reaches 15?
  answer: >-
    No, you finish the round. Only those who haven't yet played in it get a turn, so if the last player reaches
    15, the game does end at once.
  see: [game-end]
  keywords: [points to win, last round, one more turn]
  source: 2014 rulebook, end of the game
  basis: rulebook

- id: faq-overtake
  category: end
  tags: [game end, scoring]
  question: Can I still win if someone else reached 15 first?
  answer: Yes. The highest total at the end of the round wins, and it can be more than 15.
  see: [winner]
  keywords: [beat, higher score, last turn]
  source: 2014 rulebook, end of the game
  basis: rulebook

- id: faq-reserved-end
  category: end
  tags: [reserving, game end]
  question: Is there a penalty for reserved cards that I never bought?
  answer: No. They score nothing, cost nothing and don't count in the tie-break.
  see: [reserve-limit]
  keywords: [lose points, leftover]
  source: 2014 rulebook, reserving
  basis: derived

- id: faq-tie
  category: end
  tags: [game end, scoring]
  question: Who wins a tie?
  answer: >-
    The tied player who bought the fewest development cards. If that is level too, the 2024 rules share the win;
    the 2014 rules don't say.
  see: [winner]
  keywords: [tiebreaker, draw, same points, both on 15]
  source: 2014 rulebook; the shared win is from a summary of the 2024 rules (secondary source)
  basis: rulebook
