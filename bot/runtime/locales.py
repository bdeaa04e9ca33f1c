"""Which language each person and each server has."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.values.catalogues import nearest
from bot.values.preferences import Preferences
from storage import personal, preferences, servers
from storage.database import Database, Reader
from storage.errors import StorageError


class _Settings(Struct):
    """The part of a server's settings that the runtime reads."""

    language: str = ""


async def of_server(database: Reader, server_id: int) -> str:
    """The locale that a server's moderators have set, or an empty string."""
    return msgspec.json.decode(await servers.settings(database, server_id) or "{}", type=_Settings).language


@dataclass
class Locales:
    database: Database
    # Told of each player whose screens must be made anew.
    on_change: Callable[[int], None]

    async def of_user(self, user_id: int, reported: str | None = None) -> str:
        """A person's locale. One that Discord has just `reported` is kept for their DMs, if they play."""
        known = Preferences.read(await preferences.of_user(self.database, user_id))
        if reported is None or nearest(reported) == known.discord_locale:
            return known.locale
        if await personal.of_user(self.database, user_id):
            # A full disk must not stop a request that only reads.
            with suppress(StorageError):
                await self._remember(user_id, nearest(reported))
        return replace(known, discord_locale=nearest(reported)).locale

    async def _remember(self, user_id: int, locale: str) -> None:
        async with self.database.transaction() as transaction:
            # Read again, as they may have deleted their data meanwhile.
            if players := await personal.of_user(transaction, user_id):
                known = Preferences.read(await preferences.of_user(transaction, user_id))
                stored = msgspec.json.encode(replace(known, discord_locale=locale)).decode()
                await preferences.save(transaction, user_id, stored)
        for player in players:
            self.on_change(player)
