"""The snapshots that a message may not skip when its updates merge, such as a finished trick."""

from collections import deque
from typing import Any

from msgspec.structs import replace

from bot.runtime.activity import Activity
from bot.runtime.screens import Context

# Later than this one is no longer news, and would only keep the message behind.
STALE_SECONDS = 15


class Highlights:
    def __init__(self) -> None:
        self._waiting = deque[tuple[float, Activity]]()

    def add(self, activity: Activity, now: float) -> None:
        self._waiting.append((now, activity))
        while self._waiting[0][0] < now - STALE_SECONDS:
            self._waiting.popleft()

    def next_to_show(self, newest: Context[Any], now: float) -> Context[Any]:
        """Returns the oldest recent snapshot that is yet to be shown, or else the newest state."""
        for at, activity in self._waiting:
            is_news = at >= now - STALE_SECONDS and activity.version < newest.activity.version
            is_here = activity.channel_id == newest.activity.channel_id
            if is_news and is_here and newest.players.keys() >= {*activity.named}:
                return replace(newest, activity=activity)
        return newest

    def drop_through(self, activity: Activity) -> None:
        while self._waiting and self._waiting[0][1].version <= activity.version:
            self._waiting.popleft()
