"""The table service on a real database, with nobody publishing."""

import time
from contextlib import asynccontextmanager
from random import Random

from bot.tables.change import Pace
from bot.tables.chores import Chores
from bot.tables.service import Tables
from bot.tables.thinking import NoThought, Thinker


class NoThinker(Thinker):
    """Leaves the computers to the rule of thumb, for tests that are not about the search."""

    async def think(self, work, *arguments):
        raise NoThought


@asynccontextmanager
async def running(database, on_change=lambda table: None, clock=time.time):
    tables = Tables(database, Pace(90, 0), clock, Random(7), Chores(), NoThinker(), [on_change])
    try:
        yield tables
    finally:
        await tables.chores.stop()
