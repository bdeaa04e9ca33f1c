"""Watches each HTTP try inside discord.py: to limit its time, and to learn budgets and the uplink's speed."""

import re
import time
from types import SimpleNamespace

from aiohttp import (
    ClientResponse,
    ClientSession,
    TraceConfig,
    TraceRequestChunkSentParams,
    TraceRequestEndParams,
)

from bot.runtime.pacer import Pacer
from bot.runtime.ports import RateLimited, TryLater
from bot.ui import failures
from bot.ui.failures import give_up_in

_IN_CHANNEL = re.compile(r"(?:POST|PATCH) .*/channels/(\d+)/messages.*")
_BY_TOKEN = re.compile(r"\w+ .*/webhooks/\d+/([^/]+).*")
# A file as large as an export is given time to go at this speed.
_LARGE_BYTES, _LEAST_BYTES_A_SECOND = 500_000, 50_000


def trace(pacer: Pacer) -> TraceConfig:
    async def started(_: ClientSession, request: SimpleNamespace, __: object) -> None:
        request.began, request.size = time.monotonic(), 0
        give_up_in(failures.TRY_SECONDS)

    async def sent(_: ClientSession, request: SimpleNamespace, params: TraceRequestChunkSentParams) -> None:
        if request.began:
            request.size += len(params.chunk)
            pacer.uplink.sending(id(request), request.size)
            if request.size > _LARGE_BYTES:
                give_up_in(failures.TRY_SECONDS + request.size / _LEAST_BYTES_A_SECOND)

    async def answered(_: ClientSession, request: SimpleNamespace, params: TraceRequestEndParams) -> None:
        response = params.response
        pacer.uplink.ended(
            id(request), request.size, time.monotonic() - request.began if response.ok else None
        )
        request.began = None
        renews_in = _note_budget(pacer, params)
        if response.status >= 500 and failures.caller_retries():
            # Our own wait ends as soon as Discord is back, and discord.py's does not.
            response.close()
            raise TryLater(f"Discord answered {response.status}.")
        if response.status == 429 and response.content_type == "application/json":
            await _heed_limit(pacer, response)
        # Cancelled in its sleep on a global limit, discord.py would never send another request.
        give_up_in(None if response.status == 429 else failures.TRY_SECONDS + renews_in)

    async def failed(_: ClientSession, request: SimpleNamespace, __: object) -> None:
        pacer.uplink.ended(id(request), request.size, None)
        request.began = None

    config = TraceConfig()
    config.on_request_start.append(started)
    config.on_request_chunk_sent.append(sent)
    config.on_request_end.append(answered)
    config.on_request_exception.append(failed)
    return config


async def _heed_limit(pacer: Pacer, response: ClientResponse) -> None:
    """Fails a message's request on a 429, since discord.py would sleep and hold up taps on it."""
    limit = await response.json()
    seconds = float(limit.get("retry_after", 1))
    if limit.get("global"):
        pacer.hold(seconds)
    if failures.caller_retries() == "limits":
        raise RateLimited(seconds)


def _note_budget(pacer: Pacer, params: TraceRequestEndParams) -> float:
    """Records an answer's rate-limit headers, and returns the seconds until its route is renewed."""
    headers, line = params.response.headers, f"{params.method} {params.url.path}"
    seconds = float(headers.get("X-RateLimit-Reset-After", 0))
    channel, token = _IN_CHANNEL.fullmatch(line), _BY_TOKEN.fullmatch(line)
    if seconds and (route := int(channel[1]) if channel else token and token[1]):
        limit, left = (int(headers.get(f"X-RateLimit-{name}", 1)) for name in ("Limit", "Remaining"))
        pacer.budgets.note(route, limit, left, seconds)
    return seconds
