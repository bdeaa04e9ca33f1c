"""What the installed cogs register, read once with no bot."""

import asyncio

from bot.wiring import find_cogs, load_offline

COGS = find_cogs()
REGISTRY = asyncio.run(load_offline()).services.registry
SPECS, PRESENTATIONS, BOARDS = REGISTRY.games, REGISTRY.presentations, REGISTRY.boards
