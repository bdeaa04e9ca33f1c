"""Playing the tricks of many imagined deals in step."""

from copy import copy

from bot.games.euchre.model.view import UpcardFate
from bot.games.euchre.search.deals import Deals, Pile, union, unless
from bot.games.euchre.search.hands import plus
from bot.games.euchre.search.locations import Kind
from bot.games.euchre.search.ranking import ranking_of
from bot.games.euchre.search.sides import Sides
from bot.games.euchre.search.table import Table
from bot.games.euchre.variants.catalogue import variant_of


class Tricks:
    """Every seat has a turn in each trick, and one that sits out plays nothing in it.

    A play replaces lists and never changes them, so a shallow copy is a fork.
    """

    def __init__(self, table: Table, sides: Sides) -> None:
        view, every = table.view, sides.every
        self.sides, self.every, self.players = sides, every, view.players
        self.ranking = ranking_of(view.pack, sides.trump)
        self.count = view.tricks_in_hand
        # By seat: what it started with, and has turned up since.
        self.hands = [
            [deals & sides.playing[seat] for deals in table.hand(seat)] for seat in range(view.players)
        ]
        self.covered = [
            (seat, top, pile)
            for (kind, top), pile in table.piles.items()
            for seat in range(view.players)
            if kind is Kind.UNDER and self.hands[seat][top]
        ]
        # By card: for all that the table knows, it is still to be played.
        self.live = [every] * self.ranking.size
        if view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
            self.live[view.pack.cards.index(view.upcard)] = 0
        # By suit and then seat: it has failed to follow.
        self.void = [[0] * view.players for _ in self.ranking.suits]
        # By suit: it has been led.
        self.opened = [0] * len(self.ranking.suits)
        # By trick and then seat.
        self.won: list[list[Deals]] = []
        self._begin_trick(self._first_leader(table))

    def _first_leader(self, table: Table) -> list[Deals]:
        if variant_of(table.view.rules).play.maker_leads:
            return self.sides.maker
        leader, looking = [0] * self.players, self.every
        for step in range(1, self.players + 1):
            seat = (table.view.dealer + step) % self.players
            leader[seat] = looking & self.sides.playing[seat]
            looking ^= leader[seat]
        return leader

    def _begin_trick(self, leader: list[Deals]) -> None:
        # By seat: it is to play, it holds the trick, and it has yet to play to it.
        self.turn, self.holder, self.to_come = leader, leader, self.sides.playing
        self.turns_taken = 0
        # By suit.
        self.led: list[Deals] = []
        # By card: it would take the trick as it stands.
        self.beating: Pile = []

    def fork(self) -> "Tricks":
        return copy(self)

    @property
    def over(self) -> bool:
        return len(self.won) == self.count

    def of_mover(self, by_seat: list[Deals]) -> Deals:
        return union(turn & deals for turn, deals in zip(self.turn, by_seat, strict=True))

    def hand(self) -> Pile:
        """The cards of the seat that is to play."""
        held = [0] * self.ranking.size
        for turn, hand in zip(self.turn, self.hands, strict=True):
            if turn:
                held = [
                    sum_ | (deals & turn) if deals else sum_ for sum_, deals in zip(held, hand, strict=True)
                ]
        return [deals & live for deals, live in zip(held, self.live, strict=True)]

    def skip_to(self, seat: int) -> None:
        """Passes over those who sit out, where the turn is the same in every deal."""
        while not self.turn[seat] or not self.sides.playing[seat]:
            self.play([0] * self.ranking.size)

    def play(self, cards: Pile) -> None:
        self.live = [live ^ deals if deals else live for live, deals in zip(self.live, cards, strict=True)]
        suits = [union([cards[card] for card in suit]) for suit in self.ranking.suits]
        if self.turns_taken:
            self._follow(cards, suits)
        else:
            self.led = suits
            self.opened = [before | now for before, now in zip(self.opened, suits, strict=True)]
            self.beating = [
                suits[suit] if suit else self.every
                for suit in map(self.ranking.suit_of.__getitem__, range(len(cards)))
            ]
        self._outrank(cards, suits)
        for seat, top, pile in self.covered:
            if cards[top]:
                self.hands = [
                    *self.hands[:seat],
                    plus(self.hands[seat], pile, cards[top]),
                    *self.hands[seat + 1 :],
                ]
        self.turns_taken += 1
        if self.turns_taken == self.players:
            self.won = [*self.won, self.holder]
            self._begin_trick(self.holder)
        else:
            self.to_come = [unless(deals, turn) for deals, turn in zip(self.to_come, self.turn, strict=True)]
            self.turn = [self.turn[-1], *self.turn[:-1]]

    def _follow(self, cards: Pile, suits: list[Deals]) -> None:
        takes = union([deals & beating for deals, beating in zip(cards, self.beating, strict=True) if deals])
        self.holder = [
            held ^ ((held ^ turn) & takes) for held, turn in zip(self.holder, self.turn, strict=True)
        ]
        failed = [unless(led, followed) for led, followed in zip(self.led, suits, strict=True)]
        self.void = [
            [void | (turn & deals) for void, turn in zip(seats, self.turn, strict=True)] if deals else seats
            for seats, deals in zip(self.void, failed, strict=True)
        ]

    def _outrank(self, cards: Pile, suits: list[Deals]) -> None:
        beating = list(self.beating)
        untrumped = self.every ^ suits[0]
        for suit, members in enumerate(self.ranking.suits):
            higher = untrumped if suit else self.every
            for card in members:
                if cards[card]:
                    higher ^= cards[card]
                beating[card] &= higher
        for lower, upper in self.ranking.twins:
            beating[upper] = unless(beating[upper], cards[lower])
        self.beating = beating
