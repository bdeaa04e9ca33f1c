"""Puts the room's clock forward, for the stand-in and for a bot in the same process."""

from bot.practice.errors import Declined
from bot.practice.world import World
from bot.runtime.core import Runtime


class Clock:
    def __init__(self, world: World) -> None:
        self._world = world
        self._runtime: Runtime | None = None

    def wakes(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def skip(self, seconds: int) -> None:
        runtime = self._runtime
        # A login or a ping that spans the skip would look like an outage, and earn every turn fresh time.
        if runtime is None or not await runtime.outages.discord_answers() or runtime.outages.affect(None):
            raise Declined("The bot is not connected yet. Try again in a moment.")
        self._world.skip(seconds)
        runtime.timers.catch_up()
