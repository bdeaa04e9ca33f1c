"""The snapshots that a message may not skip when its updates merge, such as a finished trick."""

from collections import deque
from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from bot.runtime.activity import Activity
from bot.runtime.screens import Context

# Later than this one is no longer news, and would only keep the message behind.
STALE_SECONDS = 15


class Highlights:
    def __init__(self, mark: Hashable) -> None:
        self._mark = mark
        self._waiting = deque[tuple[float, Activity]]()

    def notice(self, activity: Activity, mark: Hashable, now: float) -> None:
        if mark != self._mark:
            self._mark = mark
            self._waiting.append((now, activity))
        self._drop_stale(now)

    def next_to_show(self, newest: Context[Any], now: float) -> Context[Any]:
        """Each is offered once: after a failure, what matters is how things stand."""
        self._drop_stale(now)
        while self._waiting and self._waiting[0][1].version <= newest.activity.version:
            _, activity = self._waiting.popleft()
            is_here = activity.channel_id == newest.activity.channel_id
            if (
                is_here
                and activity.version < newest.activity.version
                and newest.players.keys() >= {*activity.named}
            ):
                return replace(newest, activity=activity)
        return newest

    def clear(self) -> None:
        self._waiting.clear()

    def _drop_stale(self, now: float) -> None:
        while self._waiting and self._waiting[0][0] < now - STALE_SECONDS:
            self._waiting.popleft()
