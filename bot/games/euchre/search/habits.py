"""How imagined players play their cards.

Each goes only by its own hand and what has been shown, as a person must. Players who saw through the
backs of the cards would make every thin call and every loner look better than it is.
"""

from bot.games.euchre.search.deals import Deals, Pile, union, unless
from bot.games.euchre.search.hands import Pick, lengths, singletons
from bot.games.euchre.search.tricks import Tricks


def play_out(tricks: Tricks) -> Tricks:
    while not tricks.over:
        last = len(tricks.won) == tricks.count - 1
        tricks.play(tricks.hand() if last else habit(tricks))
    return tricks


def habit(tricks: Tricks) -> Pile:
    """The card that the seat to play would choose in each deal."""
    player = _Player(tricks)
    if tricks.turns_taken:
        player.follow()
    else:
        player.lead()
    return player.pick.cards


class _Player:
    def __init__(self, tricks: Tricks) -> None:
        self.tricks, self.ranking, self.every = tricks, tricks.ranking, tricks.every
        self.hand = hand = tricks.hand()
        self.pick = Pick(len(hand), tricks.of_mover(tricks.sides.playing))
        self.ones, self.twos = lengths(hand, self.ranking)
        # By card: nobody else can have a higher one of its suit. By suit: somebody else may have one.
        self.boss, self.out = [0] * len(hand), []
        for cards in self.ranking.suits:
            top = self.every
            for card in cards:
                self.boss[card] = hand[card] & top
                top ^= top & (tricks.live[card] ^ hand[card])
                if not top:
                    break
            self.out.append(self.every ^ top)
        # By seat.
        self.friends = [tricks.of_mover(allied) for allied in tricks.sides.allied]
        self.foes_to_come = [unless(*pair) for pair in zip(tricks.to_come, self.friends, strict=True)]

    def _foe_may_hold(self, suit: int) -> Deals:
        return self.out[suit] & union(map(unless, self.foes_to_come, self.tricks.void[suit]))

    def lead(self) -> None:
        tricks, ranking, hand, first = self.tricks, self.ranking, self.hand, self.pick.first
        maker, makers = tricks.of_mover(tricks.sides.maker), tricks.of_mover(tricks.sides.makers)
        threat = self._foe_may_hold(0)
        first(ranking.low_trumps, self.boss, makers & threat)
        undrawn = unless(threat, tricks.opened[0])
        first(ranking.trumps, hand, (makers ^ maker) & undrawn)
        first(ranking.low_trumps, hand, maker & self.twos[0] & undrawn)
        first(ranking.plain, self.boss)
        first(ranking.plain, singletons(hand, ranking, self.twos), self.ones[0])
        first(ranking.plain, hand)
        first(ranking.trumps, hand)

    def follow(self) -> None:
        tricks, ranking, hand, first = self.tricks, self.ranking, self.hand, self.pick.first
        follows = union(led & held for led, held in zip(tricks.led, self.ones, strict=True))
        free = self.every ^ follows
        allowed = [led | free for led in tricks.led]
        legal = [deals and deals & allowed[ranking.suit_of[card]] for card, deals in enumerate(hand)]
        winners = [deals & beating for deals, beating in zip(legal, tricks.beating, strict=True)]
        ours = union(held & friend for held, friend in zip(tricks.holder, self.friends, strict=True))
        # A foe who is still to play may have a higher card of the suit that was led.
        danger = 0
        for suit, cards in enumerate(ranking.suits):
            if led := tricks.led[suit] & self._foe_may_hold(suit):
                danger |= led & union(
                    [tricks.beating[card] & (tricks.live[card] ^ hand[card]) for card in cards]
                )
        sure = [deals & boss for deals, boss in zip(winners, self.boss, strict=True)]
        first(ranking.cheapest, sure, follows & danger)
        first(ranking.cheapest, winners, (self.every ^ ours) | (free & danger))
        first(ranking.cheapest, legal, follows)
        spare = [deals ^ boss for deals, boss in zip(hand, self.boss, strict=True)]
        first(ranking.plain, singletons(spare, ranking, self.twos), self.ones[0])
        first(ranking.plain, spare)
        first(ranking.cheapest, hand)
