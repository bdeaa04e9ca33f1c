"""Starts the bot, and stops it cleanly."""

import logging

import aiohttp
import discord

from bot.settings import HostError, Settings
from bot.tables.change import Pace
from bot.ui.club import Club
from storage.database import open_database

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Runs until it is cancelled."""
    # The bot has no voice, so discord.py need not warn that the packages for it are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with open_database(settings.database_path) as database:
        log.info("The database is %s", settings.database_path.resolve())
        async with Club(database, Pace(settings.turn_seconds, settings.pause_seconds)) as club:
            try:
                await club.start(settings.token)
            except discord.LoginFailure:
                raise HostError(
                    "Discord refused the token: tap Reset Token on your application's Bot page "
                    "at https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
                ) from None
            except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
                raise HostError(
                    f"Discord cannot be reached ({type(error).__name__}): check the network, and start again."
                ) from None
