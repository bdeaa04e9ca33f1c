"""What the installed cogs register, read once with no bot."""

import asyncio

from bot.wiring import find_cogs, read_registry

COGS = find_cogs()
REGISTRY = asyncio.run(read_registry())
SPECS, PRESENTATIONS, BOARDS = REGISTRY.games, REGISTRY.presentations, REGISTRY.boards
