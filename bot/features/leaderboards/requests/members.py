"""Who is still on a server, and under what name. Leaving is not announced without a privileged intent."""

import asyncio
import logging
from collections.abc import Iterable

import discord

from storage import boards
from storage.database import Database

# Discord answers for a hundred at most, and the asker is always one.
MOST_AT_ONCE = 99
PATIENCE_SECONDS = 0.7
# The whole shard shares about two such requests a second.
MOST_REQUESTS = 4

log = logging.getLogger(__name__)


class RollCall:
    """Serves one answer. If Discord is slow or silent, the boards stay as they were last known."""

    def __init__(self, database: Database, interaction: discord.Interaction) -> None:
        self._database, self._server, self._asker = database, interaction.guild, interaction.user
        self._called = {interaction.user.id}
        self._requests_left, self._seconds_left = MOST_REQUESTS, PATIENCE_SECONDS

    async def note(self, member: discord.User | discord.Member) -> None:
        """One whom the interaction itself shows to be here."""
        await self._store({member.id: member.display_name})

    async def call(self, user_ids: Iterable[int]) -> bool:
        """True if anything was learnt, so that what is to be shown needs reading again."""
        wanted = [user for user in dict.fromkeys(user_ids) if user not in self._called][:MOST_AT_ONCE]
        if not wanted or not self._requests_left:
            return False
        self._called.update(wanted)
        self._requests_left -= 1
        here = await self._look_up([*wanted, self._asker.id])
        # A request that a reconnection cuts short comes back empty, as if everyone had left.
        if self._asker.id not in here:
            self._requests_left = 0
            return False
        await self._store({user: here.get(user) for user in wanted})
        return True

    async def _look_up(self, user_ids: list[int]) -> dict[int, str]:
        if self._server is None:
            return {}
        clock = asyncio.get_running_loop().time
        deadline = clock() + self._seconds_left
        try:
            async with asyncio.timeout_at(deadline):
                members = await self._server.query_members(user_ids=user_ids, limit=100, cache=False)
        except (OSError, RuntimeError, discord.DiscordException) as error:
            log.info("Members could not be looked up, so the names are as last seen: %r", error)
            return {}
        self._seconds_left = deadline - clock()
        return {member.id: member.display_name for member in members}

    async def _store(self, names: dict[int, str | None]) -> None:
        if self._server is not None:
            async with self._database.transaction() as transaction:
                await boards.note_members(transaction, self._server.id, names)
