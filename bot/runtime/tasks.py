"""Background tasks, kept together so that they can all be stopped."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any
from weakref import WeakSet

Work = Coroutine[Any, Any, None]
# How long stored work waits after the database has failed it.
RETRY_SECONDS = 10
# How long stored work is left to the request that began it, before its timer takes it up.
TAKE_UP_SECONDS = 20


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._waiting = WeakSet[asyncio.TimerHandle]()
        self._stopped = False

    def start(self, work: Work) -> asyncio.Task[None] | None:
        if self._stopped:
            work.close()
            return None
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def start_after(self, seconds: float, work: Callable[[], Work]) -> asyncio.TimerHandle:
        """Starts work after a delay. A restart loses it, so lasting work needs an activity's `Timer`."""
        handle = asyncio.get_running_loop().call_later(max(0, seconds), lambda: self.start(work()))
        self._waiting.add(handle)
        return handle

    def retry(self, work: Callable[[], Work]) -> None:
        self.start_after(RETRY_SECONDS, work)

    async def stop(self) -> None:
        self._stopped = True
        for handle in self._waiting:
            handle.cancel()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
