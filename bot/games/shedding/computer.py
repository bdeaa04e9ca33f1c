"""The computer opens the way to its own pieces, and holds back what the others are waiting for."""

from collections.abc import Collection
from random import Random
from typing import Any, NamedTuple

from bot.games.interface import Advice
from bot.games.shedding.layout import Layout, Piece
from bot.games.shedding.moves import Move, Play
from bot.games.shedding.view import View
from bot.values.language import tr

# What it is worth to bring a piece one step nearer: one of ours, more for each piece that others must
# play before it, and one that is not ours.
OWN, PER_WAIT, THEIRS = 0.3, 1.0, -0.3


class Way(NamedTuple):
    """The shortest way from an open place to a piece."""

    steps: int
    # How many of those steps others must make.
    waits: int


def advise(layout: Layout[Piece], view: View[Any, Piece], rng: Random) -> list[Advice[Move[Piece]]]:
    hand = set(view.hand)
    before = _ways(layout, view.placed, hand)
    advice: list[Advice[Move[Piece]]] = []
    # Shuffled, so that the order of equal moves tells nothing about the hand.
    for piece in rng.sample(view.fitting, len(view.fitting)):
        value, ours, theirs = 0.0, 0, 0
        for other, way in _ways(layout, (*view.placed, piece), hand).items():
            nearer = before[other].steps - way.steps
            if other in hand:
                value += nearer * (OWN + PER_WAIT * way.waits)
                ours += nearer > 0
            else:
                value += nearer * THEIRS
                theirs += nearer > 0
        advice.append(
            Advice(
                Play(piece),
                value,
                _reason(ours, theirs) if view.placed else _lead_reason(layout, piece, hand),
            )
        )
    return sorted(advice, key=lambda each: -each.value)


def _ways(layout: Layout[Piece], placed: Collection[Piece], hand: Collection[Piece]) -> dict[Piece, Way]:
    ways = reached = dict.fromkeys(layout.open_places(placed), Way(0, 0))
    placed = set(placed)
    while reached:
        further: dict[Piece, Way] = {}
        for piece, way in reached.items():
            onward = Way(way.steps + 1, way.waits + (piece not in hand))
            for place in layout.opens[piece]:
                if place not in ways and place not in placed:
                    further[place] = min(onward, further.get(place, onward))
        ways, reached = ways | further, further
    return ways


def _lead_reason(layout: Layout[Piece], piece: Piece, hand: Collection[Piece]) -> str:
    ours = sum(place in hand for place in layout.opens[piece])
    opens = len(layout.opens[piece])
    if not ours:
        return tr("You hold none of the {opens} that it opens.", opens=opens)
    return tr("You hold {ours} of the {opens} that it opens.", ours=ours, opens=opens)


def _reason(ours: int, theirs: int) -> str:
    if ours:
        # Translators: these hints are for tiles and cards alike.
        return tr("It leads towards {ours} more of yours.", ours=ours)
    if theirs:
        return tr("It leads towards none of yours, and {theirs} that you lack.", theirs=theirs)
    return tr("It helps nobody else.")
