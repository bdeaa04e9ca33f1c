"""A game's journal, cut into its finished deals."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from bot.games.euchre.deal import Deal
from bot.games.euchre.model.events import Dealt, HandEnded
from bot.games.euchre.model.result import HandResult

DEALT, HAND_ENDED = (str(event.__struct_config__.tag) for event in (Dealt, HandEnded))


class Made(Struct, frozen=True):
    """A move as it was stored."""

    seat: int
    move: str
    # The player who chose it. None for a computer's move, a timeout's or a forced one.
    chooser: int | None


class DealRecord(Struct, frozen=True):
    """All that it takes to replay one deal, whatever has become of the others."""

    deal_number: int
    deal: Deal
    moves: tuple[Made, ...]
    result: HandResult
    previous: HandResult | None


def finished_deals(journal: Iterable[tuple[Made | None, Iterable[dict[str, Any]]]]) -> list[DealRecord]:
    """From each move and its events as plain JSON. Only deals and results are read: the rest may be older."""
    records: list[DealRecord] = []
    deal, moves = None, list[Made]()
    for made, events in journal:
        if made:
            moves.append(made)
        for event in events:
            if event["event"] == DEALT:
                deal, moves = msgspec.convert(event, Dealt).deal, []
            elif event["event"] == HAND_ENDED and deal:
                result = msgspec.convert(event, HandEnded).result
                previous = records[-1].result if records else None
                records.append(DealRecord(len(records) + 1, deal, tuple(moves), result, previous))
    return records
