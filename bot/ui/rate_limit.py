"""Limits how often one person may ask for costly answers. Moves and balances are never counted."""

import time
from collections.abc import Callable
from enum import IntEnum

from cachetools import TTLCache
from discord.app_commands import Cooldown

from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.phrases import countdown
from bot.values.refusal import Refusal

POINTS_A_MINUTE = 120


class Cost(IntEnum):
    REVIEW_STEP = 1
    # A board, a player's card, a paytable, a hint or rules with a picture.
    LOOK_UP = 4
    IMPORT = 10
    LUCK = 20
    EXPORT = 30


class UserRateLimit:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._by_user: TTLCache[int, Cooldown] = TTLCache(maxsize=10_000, ttl=60)

    def spend(self, reply: Reply, cost: Cost) -> None:
        cooldown = self._by_user.setdefault(reply.interaction.user.id, Cooldown(POINTS_A_MINUTE, 60))
        if seconds := cooldown.update_rate_limit(time.monotonic(), tokens=cost):
            raise Refusal(
                tr(
                    "You have looked up a lot in the last minute. Try again {when}. "
                    "You can still play meanwhile.",
                    when=countdown(self._clock() + seconds),
                )
            )
