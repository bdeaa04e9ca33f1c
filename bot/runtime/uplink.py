"""Whether pictures are slow to reach Discord, judged by those that went lately."""

import time
from collections.abc import Hashable

# More than this is a picture, and the second is a usual one.
UPLOAD_BYTES, PICTURE_BYTES = 10_000, 70_000
# The seconds that a picture adds to a request. They differ, so that screens do not flap between two ways.
SLOW_FROM, FAST_FROM = 0.7, 0.35
# A picture that has been this long on its way shows it too, before any has been measured.
OVERDUE_SECONDS = 1
# Pictures are left out while one has been this long on its way, and for a while after one is given up.
STALLED_SECONDS, REST_SECONDS = 8, 60
_NEWEST_WEIGHT = 0.3


class Uplink:
    def __init__(self) -> None:
        self._round_trip = self._picture_seconds = 0.0
        self._was_slow, self._stalled_until = False, 0.0
        self._uploads: dict[Hashable, float] = {}

    @property
    def is_slow(self) -> bool:
        return self._was_slow or self.is_stalled or self._longest_wait > self._round_trip + OVERDUE_SECONDS

    @property
    def is_stalled(self) -> bool:
        """Whether another picture would only hold its message up."""
        return self._longest_wait > STALLED_SECONDS or time.monotonic() < self._stalled_until

    @property
    def _longest_wait(self) -> float:
        now = time.monotonic()
        return now - next(iter(self._uploads.values()), now)

    def give_up(self) -> None:
        self._stalled_until = time.monotonic() + REST_SECONDS

    def sending(self, request: Hashable, size: int) -> None:
        if size > UPLOAD_BYTES:
            self._uploads.setdefault(request, time.monotonic())

    def ended(self, request: Hashable, size: int, seconds: float | None) -> None:
        """`seconds` is None for a request that failed, which says nothing of speed."""
        self._uploads.pop(request, None)
        if seconds is None:
            return
        if size <= UPLOAD_BYTES:
            self._round_trip += _NEWEST_WEIGHT * (seconds - self._round_trip)
            return
        added = max(0, seconds - self._round_trip) * min(1, PICTURE_BYTES / size)
        self._picture_seconds += _NEWEST_WEIGHT * (added - self._picture_seconds)
        self._was_slow = self._picture_seconds > (FAST_FROM if self._was_slow else SLOW_FROM)
