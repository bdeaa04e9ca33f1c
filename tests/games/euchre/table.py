"""A game with set cards, played from text."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from bot.games import GAMES
from bot.games.cards import Card
from bot.games.euchre.deal import Deal
from bot.games.euchre.variants.catalogue import setting_of
from bot.games.interface import Refusal

GAME = GAMES["euchre"]


def cards(text):
    return tuple(map(Card.of, text.split()))


def deal(rules, hands="", up=None, kitty="", dummies="", stacks=""):
    """The last seat deals, so seat 0 is first. "|" parts the seats; a stack is written top card first.

    Whatever is left out is filled from the rest of the pack, in its order.
    """
    setting = setting_of(rules)
    layout = setting.layout
    named = cards(" ".join([hands, up or "", kitty, dummies, stacks]).replace("|", " "))
    stock = list((Counter(setting.pack.cards) - Counter(named)).elements())

    def fill(text, sizes):
        given = [*map(cards, text.split("|")), *[()] * len(sizes)]
        return tuple(
            (*pile, *(stock.pop() for _ in range(size - len(pile))))
            for pile, size in zip(given, sizes, strict=False)
        )

    held = fill(hands, [layout.hand] * rules.players)
    spare = fill(dummies, layout.dummies)
    rows = fill(stacks, [2 * layout.stacks] * rules.players) if layout.stacks else ()
    piles = tuple(tuple(zip(row[::2], row[1::2], strict=True)) for row in rows)
    rest = tuple(chain(cards(up or ""), cards(kitty), stock))
    return Deal(rules.players - 1, held, rest, rest[0] if layout.upcard else None, spare, piles)


class Table:
    def __init__(self, held="", up=None, kitty="", dummies="", stacks="", **options):
        self.rng, rules = Random(0), GAME.rules(**{"level": "normal"} | options)
        self.step = GAME.start(rules, self.rng, [deal(rules, held, up, kitty, dummies, stacks)])
        self.events = list(self.step.events)

    @property
    def to_act(self):
        return GAME.to_act(self.step.state)

    @property
    def result(self):
        return self.view(None).last_hand

    def view(self, seat):
        return GAME.view(self.step.state, seat)

    def hand(self, seat):
        return set(self.view(seat).hand)

    def legal(self, seat=None):
        return {str(move) for move in GAME.legal(self.view(self.to_act[0] if seat is None else seat))}

    def do(self, moves, seat=None):
        """Makes each of the comma-separated moves, for `seat` or else the first who owes one."""
        for text in moves.split(","):
            mover = self.to_act[0] if seat is None else seat
            self.step = GAME.apply(self.step.state, mover, GAME.parse(self.view(mover), text), self.rng)
            self.events += self.step.events
        return self

    def passes(self, count):
        return self.do(",".join(["pass"] * count))

    def play(self, text):
        return self.do(",".join(text.split()))

    def finish(self):
        """Plays the hand out, each seat making its first legal move."""
        while not self.step.pauses:
            self.do(str(GAME.legal(self.view(self.to_act[0]))[0]))
        return self.result

    def refusal(self, text, seat=None):
        with pytest.raises(Refusal) as refused:
            self.do(text, seat)
        return str(refused.value)

    def choice(self):
        return str(GAME.choose(self.view(self.to_act[0]), self.rng))
