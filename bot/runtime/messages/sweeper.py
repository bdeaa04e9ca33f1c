"""Deletes obsolete messages in the background. Nothing waits for it."""

from cachetools import TTLCache

from bot.runtime.messages.delivery import Delivery
from bot.runtime.messages.updater import Updater
from bot.runtime.ports import Address, Gone, Lapsed, Reply, Unreachable
from bot.values.screen import Screen
from storage import messages
from storage.activities import Key
from storage.messages import MessageRow

PLACEHOLDER = Screen("⏳")


class Sweeper:
    def __init__(self, delivery: Delivery) -> None:
        self.delivery = delivery
        # The ids of messages that have lately been deleted, or are about to be. None may become live again.
        self.doomed: TTLCache[int, None] = TTLCache(maxsize=50_000, ttl=3_600)
        # The ids of messages that have lately become live. An abandoned nonce may lead to one.
        self.adopted: TTLCache[int, None] = TTLCache(maxsize=50_000, ttl=3_600)
        # The ids of messages that have lately been left as keepsakes.
        self.kept: TTLCache[int, None] = TTLCache(maxsize=5_000, ttl=3_600)

    def is_on_keepsake(self, reply: Reply) -> bool:
        """Whether a late tap has come to a keepsake, even one from before a restart. It may not be edited."""
        return reply.on_bare_message or reply.tapped_id in self.kept

    async def resume(self) -> None:
        """Starts deleting what the last run left. Call it once, before any message is shown."""
        for row in await messages.obsolete(self.delivery.activities.database):
            self.sweep(row)

    def sweep(self, row: MessageRow) -> None:
        """Starts deleting an obsolete row's message, and then the row. It does not wait."""
        if row.message_id:
            self.doomed[row.message_id] = None
        _Sweep(self, row).refresh()


class _Sweep(Updater):
    def __init__(self, sweeper: Sweeper, row: MessageRow) -> None:
        super().__init__(sweeper.delivery, Key(row.kind, row.id))
        self._sweeper, self._row = sweeper, row

    async def update(self) -> None:
        sweeper, row, found = self._sweeper, self._row, None
        try:
            found = await (self._delete(row.message_id) if row.message_id else self._find())
        except Gone:
            pass
        except (Lapsed, Unreachable) as error:
            if isinstance(error, Unreachable) and self.retry_after_refusal(error):
                return None
            # It stays, so it may as well be used if it is tapped.
            sweeper.doomed.pop(row.message_id or 0, None)
        async with self.delivery.activities.database.transaction() as transaction:
            is_stray = found and not (
                found in sweeper.adopted or await messages.is_wanted(transaction, row.name, found)
            )
            await messages.delete_obsolete(transaction, row.name)
            if not is_stray:
                return None
            row = row._replace(name=str(found), message_id=found)
            await messages.save(transaction, row)
        return sweeper.sweep(row)

    async def _delete(self, message_id: int) -> None:
        row = self._row
        with self.delivery.request("delete", row.channel_id, row.token):
            await self.delivery.discord_port.delete(
                Address(row.channel_id, message_id, row.token, row.is_original)
            )

    async def _find(self) -> int:
        """Learns the id of a post that may have arrived, by posting with its nonce again."""
        row = self._row
        with self.delivery.request("post", row.channel_id):
            return await self.delivery.discord_port.post(row.channel_id, PLACEHOLDER, row.name, silent=True)
