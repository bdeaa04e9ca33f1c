"""Takes each of the bot's requests through the network as it is now: delayed, refused or let in."""

import asyncio
import random
import time
from collections import Counter

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.practice.errors import ApiError, Code
from bot.practice.interactions import Interactions
from bot.practice.limits import TOO_MANY_OLD_EDITS, Buckets
from bot.practice.network import Exchange, Network
from bot.practice.records import CHANNEL_ID
from bot.practice.rest import api_response, error_response
from bot.practice.world import World
from bot.ui.internals import API

UPLINK_STEP_SECONDS = 0.05
BRIEF_RETRY_SECONDS = 0.05


class Transit:
    def __init__(self, network: Network, world: World, interactions: Interactions) -> None:
        self._network, self._world, self._interactions = network, world, interactions
        self._buckets = Buckets()
        self._uplink = asyncio.Lock()
        self._tries: Counter[tuple[str, str]] = Counter()
        self._new_dms: list[float] = []

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith(API):
            return await handler(request)
        network, size = self._network, _upload_size(request)
        if network.hangs_answers and "interaction" in request.match_info:
            network.is_hanging.set()
            await asyncio.Event().wait()
        if size and network.uplink is not None:
            await self._upload(request, size)
        if size and network.inspection_seconds:
            await asyncio.sleep(network.inspection_seconds)
        if one_way := random.uniform(*network.latency) / 2:
            await asyncio.sleep(one_way)
        response = await self._arrive(request, handler)
        network.record(Exchange(request.method, request.path.removeprefix(API), response.status, size))
        is_post = request.method == "POST" and "channel" in request.match_info and response.status == 200
        if is_post and (interruption := network.after_next_post):
            network.after_next_post = None
            await interruption()
        if one_way:
            await asyncio.sleep(one_way)
        return response

    async def _upload(self, request: web.Request, bytes_left: float) -> None:
        """In steps, so that a change of speed counts at once and an abandoned upload frees the line."""
        async with self._uplink:
            while bytes_left > 0 and request.transport and (speed := self._network.uplink) is not None:
                began = time.monotonic()
                await asyncio.sleep(min(UPLINK_STEP_SECONDS, bytes_left / (speed or 1)))
                bytes_left -= speed * (time.monotonic() - began)

    async def _arrive(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        network = self._network
        if status := network.outage or self._flake(request):
            if network.lands_anyway:
                await handler(request)
            if status == 429:
                return _slow_down(BRIEF_RETRY_SECONDS)
            return api_response({"code": 0, "message": "Discord is in trouble"}, status)
        if "token" not in request.match_info and (wait := network.global_limit_ends - time.monotonic()) > 0:
            return _slow_down(wait, is_global=True)
        is_write = request.method in ("POST", "PATCH") and f"/channels/{CHANNEL_ID}/messages" in request.path
        if is_write and (wait := network.channel_limit_ends - time.monotonic()) > 0:
            return _slow_down(wait)
        if not (network.limits and (window := self._buckets.count(request, network.limits))):
            return await self._admit(request, handler)
        response: web.StreamResponse
        now = self._world.now()
        if window.is_overdrawn:
            response = _slow_down(window.seconds_left)
        elif (old := self._buckets.count_old_edit(request, network.limits, now)) and old.is_overdrawn:
            response = _slow_down(old.seconds_left, code=TOO_MANY_OLD_EDITS)
        else:
            response = await self._admit(request, handler)
        response.headers.update(window.headers())
        return response

    def _flake(self, request: web.Request) -> int | None:
        if not self._network.flaky or "channel" not in request.match_info:
            return None
        kind = request.method, request.match_info["channel"]
        self._tries[kind] += 1
        return self._network.flaky if self._tries[kind] % 2 else None

    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._world.reachable(self._channel_id(request)):
            return error_response(ApiError(Code.MISSING_ACCESS))
        if self._network.refuses_uploads and _upload_size(request):
            return error_response(ApiError(Code.EXPLICIT_CONTENT_CANNOT_BE_SENT))
        is_on_server = self._world.in_server(self._channel_id(request))
        if self._network.bars_uploads and _upload_size(request) and is_on_server:
            return error_response(ApiError(Code.FILE_UPLOADS_LIMITED_FOR_THIS_SERVER))
        if request.path == f"{API}/users/@me/channels" and (code := self._refusal_of_new_dm()):
            return error_response(ApiError(code))
        return await handler(request)

    def _refusal_of_new_dm(self) -> Code | None:
        if (most := self._network.most_new_dms) is not None and len(self._new_dms) <= most:
            now = time.monotonic()
            self._new_dms = [*(at for at in self._new_dms if at > now - 1), now]
        if most is not None and len(self._new_dms) > most:
            return Code.APPLICATION_FLAGGED_FOR_SPAM
        return Code.OPENING_DIRECT_MESSAGES_TOO_FAST if self._network.refuses_new_dms else None

    def _channel_id(self, request: web.Request) -> str:
        token = request.match_info.get("token", "")
        asked = self._world.interaction(token) or self._interactions.waiting(token)
        return asked.channel_id if asked else request.match_info.get("channel", "")


def _upload_size(request: web.Request) -> int:
    return (request.content_length or 1) if request.content_type == "multipart/form-data" else 0


def _slow_down(seconds: float, *, is_global: bool = False, code: int = 0) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    response = api_response(body | {"code": code}, 429)
    response.headers["Via"] = "1.1 practice"  # discord.py takes a 429 without it for a ban
    response.headers["Retry-After"] = str(int(seconds) + 1)
    response.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    return response
