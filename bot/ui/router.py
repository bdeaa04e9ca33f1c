"""Hands each tap to the request for its kind of id, so that controls outlive the process that made them."""

from collections.abc import Awaitable, Callable
from typing import Any

from cachetools import TTLCache

from bot.runtime.custom_ids import UNKNOWN, CustomId
from bot.ui.reply import Reply
from bot.values.refusal import Refusal

# In the host's pauses: how long after a move a tap on the same message is taken for the rest of a double tap.
SECOND_TAP_PAUSES = 0.6


class Router:
    def __init__(self, clock: Callable[[], float], pause_seconds: float) -> None:
        self._clock, self._guard_seconds = clock, SECOND_TAP_PAUSES * pause_seconds
        self.routes: dict[type[CustomId], Callable[[Reply, Any], Awaitable[None]]] = {}
        # By user and message.
        self._moved_at: TTLCache[tuple[int, int | None], float] = TTLCache(maxsize=10_000, ttl=60)

    async def tapped(self, reply: Reply, custom_id: str) -> None:
        message = reply.interaction.message
        tapper = reply.interaction.user.id, message.id if message else None
        if 0 <= self._clock() - self._moved_at.get(tapper, 0) < self._guard_seconds:
            return
        control, request = self._route(custom_id)
        if not control.asks_anew:
            await request(reply, control)
            return
        self._moved_at[tapper] = self._clock()
        await request(reply, control)
        # On a slow line the next question appears only now, under a thumb that has lost patience.
        self._moved_at[tapper] = self._clock()

    def _route(self, custom_id: str) -> tuple[CustomId, Callable[[Reply, Any], Awaitable[None]]]:
        for id_type, request in self.routes.items():
            if (control := id_type.read(custom_id)) is not None:
                return control, request
        raise Refusal(UNKNOWN)
