"""Starts the bot, and stops it cleanly."""

import logging
import ssl
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any

import aiohttp
import discord
import truststore
from discord.ext import commands

from bot import __version__
from bot.host import application
from bot.host.maintenance import Maintenance
from bot.host.settings import HostError, Settings
from bot.runtime.activity import Timing
from bot.runtime.core import Runtime
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.ui import drawing, internals
from bot.ui.bot import Bot, now
from bot.wiring import load_cogs, wire
from storage import restoring, upkeep
from storage.backups import Backups
from storage.database import Database, open_database

AUTHENTICATION_FAILED = 4004

log = logging.getLogger(__name__)


class ClubBot(Bot):
    """The Discord client with its runtime and cogs. It is the `bot` that each cog's `setup` is given."""

    def __init__(
        self,
        database: Database,
        timing: Timing,
        pacer: Pacer,
        rng: Random,
        search_pool: Pool,
        connector: aiohttp.BaseConnector | None = None,
    ) -> None:
        super().__init__(pacer, connector)
        self.services = wire(database, self.discord_port, pacer, now, rng, timing, search_pool)
        self.attach(self.services.runtime, self.services.router)

    async def setup_hook(self) -> None:
        await load_cogs(self)
        await super().setup_hook()
        await self.runtime.start(self.services.registry.games)

    async def remove_cog(self, name: str, /, **where: Any) -> commands.Cog | None:
        """Removes a cog with its command group, which discord.py leaves unless the two have one name."""
        cog = await super().remove_cog(name, **where)
        if cog and cog.app_command:
            self.tree.remove_command(cog.app_command.name)
        return cog

    async def close(self) -> None:
        await super().close()
        for pool in self.services.registry.pools:
            pool.stop()


async def serve(settings: Settings, on_wired: Callable[[Runtime], None] = lambda _: None) -> None:
    """Opens the database and runs the bot, until it is cancelled."""
    internals.silence_voice_warnings()
    backups = Backups(settings.database_path, settings.backups)
    backups.must_not_be_orphaned()
    _back_up_before_upgrade(backups)
    is_restored = upkeep.is_backup(settings.database_path)
    async with open_database(settings.database_path) as database:
        await restoring.skip_used_numbers(database, now())
        if is_restored:
            await restoring.distrust_messages(database)
        log.info("This is Sevens Club %s. The database is %s", __version__, settings.database_path.resolve())
        timing = Timing(settings.turn_seconds, settings.pause_seconds)
        # Room for all the pictures of a move, and for the next move's to be on their way.
        pacer = Pacer(settings.requests_per_second, most_drawing=8 * drawing.PROCESSES)
        search_pool, connector = Pool(), aiohttp.TCPConnector(limit=0, ssl=system_certificates())
        async with (
            drawing.in_processes(),
            ClubBot(database, timing, pacer, SystemRandom(), search_pool, connector) as bot,
        ):
            on_wired(bot.runtime)
            maintenance = Maintenance(
                backups, pacer, lambda: bot.runtime.outages.is_connected, bot.services.registry.failures
            )
            bot.runtime.tasks.start(maintenance.run())
            search_pool.warm("bot.games")
            try:
                await bot.login(settings.token)
                games = [str(spec.name) for spec in bot.services.registry.games.values()]
                bot.runtime.tasks.start(application.set_up(bot, database, games))
                await bot.connect()
            except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
                raise HostError(_explained(error)) from None


def system_certificates() -> ssl.SSLContext:
    """Returns a TLS context with the system's certificates.

    truststore is used only where OpenSSL finds none, since on Linux it reloads them for each connection.
    """
    paths = ssl.get_default_verify_paths()
    if paths.cafile or paths.capath:
        return ssl.create_default_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _back_up_before_upgrade(backups: Backups) -> None:
    try:
        backups.before_upgrade(time.time())
    except OSError as error:
        raise HostError(
            f"The database is due an upgrade, but its backup cannot be written in {backups.folder} "
            f"({error.strerror}): make that possible, or set BACKUPS=0."
        ) from None


def _explained(error: Exception) -> str:
    token_was_reset = isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED
    if token_was_reset or isinstance(error, discord.LoginFailure):
        return (
            "Discord refused the token: tap Reset Token on your application's Bot page "
            "at https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
        )
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", error.certificate_error)
        return (
            f"Discord's certificate could not be verified ({why}): check this computer's date and time, "
            "update its root certificates, and see whether a proxy or an antivirus intercepts HTTPS."
        )
    cause = f"status {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
    return f"Discord cannot be reached ({cause}): check the network, wait a few minutes, and start again."
