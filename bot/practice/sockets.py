"""WebSockets that send in order, and that never hold up the room's closing."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import msgspec
from aiohttp import WSCloseCode, web

OPEN_SOCKETS = web.AppKey("open sockets", set[web.WebSocketResponse])


@asynccontextmanager
async def open_socket(
    request: web.Request, next_packet: Callable[[], Awaitable[object]]
) -> AsyncIterator[web.WebSocketResponse]:
    """Accepts the socket, and sends it each packet as JSON while the caller listens."""
    socket = web.WebSocketResponse(timeout=0.5, compress=False)
    await socket.prepare(request)

    async def send() -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_str(msgspec.json.encode(await next_packet()).decode())

    sender = asyncio.create_task(send())
    request.app[OPEN_SOCKETS].add(socket)
    try:
        yield socket
    finally:
        request.app[OPEN_SOCKETS].discard(socket)
        sender.cancel()


async def close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in app[OPEN_SOCKETS]))
