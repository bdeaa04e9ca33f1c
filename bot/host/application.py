"""Fills in the Discord application's icon, description and install link, where the host has not."""

import logging
from collections.abc import Iterable
from typing import Any

import discord

from bot.render.home import icon_png
from bot.runtime.ports import Undelivered
from bot.ui import drawing
from bot.ui.bot import PERMISSIONS
from bot.ui.failures import attempt
from bot.ui.payloads import clipped
from bot.values.phrases import listed
from storage import notes
from storage.database import Database
from storage.errors import StorageError

DESCRIPTION = "A card room for your server. Type /play, tap a game, and you are dealt in: {games}."
LONGEST_DESCRIPTION = 400
ICON_SIZE = 512
SCOPES = ["applications.commands", "bot"]
_NOTE = "application set up"

log = logging.getLogger(__name__)


async def set_up(client: discord.Client, database: Database, games: Iterable[str]) -> None:
    """Runs once for an application, so that what a host later clears stays clear."""
    application, user = client.application, client.user
    assert application
    assert user
    try:
        if await notes.read(database, _NOTE) == str(application.id):
            return
        icon = await drawing.run(icon_png, ICON_SIZE, low_priority=True)
        # First, since a second try would take our icon for the host's, and leave the avatar empty.
        if not (user.avatar or application.icon):
            async with attempt():
                await user.edit(avatar=icon)
        if missing := _missing(application, icon, games):
            async with attempt():
                await application.edit(**missing)
        async with database.transaction() as transaction:
            await notes.write(transaction, _NOTE, str(application.id))
    except (Undelivered, discord.HTTPException, StorageError) as error:
        log.warning("The application's icon, description and link are left until the next start: %s", error)


def _missing(application: discord.AppInfo, icon: bytes, games: Iterable[str]) -> dict[str, Any]:
    """Returns the arguments of `AppInfo.edit` for whatever is empty."""
    missing: dict[str, Any] = {}
    if not application.icon:
        missing["icon"] = icon
    if not application.description:
        missing["description"] = clipped(DESCRIPTION.format(games=listed(games)), LONGEST_DESCRIPTION)
    config = application.guild_integration_config
    links = filter(None, (application.install_params, config.oauth2_install_params if config else None))
    # A new application's link installs only the commands. A private one may have no link at all.
    is_chosen = application.custom_install_url or any({*link.scopes} - {SCOPES[0]} for link in links)
    if application.bot_public and not is_chosen:
        missing.update(install_params_scopes=SCOPES, install_params_permissions=PERMISSIONS)
        missing.update(guild_install_scopes=SCOPES, guild_install_permissions=PERMISSIONS)
    return missing
