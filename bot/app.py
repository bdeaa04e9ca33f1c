"""Starts the bot, and stops it cleanly."""

import logging

import aiohttp
import discord
from discord.ext import commands

from bot.features.tables.journal import Pace
from bot.runtime.pacer import Pacer
from bot.settings import HostError, Settings
from bot.ui import drawing as easels
from bot.ui.bot import Club
from storage.database import open_database

AUTHENTICATION_FAILED = 4004

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Runs until it is cancelled."""
    # The bot has no voice, so discord.py need not warn that the packages for it are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with open_database(settings.database_path) as database:
        log.info("The database is %s", settings.database_path.resolve())
        pace = Pace(settings.turn_seconds, settings.pause_seconds)
        # Several for each process, so that its next picture is always on its way.
        pacer = Pacer(settings.requests_per_second, easels=4 * easels.PROCESSES)
        async with easels.in_processes(), Club(database, pace, pacer=pacer) as club:
            try:
                await club.start(settings.token)
            except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
                if isinstance(error, commands.ExtensionError):
                    raise
                raise HostError(_explained(error)) from None


def _explained(error: Exception) -> str:
    token_was_reset = isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED
    if token_was_reset or isinstance(error, discord.LoginFailure):
        return (
            "Discord refused the token: tap Reset Token on your application's Bot page "
            "at https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
        )
    cause = f"status {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
    return f"Discord cannot be reached ({cause}): check the network, wait a few minutes, and start again."
