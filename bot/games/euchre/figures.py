"""What a hand of Euchre adds to its players' statistics."""

from collections.abc import Iterator

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.events import HandEnded
from bot.games.euchre.model.result import Verdict
from bot.games.interface import Event


def earned(event: Event) -> Iterator[tuple[int, str]]:
    if not isinstance(event, HandEnded):
        return
    result, contract = event.result, event.result.contract
    # A hand that is only counted is neither made nor lost.
    if contract is None or contract.maker is None or result.verdict is Verdict.COUNTED:
        return
    yield contract.maker, "calls"
    if contract.alone:
        yield contract.maker, "loners"
    if result.verdict in (Verdict.MADE, Verdict.MARCH):
        yield contract.maker, "calls made"
        if contract.alone and result.verdict is Verdict.MARCH:
            yield contract.maker, "loners swept"
        return
    for seat, side in enumerate(result.sides):
        if side is not Side.MAKERS and seat not in result.sitting_out:
            yield seat, "euchres"
