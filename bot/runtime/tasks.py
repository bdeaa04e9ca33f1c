"""Work that goes on in the background, kept where it can be stopped."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

Chore = Coroutine[Any, Any, None]


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarms: dict[Hashable, asyncio.TimerHandle] = {}
        self._stopped = False

    def begin(self, chore: Chore) -> None:
        if self._stopped:
            chore.close()
            return
        task = asyncio.create_task(chore)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def set_alarm(self, key: Hashable, seconds: float, chore: Callable[[], Chore]) -> None:
        """Replaces the key's earlier alarm, if it has one."""

        def ring() -> None:
            del self._alarms[key]
            self.begin(chore())

        self.cancel_alarm(key)
        self._alarms[key] = asyncio.get_running_loop().call_later(max(0, seconds), ring)

    def cancel_alarm(self, key: Hashable) -> None:
        if alarm := self._alarms.pop(key, None):
            alarm.cancel()

    async def stop(self) -> None:
        self._stopped = True
        for key in list(self._alarms):
            self.cancel_alarm(key)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
