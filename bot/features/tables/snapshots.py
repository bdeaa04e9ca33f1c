"""Tables to and from the database."""

from functools import cache
from typing import Any

import msgspec

from bot.features.tables.journal import Change
from bot.features.tables.table import AnyTable, Ending, Stage, Table
from bot.games import GAMES
from bot.refusal import Refusal
from storage import tables
from storage.database import Reader, Transaction


class Unreadable(Exception):
    """A stored table that this code cannot play."""


async def load(database: Reader, table_id: int) -> AnyTable:
    row = await tables.get(database, table_id)
    if row is None:
        raise Refusal("That table no longer exists.")
    if row.status == "set_aside":
        return _remains(row)
    try:
        table = _decoder(row.game).decode(row.snapshot)
        # JSON of the right shape can still name a variant or a seat that does not exist.
        table.game.seating(table.rules)
        if table.state is not None:
            for seat in (None, *(turn.seat for turn in table.turns)):
                table.view(seat)
        if not all(turn.seat in range(len(table.seats)) for turn in table.turns):
            raise LookupError("a turn belongs to no seat")
    except Exception as error:
        raise Unreadable(f"{type(error).__name__}: {error}") from error
    return table


async def save(transaction: Transaction, before: AnyTable | None, table: AnyTable, change: Change) -> None:
    status: tables.Status = "closed" if table.stage is Stage.ENDED else "open"
    row = (table.id, table.server_id, table.channel_id, table.game_key, status, table.version, _json(table))
    await tables.save(transaction, tables.TableRow(*row))
    await tables.add_to_journal(transaction, table.id, change.now, map(_json, change.journal))
    was, now = _presence(before) if before else {}, _presence(table)
    if now != was:
        for player, present in now.items():
            if present and not was.get(player):
                await _must_be_free(transaction, player)
        await tables.set_seats(transaction, table.id, now)


def _presence(table: AnyTable) -> dict[int, bool]:
    """A seat that a lobby is only keeping for someone does not tie them to it."""
    if table.stage is Stage.ENDED:
        return {}
    seats = [seat for seat in table.seats if seat.present or table.stage is Stage.PLAYING]
    return {seat.player: seat.present for seat in seats if seat.player is not None}


async def _must_be_free(transaction: Transaction, player: int) -> None:
    if channel_id := await tables.channel_where_present(transaction, player):
        raise Refusal(f"You already have a seat at a table in <#{channel_id}>. Use `/table leave` first.")


def _remains(row: tables.TableRow) -> AnyTable:
    """Enough of a table that was set aside to tell its channel so."""
    table: AnyTable = Table(
        id=row.id,
        version=row.version,
        server_id=row.server_id,
        channel_id=row.channel_id,
        game_key=row.game,
        options={},
        host=None,
        seats=(),
    )
    return table.ended(Ending.SET_ASIDE)


@cache
def _decoder(game_key: str) -> msgspec.json.Decoder[AnyTable]:
    generic: Any = Table
    return msgspec.json.Decoder(generic[GAMES[game_key].state_type])


def _json(record: msgspec.Struct) -> str:
    return msgspec.json.encode(record).decode()
