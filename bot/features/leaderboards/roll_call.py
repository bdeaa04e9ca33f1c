"""Looks up who is still on a server, and how they look. Only a privileged intent would announce leavers."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.runtime.ports import DiscordPort, Member, TryLater
from storage import boards
from storage.boards import Ladder, Standing
from storage.database import Database, Reader

# Discord's limit for one request.
MOST_AT_ONCE = 100
PATIENCE_SECONDS = 2
# The whole shard shares about two requests a second. More than two are needed only after an import.
MOST_REQUESTS = 20

log = logging.getLogger(__name__)


class Stretch(NamedTuple):
    """Some rows of a ladder."""

    shown: list[Standing]
    has_more: bool
    # The users to look up: those shown, and any who have left from among them.
    users: list[int]


class RollCall:
    """Looks each person up once, for one answer. If Discord is silent, the boards stay as last known."""

    def __init__(self, database: Database, discord_port: DiscordPort, server_id: int) -> None:
        self._database, self._discord_port, self._server_id = database, discord_port, server_id
        # Those whom Discord has listed, by user id.
        self.members: dict[int, Member] = {}
        self._called: set[int] = set()
        self._requests_left = MOST_REQUESTS

    async def stretches(self, ladders: Sequence[Ladder], rows: range) -> list[Stretch]:
        """Reads the same rows of several ladders, with only people who are still on the server."""
        each_share = MOST_AT_ONCE // max(1, len(ladders))
        while True:
            found = [await stretch(self._database, ladder, rows, each_share) for ladder in ladders]
            users = [user for each in found for user in each.users]
            if self._called.issuperset(users):
                return found
            if self._called:
                # Someone has left, and an import can have put hundreds more of them next in line.
                changed = next(n for n, each in enumerate(found) if not self._called.issuperset(each.users))
                below = await boards.page(self._database, ladders[changed], rows.stop, MOST_AT_ONCE)
                users += [each.user_id for each in below]
            if not await self.call(users):
                return found

    async def call(self, user_ids: Iterable[int]) -> bool:
        """Looks users up and stores their names and avatars. Returns whether rows need reading again."""
        wanted = [user for user in dict.fromkeys(user_ids) if user not in self._called][:MOST_AT_ONCE]
        if not wanted or not self._requests_left:
            return False
        self._called.update(wanted)
        self._requests_left -= 1
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                here = await self._discord_port.members(self._server_id, wanted)
        except (TimeoutError, TryLater) as error:
            log.info("Members could not be looked up, so the boards are as last seen: %r", error)
            self._requests_left = 0
            return False
        self.members |= here
        names = {user: here[user].name if user in here else None for user in wanted}
        async with self._database.transaction() as transaction:
            await boards.note_members(transaction, self._server_id, names)
            faces = {user: (each.username, each.avatar) for user, each in here.items()}
            await boards.note_faces(transaction, self._server_id, faces)
        return True


async def stretch(database: Reader, ladder: Ladder, rows: range, most_users: int) -> Stretch:
    first = max(0, rows.start - 1)
    with_neighbours = await boards.page(database, ladder, first, rows.stop + 1 - first)
    shown = [each for each in with_neighbours if each.position in rows]
    above = next((each for each in with_neighbours if each.position < rows.start), None)
    below = next((each for each in with_neighbours if each.position >= rows.stop), None)
    leavers = await boards.leavers(database, ladder, above, below, most_users - len(shown))
    return Stretch(shown, below is not None, [each.user_id for each in shown] + leavers)
