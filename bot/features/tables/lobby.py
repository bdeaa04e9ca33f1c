"""A table before its game: taking seats, the host's changes to its options, and the first deal."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.features.tables import admission, deadlines, play, series
from bot.features.tables.effects import JournalEntry
from bot.features.tables.records import Ending, Seat, Stage
from bot.features.tables.table import AnyTable, Table
from bot.features.tables.terms import TablePace, Terms
from bot.games.amounts import MOST_CHIPS
from bot.games.interface import Options, Step
from bot.runtime.activity import TransitionContext
from bot.text.options import Sets
from bot.values.language import tr
from bot.values.refusal import Refusal

_TERMS = ("pace", "stake", "private", "counts")


def rematch(old: AnyTable, gone: Collection[int] = ()) -> AnyTable:
    """Returns a draft of the same table, with each player's seat kept until they tap "Join"."""
    kept = [None if seat.player in gone else seat.player for seat in old.seats]
    return Table(
        id=0,
        server_id=old.server_id,
        channel_id=old.channel_id,
        parent_channel_id=old.parent_channel_id,
        game_key=old.game_key,
        options=old.options,
        terms=Terms(stake=old.terms.stake, pace=old.terms.pace, private=old.terms.private),
        invited=tuple(filter(None, kept)) if old.terms.private else (),
        seats=tuple(Seat(player, away=player is not None) for player in kept),
        barred=old.barred,
        follows=old.id,
        series=series.tallies(old),
    )


def lay_out(draft: AnyTable) -> AnyTable:
    """Sets out as many seats as the game allows. Raises `Refusal` if the options will not do."""
    if not 0 <= draft.terms.stake <= MOST_CHIPS:
        raise Refusal(tr("`stake` must be a whole number from 0 to {most}.", most=MOST_CHIPS))
    return replace(draft, seats=draft.seats + (Seat(),) * (draft.seating.most - len(draft.seats)))


def join(
    table: AnyTable, change: TransitionContext, player: int, team: int | None = None, revision: int = 0
) -> AnyTable:
    """Seats a player, and deals if the table is then full. `revision` is that of the lobby that they saw."""
    own = table.seat_of(player)
    if own in table.present_seats and (team is None or table.stage is not Stage.LOBBY):
        return table
    must_be_lobby(table)
    admission.must_admit(table, player)
    if revision != table.revision and own not in table.present_seats:
        raise Refusal(tr("This table's stake or pace has changed. Look at it again, and then tap **Join**."))
    number = _seat_for(table, own, team)
    table = table.with_seat(number, Seat(player))
    if own is not None and own != number:
        table = table.with_seat(own, Seat())
    if len(table.present_seats) == len(table.seats):
        return _deal_in(table, change)
    return deadlines.keep_lobby_open(table, change)


def leave(table: AnyTable, seat: int) -> AnyTable:
    """Frees a seat in a lobby. At a table with no host, the seat stays reserved for its player."""
    table = table.with_seat(seat, Seat() if table.terms.hosted else Seat(table.seats[seat].player, away=True))
    return table if table.present_seats else table.ended(Ending.ABANDONED)


def start(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    if table.stage is Stage.PLAYING and player == table.host:
        return table
    must_be_lobby(table)
    if player != table.host:
        raise Refusal(tr("Only the host can start before the table is full."))
    return _deal_in(table, change)


def start_alone(table: AnyTable, change: TransitionContext, player: int) -> AnyTable:
    """Deals a game for one person against computers, with no lobby."""
    return _deal_in(table.with_seat(table.seat_of(player) or 0, Seat(player)), change)


def must_be_lobby(table: AnyTable) -> None:
    table.must_be_open()
    if table.stage is Stage.PLAYING:
        raise Refusal(
            tr("That game has begun. Open another table with `/{game} start`.", game=table.game_key)
        )


def _seat_for(table: AnyTable, own: int | None, team: int | None) -> int:
    """Returns the player's own seat if it is on the team asked for, or else a free one."""
    teams, seats = table.seating.teams, range(len(table.seats))
    if teams and team is not None:
        seats = seats[team::teams]
    if (seat := own if own in seats else admission.free_seat(table, seats)) is not None:
        return seat
    if admission.free_seat(table, range(len(table.seats))) is None and own is None:
        raise Refusal(tr("The seats that are left are being held for people who were invited."))
    raise Refusal(tr("That team is full. Join the other side, or ask someone to swap."))


def _deal_in(table: AnyTable, change: TransitionContext) -> AnyTable:
    seats = tuple(seat if seat.present else Seat() for seat in table.seats)
    seating = table.seating
    if seating.least < seating.most:
        people = tuple(seat for seat in seats if seat.present)
        seats = people + (Seat(),) * (seating.least - len(people))
    if not all(seat.present for seat in seats):
        # With a computer at the table, it is practice.
        alone = len(table.present_seats) == 1
        table = replace(table, terms=replace(table.terms, counts=False, hints=True, alone=alone))
    step = table.game.start(table.game.rules(**(table.options | {"players": len(seats)})), change.rng)
    return begin(replace(table, seats=seats), change, step)


def begin(table: AnyTable, change: TransitionContext, step: Step[Any]) -> AnyTable:
    change.effects.append(JournalEntry(events=step.events))
    return play.advance(replace(table, stage=Stage.PLAYING, waits_until=None, waits_since=None), change, step)


def must_be_host(table: AnyTable, player: int) -> None:
    must_be_lobby(table)
    if player != table.host or table.terms.occasion:
        raise Refusal(tr("Only the host of a table can change its options."))


def set_options(table: AnyTable, change: TransitionContext, player: int, sets: Sets) -> AnyTable:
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
    """Returns the table's options with `sets` applied. A new variant drops those that it does not have."""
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
    """Fits the seats to changed options. Players are moved only if their seats no longer exist."""
    most = table.seating.most
    if all(seat.player is None for seat in table.seats[most:]):
        return lay_out(replace(table, seats=table.seats[:most]))
    taken = tuple(seat for number, seat in enumerate(table.seats) if not admission.is_free(table, number))
    if len(taken) > most:
        raise Refusal(
            tr(
                "That is for at most {most} players, and {taken} have seats here.",
                most=most,
                taken=len(taken),
            )
        )
    return lay_out(replace(table, seats=taken))


def _asks_more(before: AnyTable, after: AnyTable) -> bool:
    paces = list(TablePace)
    is_quicker = paces.index(after.terms.pace) < paces.index(before.terms.pace)
    return is_quicker or after.price * after.terms.counts > before.price * before.terms.counts


def _to_confirm(table: AnyTable) -> AnyTable:
    """Marks everyone but the host as away, with a seat held until they tap "Join" on the new terms."""
    others = [player for player in table.present_players if player != table.host]
    return replace(
        table,
        seats=tuple(Seat(seat.player, away=True) if seat.player in others else seat for seat in table.seats),
        invited=tuple(dict.fromkeys((*table.invited, *others))),
        to_confirm=(*table.to_confirm, *others),
    )
