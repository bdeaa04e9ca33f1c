"""The table service on a real database, with nobody publishing."""

import time
from contextlib import asynccontextmanager
from random import Random

from bot.features.tables.journal import Pace
from bot.features.tables.service import Tables
from bot.runtime.pool import Pool, Unavailable
from bot.runtime.tasks import Chores


class NoPool(Pool):
    """Leaves the computers to the rule of thumb, for tests that are not about the search."""

    async def run(self, work, *arguments):
        raise Unavailable


class Inline(Pool):
    """Searches without a process of its own."""

    asked = 0

    async def run(self, work, *arguments):
        self.asked += 1
        return work(*arguments)


@asynccontextmanager
async def running(database, on_change=lambda table: None, clock=time.time):
    tables = Tables(database, Pace(90, 0), clock, Random(7), Chores(), NoPool(), [on_change])
    try:
        yield tables
    finally:
        await tables.chores.stop()
