"""The host's changes to a lobby: the game's own options, and the table's terms."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.features.tables import admission, deadlines, lobby
from bot.features.tables.table import AnyTable, Seat
from bot.features.tables.terms import TablePace
from bot.games.interface import Options
from bot.runtime.activity import TransitionContext
from bot.text.options import Sets
from bot.values.refusal import Refusal

_TERMS = ("pace", "stake", "private", "counts")


def must_be_host(table: AnyTable, player: int) -> None:
    lobby.must_be_lobby(table)
    if player != table.host or table.terms.occasion:
        raise Refusal("Only the host of a table can change its options.")


def choose(table: AnyTable, change: TransitionContext, player: int, sets: Sets) -> AnyTable:
    must_be_host(table, player)
    terms: dict[str, Any] = {name: value for name, value in sets.items() if name in _TERMS}
    options = _options(table, {name: value for name, value in sets.items() if name not in _TERMS})
    after = replace(table, options=options, terms=replace(table.terms, **terms))
    if after == table:
        return table
    invited = (*table.invited, *table.present_players) if after.terms.private else table.invited
    after = _reseated(replace(after, invited=tuple(dict.fromkeys(invited))))
    if _asks_more(table, after) or _asks_more(after, table):
        # Also when it asks less, since a restore can bring the dearer lobby back under the newer button.
        after = replace(after, revision=table.version)
    return deadlines.keep_lobby_open(_to_confirm(after) if _asks_more(table, after) else after, change)


def _options(table: AnyTable, sets: Sets) -> Options:
    """Another variant keeps those of the old one's options that it has too."""
    options = {name: value for name, value in sets.items() if value is not None}
    for name, value in table.options.items():
        if name not in sets:
            with suppress(Refusal):
                if "variant" in sets:
                    table.game.rules(**(options | {name: value}))
                options[name] = value
    table.game.rules(**options)
    return options


def _reseated(table: AnyTable) -> AnyTable:
    """Everyone keeps their seat, unless there are now too few for that."""
    most = table.seating.most
    if all(seat.player is None for seat in table.seats[most:]):
        return lobby.lay_out(replace(table, seats=table.seats[:most]))
    taken = tuple(seat for number, seat in enumerate(table.seats) if not admission.is_free(table, number))
    if len(taken) > most:
        raise Refusal(f"That is for at most {most} players, and {len(taken)} have seats here.")
    return lobby.lay_out(replace(table, seats=taken))


def _asks_more(before: AnyTable, after: AnyTable) -> bool:
    paces = list(TablePace)
    is_quicker = paces.index(after.terms.pace) < paces.index(before.terms.pace)
    return is_quicker or after.price * after.terms.counts > before.price * before.terms.counts


def _to_confirm(table: AnyTable) -> AnyTable:
    """The others' seats are held until they tap "Join" on the lobby as it now is."""
    others = [player for player in table.present_players if player != table.host]
    return replace(
        table,
        seats=tuple(Seat(seat.player, away=True) if seat.player in others else seat for seat in table.seats),
        invited=tuple(dict.fromkeys((*table.invited, *others))),
        to_confirm=(*table.to_confirm, *others),
    )
