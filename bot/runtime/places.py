"""What Discord has lately refused in each place (a channel, DM or server), so that no message asks again."""

import math
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from cachetools import LRUCache

from bot.runtime.ports import ChannelGone, DmsClosed, Unreachable
from bot.values.language import Text

# Refused requests count towards a ban of the host, so each kind is tried again only after a rest.
REST_SECONDS, CLOSED_DM_SECONDS, NO_UPLOADS_SECONDS = 60, 3_600, 1_800

Action = Literal["post", "edit", "upload"]


class Resting(Unreachable):
    """The place refused the bot a moment ago, so this request was not made."""

    def __init__(self, reason: Text, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = seconds


class _Refusal(NamedTuple):
    until: float
    error: type[Unreachable] = Unreachable
    reason: Text = ""


class Places:
    """A place is open, takes edits only, takes no uploads, is refused for a while, or is deleted.

    A refusal stands until a request succeeds there. Its time only says when the next may be tried.
    """

    def __init__(self) -> None:
        self._places = LRUCache[int, dict[Action, _Refusal]](maxsize=20_000)
        # Told of a place that has begun or ceased to refuse posts or edits.
        self.on_change: Callable[[int], None] = lambda place: None

    def why_not(self, place: int, action: Action) -> Text | None:
        refusal = self._refusal(place, action)
        return refusal.reason if refusal else None

    def is_deleted(self, place: int) -> bool:
        return (refusal := self._refusal(place, "edit")) is not None and refusal.error is ChannelGone

    def is_resting(self, place: int, action: Action) -> bool:
        return (refusal := self._refusal(place, action)) is not None and time.monotonic() < refusal.until

    def count_resting(self, action: Action) -> int:
        return sum(self.is_resting(place, action) for place in list(self._places))

    def must_try(self, place: int, action: Action) -> None:
        """Raises the place's last refusal again, unless another try is due."""
        if (refusal := self._refusal(place, action)) and (seconds := refusal.until - time.monotonic()) > 0:
            is_lasting = refusal.error in (ChannelGone, DmsClosed)
            raise refusal.error(refusal.reason) if is_lasting else Resting(refusal.reason, seconds)

    def rest(self, place: int, action: Action, seconds: float) -> None:
        self._places.setdefault(place, {})[action] = _Refusal(time.monotonic() + seconds)

    def note_refusal(self, place: int, action: Action, error: Unreachable) -> None:
        """Records a refused request. A place that refuses edits is taken to refuse posts too."""
        seconds = {ChannelGone: math.inf, DmsClosed: CLOSED_DM_SECONDS}.get(type(error), REST_SECONDS)
        refusal = _Refusal(time.monotonic() + seconds, type(error), error.reason)
        was = self._refusal(place, action)
        refusals = self._places.setdefault(place, {})
        refusals["post"] = refusal
        if action == "edit" or isinstance(error, ChannelGone):
            refusals["edit"] = refusal
        if was is None or was.reason != refusal.reason or was.error is not refusal.error:
            self.on_change(place)

    def note_success(self, place: int, action: Action) -> None:
        """Clears a place's refusal after a request has worked there. A deleted place stays deleted."""
        if (refusal := self._refusal(place, action)) and refusal.error is not ChannelGone:
            self._places[place].pop("post", None)
            self._places[place].pop("edit", None)
            self.on_change(place)

    def end_rest(self, place: int) -> None:
        """Allows the next request in a place at once, as when a command has shown that it works again."""
        for action in ("post", "edit"):
            if (refusal := self._refusal(place, action)) and refusal.error is not ChannelGone:
                self._places[place][action] = refusal._replace(until=-math.inf)

    def _refusal(self, place: int, action: Action) -> _Refusal | None:
        return self._places[place].get(action) if place in self._places else None
