"""Counts the pairs of sevens in a player's hands of stud."""

from collections.abc import Iterator, Sequence

import msgspec

from bot.features.luck.chance import Hand, drawing
from bot.features.luck.dealt import Dealt, Events
from bot.games.cards import Card
from bot.games.poker import events as poker
from bot.games.stud.rules import has_sevens

TAGS = ("dealt", "acted", "cashed_out", "sat_out", "settled")
_NO_PAIR = sum(drawing(7, 4, 52)[:2])


def add_hands(dealt: Dealt, rules: object, events: Events) -> None:
    # All seven, even after a fold: counting only those seen would measure the play, and not the luck.
    for cards in _hands(events):
        dealt.sevens.append(Hand(has_sevens(cards), (_NO_PAIR, 1 - _NO_PAIR)))


def _hands(events: Events) -> Iterator[tuple[Card, ...]]:
    """The player's cards in each hand that was played to its end, unless they withdrew from it unseen."""
    cards: Sequence[tuple[Card, ...]] = ()
    own: set[int] = set()
    for seats, tag, raw in events:
        if tag == "dealt":
            deal = msgspec.json.decode(raw, type=poker.Dealt)
            cards, own = (
                deal.cards,
                {seat for seat, stack in enumerate(deal.stacks) if stack and seat in seats},
            )
        elif tag == "acted":
            # Someone who buys in before the first move is dealt in late.
            own |= {msgspec.json.decode(raw, type=poker.Acted).seat}.intersection(seats)
        elif tag == "cashed_out" and (left := msgspec.json.decode(raw, type=poker.CashedOut)).withdrew:
            own.discard(left.seat)
        elif tag == "sat_out" and (out := msgspec.json.decode(raw, type=poker.SatOut)).withdrew:
            own.discard(out.seat)
        elif tag == "settled":
            yield from (cards[seat] for seat in own)
