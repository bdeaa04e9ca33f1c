"""Makes the runtime and the shared services, and finds and loads the cogs. It lists none of them."""

import logging
import pkgutil
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module, metadata
from random import Random
from types import SimpleNamespace
from typing import Any, Protocol

from discord.ext import commands

from bot.registry import Registry
from bot.runtime.activities import Activities
from bot.runtime.activity import Timing
from bot.runtime.core import Runtime
from bot.runtime.displays import Displays
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.runtime.ports import DiscordPort
from bot.ui.rate_limit import UserRateLimit
from bot.ui.router import Router
from bot.values.catalogues import PLUGIN_GROUP
from storage.database import Database

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """All that a cog's `setup` may use. It hands each of its request classes only what that needs."""

    registry: Registry
    runtime: Runtime
    router: Router
    database: Database
    activities: Activities
    displays: Displays
    discord_port: DiscordPort
    pacer: Pacer
    clock: Callable[[], float]
    rate_limit: UserRateLimit
    # For the computers' searches.
    search_pool: Pool


class Club(Protocol):
    """What a cog's `setup` is given: the discord.py bot or, where there is no Discord, an `OfflineClub`."""

    @property
    def services(self) -> Services: ...

    @property
    def cogs(self) -> Mapping[str, commands.Cog]: ...

    async def add_cog(self, cog: commands.Cog, /) -> None: ...

    async def remove_cog(self, name: str, /) -> object: ...


@dataclass
class OfflineClub:
    services: Services
    cogs: dict[str, commands.Cog] = field(default_factory=dict)

    async def add_cog(self, cog: commands.Cog, /) -> None:
        self.cogs[cog.qualified_name] = cog

    async def remove_cog(self, name: str, /) -> None:
        del self.cogs[name]


def wire(
    database: Database,
    discord_port: DiscordPort,
    pacer: Pacer,
    clock: Callable[[], float],
    rng: Random,
    timing: Timing,
    search_pool: Pool,
) -> Services:
    runtime = Runtime(database, discord_port, pacer, clock, rng, timing)
    router = Router(clock, timing.pause_seconds)
    activities, displays = runtime.activities, runtime.displays
    registry = Registry(activities.handlers, router.routes, pools=[search_pool])
    rate_limit = UserRateLimit(clock)
    return Services(
        registry,
        runtime,
        router,
        database,
        activities,
        displays,
        discord_port,
        pacer,
        clock,
        rate_limit,
        search_pool,
    )


def find_cogs() -> list[str]:
    """Names each module in `cogs`, and then each that an installed package offers."""
    modules = pkgutil.iter_modules(import_module("cogs").__path__)
    # A name with a leading underscore holds what several cogs share.
    own = [f"cogs.{each.name}" for each in modules if not each.name.startswith("_")]
    return [*own, *sorted({each.module for each in metadata.entry_points(group=PLUGIN_GROUP)})]


async def load_cogs(club: Club, modules: list[str] | None = None) -> None:
    """Runs each one's `setup`. One that fails leaves nothing behind, and the rest still load."""
    registry = club.services.registry
    for module in modules or find_cogs():
        loaded = set(club.cogs)
        try:
            with registry.all_or_nothing():
                await import_module(module).setup(club)
        except Exception as error:
            log.exception("The cog %s did not load, so the bot goes on without it", module)
            registry.failures[module] = f"{type(error).__name__}: {error}"
            for name in set(club.cogs) - loaded:
                await club.remove_cog(name)
    for finish in registry.when_loaded:
        try:
            finish()
        except Exception as error:
            # A `partial` has no module.
            module = getattr(finish, "__module__", repr(finish))
            log.exception("The cog %s did not finish loading, so part of it may not work", module)
            registry.failures[module] = f"{type(error).__name__}: {error}"


async def load_offline() -> OfflineClub:
    """Loads the cogs with no Discord and no database, only to see what they register."""
    nothing: Any = SimpleNamespace()
    club = OfflineClub(wire(nothing, nothing, Pacer(), time.time, Random(), Timing(0, 0), Pool()))
    await load_cogs(club)
    return club
