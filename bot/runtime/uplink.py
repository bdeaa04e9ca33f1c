"""Judges from recent uploads whether the host's line is too slow for pictures."""

import statistics
import time
from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

# More than this is a picture, and the second is a usual one.
UPLOAD_BYTES, PICTURE_BYTES = 10_000, 70_000
# The seconds that a picture takes of the line. They differ, so that screens do not flap between two ways.
SLOW_FROM, FAST_FROM = 0.7, 0.35
# Discord stores and inspects each picture. Until sizes have varied, so much is put down to that.
LIKELY_FIXED_SECONDS = 0.6
# A picture that is this much later than expected shows a slow line too, before any has been measured.
OVERDUE_SECONDS = 1
# Pictures are left out while one has been this long on its way, and for a while after one is given up.
STALLED_SECONDS, REST_SECONDS = 8, 60
_NEWEST_WEIGHT, _LEAST_SAMPLES, _MOST_SAMPLES = 0.3, 6, 24


class _Upload(NamedTuple):
    began: float
    size: int
    # The bytes of others that were on their way when it began.
    ahead: int


class Uplink:
    def __init__(self) -> None:
        self._round_trip = self._line_seconds = 0.0
        # What Discord adds to a request for any picture, whatever its size.
        self._fixed_seconds = LIKELY_FIXED_SECONDS
        self._was_slow, self._stalled_until = False, 0.0
        self._uploads: dict[Hashable, _Upload] = {}
        # For recent pictures: the bytes of it and of those ahead of it, and the seconds that it added.
        self._samples = deque[tuple[int, float]](maxlen=_MOST_SAMPLES)

    @property
    def is_slow(self) -> bool:
        is_overdue = self._longest_wait > self._round_trip + self._fixed_seconds + OVERDUE_SECONDS
        return self._was_slow or self.is_stalled or is_overdue

    @property
    def risks_a_late_answer(self) -> bool:
        """Whether a picture may take too much of the three seconds that an answer is allowed."""
        is_overdue = self._longest_wait > self._round_trip + OVERDUE_SECONDS
        return self.is_slow or is_overdue or self._fixed_seconds + self._line_seconds > OVERDUE_SECONDS

    @property
    def is_stalled(self) -> bool:
        """Whether uploads are hanging, so that another picture would only hold its message up."""
        return self._longest_wait > STALLED_SECONDS or time.monotonic() < self._stalled_until

    @property
    def _longest_wait(self) -> float:
        return next((time.monotonic() - oldest.began for oldest in self._uploads.values()), 0)

    def give_up(self) -> None:
        self._stalled_until = time.monotonic() + REST_SECONDS

    def sending(self, request: Hashable, size: int) -> None:
        """Notes that a request has sent `size` bytes so far."""
        if size > UPLOAD_BYTES:
            first = _Upload(time.monotonic(), size, sum(each.size for each in self._uploads.values()))
            self._uploads[request] = self._uploads.get(request, first)._replace(size=size)

    def ended(self, request: Hashable, size: int, seconds: float | None) -> None:
        """Learns from a finished request. `seconds` is None for a failure, which says nothing of speed."""
        upload = self._uploads.pop(request, None)
        if seconds is None:
            return
        if size <= UPLOAD_BYTES:
            self._round_trip += _NEWEST_WEIGHT * (seconds - self._round_trip)
            return
        added = max(0, seconds - self._round_trip)
        self._samples.append((size + (upload.ahead if upload else 0), added))
        self._estimate_fixed_cost()
        on_the_line = max(0, added - self._fixed_seconds) * min(1, PICTURE_BYTES / size)
        self._line_seconds += _NEWEST_WEIGHT * (on_the_line - self._line_seconds)
        self._was_slow = self._line_seconds > (FAST_FROM if self._was_slow else SLOW_FROM)

    def _estimate_fixed_cost(self) -> None:
        """Fits seconds to bytes. The intercept is Discord's cost for any picture, not the line's."""
        sizes, seconds = zip(*self._samples, strict=True)
        if len(sizes) >= _LEAST_SAMPLES and max(sizes) - min(sizes) > UPLOAD_BYTES:
            intercept = statistics.linear_regression(sizes, seconds).intercept
            self._fixed_seconds = max(0, min(intercept, statistics.median(seconds)))
