"""The practice room, opened by its real command."""

import asyncio
import re
from contextlib import asynccontextmanager

from tests.wire.driver import PATIENCE_SECONDS
from tests.wire.process import sevens_club


@asynccontextmanager
async def practice_room(folder, port=0, **settings):
    """Yields the process and the URL that it printed."""
    async with sevens_club(folder, "practice", "--port", str(port), **settings) as process:
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
        assert line, await process.stderr.read()
        yield process, re.search(r"http://\S+", line.decode())[0]
