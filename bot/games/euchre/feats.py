"""The seats that did something rare in the hand of Euchre that has just ended."""

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.view import EuchreView


def swept_alone(view: EuchreView) -> tuple[int, ...]:
    """The loner, if they took every trick."""
    if not (hand := view.last_hand) or (loner := _loner(hand)) is None:
        return ()
    return (loner,) if hand.tricks[loner] == sum(hand.tricks) else ()


def euchred_a_loner(view: EuchreView) -> tuple[int, ...]:
    """The defenders, if they held a loner to under half the tricks.

    Where a loner must take them all, winning one trick would otherwise be enough.
    """
    if not (hand := view.last_hand) or (loner := _loner(hand)) is None:
        return ()
    return _winning_defenders(hand) if 2 * hand.tricks[loner] < sum(hand.tricks) else ()


def shut_out_the_makers(view: EuchreView) -> tuple[int, ...]:
    """The defenders, if the makers took no trick."""
    if not (hand := view.last_hand):
        return ()
    made = sum(won for won, side in zip(hand.tricks, hand.sides, strict=True) if side is Side.MAKERS)
    return () if made else _winning_defenders(hand)


def _loner(hand: HandResult) -> int | None:
    return hand.contract.maker if hand.contract and hand.contract.alone else None


def _winning_defenders(hand: HandResult) -> tuple[int, ...]:
    """The seats that played against makers who failed, and took a trick or scored."""
    if hand.verdict not in (Verdict.EUCHRED, Verdict.SET):
        return ()
    return tuple(
        seat
        for seat, side in enumerate(hand.sides)
        if side is not Side.MAKERS
        and seat not in hand.sitting_out
        and (hand.points[seat] or hand.tricks[seat])
    )
