"""Starts the bot, and stops it cleanly."""

import logging
import math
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
from bot.host.logins import Logins
from bot.host.maintenance import Maintenance
from bot.host.settings import LEAST_MEMORY_MB, HostError, Settings
from bot.host.thrift import Thrift
from bot.runtime import memory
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
TOKEN_REFUSED = (
    "Discord refused the token: tap Reset Token on your application's Bot page "
    "at https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
)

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
            await pool.dismiss_workers()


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
        _limit_memory(settings.memory_mb)
        timing = Timing(settings.turn_seconds, settings.pause_seconds)
        # Room for all the pictures of a move, and for the next move's to be on their way.
        pacer = Pacer(settings.requests_per_second, most_drawing=8 * drawing.PROCESSES)
        search_pool, connector = Pool(), aiohttp.TCPConnector(limit=0, ssl=system_certificates())
        async with (
            drawing.pooled() as drawing_pool,
            ClubBot(database, timing, pacer, SystemRandom(), search_pool, connector) as bot,
        ):
            on_wired(bot.runtime)
            maintenance = Maintenance(
                backups, pacer, lambda: bot.runtime.outages.is_connected, bot.services.registry.failures
            )
            bot.runtime.tasks.start(maintenance.run())
            (pools := bot.services.registry.pools).append(drawing_pool)
            bot.runtime.tasks.start(Thrift(pools, drawing_pool, pacer, bot.runtime.displays.count).run())
            await _stay_connected(bot, database, settings.token)


async def _stay_connected(bot: ClubBot, database: Database, token: str) -> None:
    logins = Logins(database, token)
    if not await logins.wait_for_a_turn():
        raise HostError(TOKEN_REFUSED)
    try:
        await bot.login(token)
        games = [str(spec.name) for spec in bot.services.registry.games.values()]
        bot.runtime.tasks.start(application.set_up(bot, database, games))
        await logins.note_login()
        await bot.connect()
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        if (explanation := _explained(error)) == TOKEN_REFUSED:
            await logins.note_refusal()
        raise HostError(explanation) from None


def _limit_memory(megabytes: float) -> None:
    # A setting cannot give more than there is.
    memory.limit = min(megabytes * memory.MB or math.inf, memory.allowed())
    if memory.limit < LEAST_MEMORY_MB * memory.MB:
        log.warning("The bot needs %s MB, and has only %.0f.", LEAST_MEMORY_MB, memory.limit / memory.MB)
    elif memory.limit < math.inf:
        log.info("It may use %.0f MB of memory.", memory.limit / memory.MB)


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
        return TOKEN_REFUSED
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", error.certificate_error)
        return (
            f"Discord's certificate could not be verified ({why}): check this computer's date and time, "
            "update its root certificates, and see whether a proxy or an antivirus intercepts HTTPS."
        )
    cause = f"status {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
    return f"Discord cannot be reached ({cause}): check the network, wait a few minutes, and start again."
