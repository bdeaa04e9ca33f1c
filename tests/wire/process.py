"""The `sevens-club` command as a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from bot.host.settings import KEYS

PROJECT = Path(__file__).parents[2]
COMMAND = "from bot.cli import main; main()"
COMMAND_AT_STAND_IN = """
import sys
from bot.cli import main
from bot.ui.internals import discord_at
with discord_at(sys.argv[1]):
    main(["run"])
"""


@asynccontextmanager
async def _python(folder, settings, *arguments, **pipes):
    environment = {key: value for key, value in os.environ.items() if key not in KEYS}
    environment |= {
        "PYTHONPATH": str(PROJECT),
        "COMPUTER_PAUSE_SECONDS": "0",
        "LOG_LEVEL": "ERROR",
    } | settings
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", *arguments, cwd=folder, env=environment, **pipes
    )
    try:
        yield process
    finally:
        await kill(process)


async def kill(process):
    if process.returncode is None:
        process.kill()
    await process.wait()


def sevens_club(folder, *arguments, **settings):
    """The command as a host would type it in `folder`, with its output piped."""
    pipe = asyncio.subprocess.PIPE
    return _python(folder, settings, COMMAND, *arguments, stdout=pipe, stderr=pipe)


@asynccontextmanager
async def bot_process(server, **settings):
    """`sevens-club run`, connected to a test's stand-in. It is killed when the block ends."""
    folder = server.world.folder
    settings |= {"DISCORD_TOKEN": server.stand_in.token, "DATABASE_PATH": str(folder.database)}
    await server.until(lambda: not server.stand_in.gateway.online)
    async with _python(folder.path, settings, COMMAND_AT_STAND_IN, server.url) as process:
        await server.bot_online()
        yield process
