"""Opens people's DMs ahead of need, since Discord may quarantine a bot that opens dozens at once."""

from collections.abc import Iterable
from contextlib import suppress

from bot.runtime.messages.delivery import Delivery
from bot.runtime.messages.updater import Updater
from bot.runtime.ports import Unreachable
from storage import players


class DmOpener(Updater):
    def __init__(self, delivery: Delivery) -> None:
        super().__init__(delivery, "Opening DMs")
        self._wanted: set[int] = set()

    def add(self, expected: Iterable[int]) -> None:
        self._wanted.update(expected)
        if self._wanted:
            self.refresh()

    async def update(self) -> None:
        for person in (await players.by_id(self.delivery.activities.database, self._wanted)).values():
            if person.user_id and not person.dm_channel_id:
                with suppress(Unreachable):
                    await self.delivery.open_dm(person)
            self._wanted.discard(person.id)
