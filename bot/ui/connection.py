"""Whether taps can reach the bot."""

from collections.abc import Callable


class Connection:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # By shard. Shard 0 is the first to connect, and is down until it has.
        self._down_since = {0: clock()}

    @property
    def is_up(self) -> bool:
        return not self._down_since

    def lost(self, shard: int) -> None:
        self._down_since.setdefault(shard, self._clock())

    def made(self, shard: int) -> float:
        """The seconds for which the shard was down."""
        return self._clock() - self._down_since.pop(shard, self._clock())
