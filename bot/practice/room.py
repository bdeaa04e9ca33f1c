"""Opens the practice room: the stand-in, its page, and the real bot."""

import asyncio
import logging
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.host.app import serve
from bot.host.settings import Settings
from bot.practice.client import Client
from bot.practice.errors import Declined
from bot.practice.folder import Folder
from bot.practice.stand_in import StandIn
from bot.practice.world import World
from bot.ui import internals

FOLDER_NAME = "sevens-club-practice"


async def open_room(settings: Settings, port: int | None) -> None:
    """Runs until cancelled. The host's own token and database are never used."""
    if settings.log_level == "INFO":
        # Those lines are for a host. They would bury the room's URL under an invite link that leads nowhere.
        logging.disable(logging.INFO)
    folder = Folder(Path.cwd() / FOLDER_NAME)
    with folder.held():
        stand_in = StandIn(World(folder))
        add_regulars(stand_in.world)
        async with stand_in.listening(port) as url:
            print(f"The practice room is open at {url} (Ctrl-C closes it).", flush=True)
            if _someone_is_watching():
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            posting = asyncio.create_task(post_home_card(stand_in))
            try:
                await serve_in(stand_in, url, settings)
            finally:
                posting.cancel()


def add_regulars(world: World) -> None:
    """Gives a new room a table's worth of people."""
    if len(world.people) == 1 and not world.messages:
        world.add_person("Amara")
        world.add_person("ليلى", "layla_h")
        world.add_person("Theo", has_avatar=False)


async def post_home_card(stand_in: StandIn) -> None:
    """Has the first person run `/play` in an empty room, as soon as the bot is there."""
    world = stand_in.world
    await stand_in.gateway.has_connected.wait()
    if not world.messages:
        with suppress(Declined):
            await Client(next(iter(world.people.values())), world, stand_in.interactions).command("play", {})


async def serve_in(stand_in: StandIn, url: str, settings: Settings) -> None:
    settings = replace(
        settings, token=stand_in.token, database_path=stand_in.world.folder.database, backups=0
    )
    with internals.discord_at(url), internals.clock(stand_in.world.now):
        await serve(settings, stand_in.clock.wakes)


def _someone_is_watching() -> bool:
    has_display = sys.platform in ("darwin", "win32") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))
    return has_display and sys.stdout.isatty()
