"""How imagined players play their cards.

Each goes only by its own hand and what has been shown, as a person must. Players who saw through the
backs of the cards would make every thin call and every loner look better than it is.
"""

from bot.games.euchre.search.deals import Deals, Pile, at_least, total, union, unless
from bot.games.euchre.search.hands import Pick, lengths, minus, singletons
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

    def _in_suits(self, pile: Pile, by_suit: list[Deals]) -> Pile:
        suit_of = self.ranking.suit_of
        return [deals and deals & by_suit[suit_of[card]] for card, deals in enumerate(pile)]

    def _ours(self, by_seat: list[Deals]) -> Deals:
        return union(map(int.__and__, by_seat, self.friends))

    def lead(self) -> None:
        tricks, ranking, hand, first = self.tricks, self.ranking, self.hand, self.pick.first
        sides, high_plain = tricks.sides, ranking.plain[::-1]
        maker, makers = tricks.of_mover(sides.maker), tricks.of_mover(sides.makers)
        long = self._in_suits(hand, self.twos)
        # A maker with no winner outside trumps has nothing to draw them for, and sets up a long suit.
        first(
            ranking.plain, long, unless(maker, sides.alone | union(self.boss[card] for card in ranking.plain))
        )
        first(ranking.low_trumps, self.boss, makers | tricks.opened[0])
        # A loner goes for every trick, and so does a side that can spare no more.
        lost = total((1, self.every ^ self._ours(won)) for won in tricks.won)
        all_out = unless(maker & sides.alone, union(lost)) | at_least(lost, tricks.count // 2, self.every)
        undrawn = unless(self._foe_may_hold(0), tricks.opened[0])
        first(ranking.trumps, hand, all_out | (makers ^ maker) & undrawn)
        first(ranking.low_trumps, hand, maker & self.twos[0] & undrawn)
        first(high_plain, self.boss)
        # Give a partner the chance to trump.
        partner_void = [self._ours(list(map(unless, void, tricks.void[0]))) for void in tricks.void]
        first(high_plain, self._in_suits(hand, partner_void))
        # The maker is the likeliest to be short in a suit that we are long in, and must spend a trump.
        first(ranking.plain, long, self.every ^ makers)
        first(high_plain, hand)
        first(ranking.trumps, hand)

    def follow(self) -> None:
        tricks, ranking, hand, first = self.tricks, self.ranking, self.hand, self.pick.first
        follows = union(map(int.__and__, tricks.led, self.ones))
        free = self.every ^ follows
        legal = self._in_suits(hand, [led | free for led in tricks.led])
        winners = list(map(int.__and__, legal, tricks.beating))
        # A foe who is still to play may have a higher card of the suit that was led.
        danger = 0
        for suit, cards in enumerate(ranking.suits):
            if led := tricks.led[suit] & self._foe_may_hold(suit):
                higher = [tricks.beating[card] & (tricks.live[card] ^ hand[card]) for card in cards]
                danger |= led & union(higher)
        first(ranking.cheapest, list(map(int.__and__, winners, self.boss)), follows & danger)
        first(ranking.cheapest, winners, (self.every ^ self._ours(tricks.holder)) | (free & danger))
        first(ranking.cheapest, legal, follows)
        # Throw away: to make a void, then from a suit that has been led, and a winner last of all.
        spare = minus(hand, self.boss)
        first(ranking.plain, singletons(spare, ranking, self.twos), self.ones[0])
        first(ranking.plain, self._in_suits(spare, tricks.opened))
        first(ranking.plain, spare)
        first(ranking.cheapest, hand)
