"""The stand-in as one server on loopback, and the switch that sends discord.py there."""

import errno
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.host.settings import HostError
from bot.practice import avatars
from bot.practice.clock import Clock
from bot.practice.gateway import Gateway
from bot.practice.interactions import UPLOAD_BYTES, Interactions
from bot.practice.network import Network
from bot.practice.page_routes import PageRoutes
from bot.practice.rest import Rest
from bot.practice.sockets import OPEN_SOCKETS, close_sockets
from bot.practice.transit import Transit
from bot.practice.world import World

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7707
ANY_PORT = 0


class StandIn:
    def __init__(self, world: World) -> None:
        self.world = world
        self.token = secrets.token_urlsafe()
        self.gateway = Gateway(world, self.token)
        self.interactions = Interactions(world, self.gateway)
        self.network = Network(world, self.interactions)
        self.clock = Clock(world)
        middlewares = [_refuse_strangers, Transit(self.network, world, self.interactions).middleware]
        self.app = web.Application(middlewares=middlewares, client_max_size=UPLOAD_BYTES)
        self.app.router.add_get("/gateway", self.gateway.connect)
        self.app.add_routes(Rest(world, self.interactions, self.token).routes())
        page = PageRoutes(world, self.gateway, self.interactions, self.network, self.clock)
        self.app.add_routes([*page.routes(), avatars.route(world)])
        self.app[OPEN_SOCKETS] = set()
        self.app.on_shutdown.append(close_sockets)
        self.app.on_response_prepare.append(_confine_page)

    @asynccontextmanager
    async def listening(self, port: int | None) -> AsyncIterator[str]:
        """Yields the room's URL. With no port given it takes the usual one, or else any that is free."""
        runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            await _bind(runner, port)
            yield f"http://{LOOPBACK}:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()


async def _bind(runner: web.AppRunner, port: int | None) -> None:
    try:
        await web.TCPSite(runner, LOOPBACK, USUAL_PORT if port is None else port).start()
    except OSError as error:
        if port is None:
            await _bind(runner, ANY_PORT)
            return
        why = (
            "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({os.strerror(error.errno or 0)})"
        )
        raise HostError(
            f"Port {port} {why}: choose another, or leave out --port to get a free one."
        ) from None


@web.middleware
async def _refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the same browser can aim at loopback, under its own name or from its own page."""
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name not in (LOOPBACK, "localhost") or not (port or "80").isdecimal():
        raise web.HTTPForbidden(text=f"The practice room answers only at {LOOPBACK} and localhost.")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="The practice room answers only its own page.")
    return await handler(request)


async def _confine_page(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = "default-src 'self'; frame-ancestors 'none'"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
