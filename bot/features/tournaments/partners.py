"""Two people become partners once each has named the other."""

from collections.abc import Collection

from bot.values.language import tr
from bot.values.refusal import Refusal

Pair = tuple[int, int]
# Who has named whom, with no answer yet. Each person has at most one standing.
Asks = tuple[Pair, ...]


def name(asks: Asks, player: int, other: int, taken: Collection[int]) -> tuple[Asks, bool]:
    """Notes that a player names a partner. Returns the asks that stand, and whether the two have agreed."""
    if other == player:
        raise Refusal(tr("You cannot be your own partner. Name someone else."))
    if player in taken:
        raise Refusal(tr("You already have a partner. To change, tap **Leave** first."))
    if other in taken:
        raise Refusal(tr("They already have a partner. Name someone else."))
    if (other, player) in asks:
        return without(asks, player, other), True
    return (*(ask for ask in asks if ask[0] != player), (player, other)), False


def without(pairs: tuple[Pair, ...], *players: int) -> tuple[Pair, ...]:
    return tuple(pair for pair in pairs if not set(pair) & set(players))


def askers(asks: Asks, player: int) -> list[int]:
    return [asker for asker, asked in asks if asked == player]
