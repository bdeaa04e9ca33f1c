"""The cards that one player was dealt, read from the journals of tables that are over."""

import pkgutil
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import msgspec

from bot.features.luck import games
from bot.features.luck.dealt import Dealt, Events
from bot.features.servers import settings as server_settings
from bot.features.tables.effects import without_undone
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities, NotLoaded, Unreadable
from storage import journal
from storage.activities import Key

MOST_TABLES = 200
_GAMES = {
    each.name: import_module(f"{games.__name__}.{each.name}") for each in pkgutil.iter_modules(games.__path__)
}


class _Event(msgspec.Struct):
    event: str


class _Entry(msgspec.Struct):
    events: msgspec.Raw
    seat: int | None = None
    player: int | None = None


async def dealt_to(activities: Activities, server_id: int, player: int) -> Dealt:
    database, dealt = activities.database, Dealt()
    today = (await server_settings.load(database, server_id)).day(activities.clock())
    for table_id in await journal.closed_tables_of(database, player, list(_GAMES), MOST_TABLES):
        with suppress(NotLoaded, Unreadable, msgspec.DecodeError):
            table: AnyTable = await activities.load(database, Key(Table.kind, table_id))
            # Other people may still be playing those very deals.
            if not (table.terms.sealed or (table.terms.deals and table.terms.deals.day >= today)):
                game, entries = _GAMES[table.game_key], await journal.entries(database, table_id)
                game.add_hands(dealt, table.rules, _events(without_undone(entries), player, game.TAGS))
    return dealt


def _events(entries: Sequence[str], player: int, tags: Sequence[str]) -> Events:
    """Reads a journal's events of some kinds, with the player's seats at each, as a seat can change hands."""
    decoded = msgspec.json.decode(f"[{','.join(entries)}]", type=list[_Entry])
    owners = {entry.seat: entry.player for entry in reversed(decoded)}
    # Most entries have none, and searching their text is far quicker than decoding their events.
    may_have = re.compile("|".join(f'"{tag}"' for tag in tags)).search
    for text, entry in zip(entries, decoded, strict=True):
        owners[entry.seat] = entry.player
        if may_have(text):
            seats = [seat for seat, owner in owners.items() if owner == player and seat is not None]
            for event in msgspec.json.decode(entry.events, type=list[msgspec.Raw]):
                if (tag := msgspec.json.decode(event, type=_Event).event) in tags:
                    yield seats, tag, event
