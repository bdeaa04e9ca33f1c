"""Trouble between the bot and its channels, staged as middleware in front of the stand-in."""

import asyncio
from collections import Counter

from aiohttp import web

from bot.practice.rest import API, api_response


def rate_limited():
    response = api_response({"message": "Slow down", "retry_after": 0.05, "global": False}, 429)
    response.headers["Via"] = "1.1 test"  # discord.py takes a 429 without it for a ban
    return response


def unavailable():
    return api_response({"message": "Service unavailable", "code": 0}, 503)


class Faults:
    def __init__(self):
        # Makes the response that every other try at each kind of write to each channel gets.
        self.refusal = None
        # Whether a refused write is carried out all the same, as when only the response is lost.
        self.lands_anyway = False
        self.refused = Counter()
        # Awaited once, between the next post's arrival and the response to it.
        self.after_next_post = None
        self.hangs_answers, self.is_hanging = False, asyncio.Event()
        self._tries = Counter()

    @web.middleware
    async def middleware(self, request, handler):
        if self.hangs_answers and request.path.endswith("/callback"):
            self.is_hanging.set()
            await asyncio.Event().wait()
        if not request.path.startswith(f"{API}/channels/"):
            return await handler(request)
        write = request.method, request.match_info["channel"]
        self._tries[write] += bool(self.refusal)
        if self.refusal and self._tries[write] % 2:
            self.refused[request.method] += 1
            if self.lands_anyway:
                await handler(request)
            return self.refusal()
        response = await handler(request)
        if request.method == "POST" and self.after_next_post:
            interruption, self.after_next_post = self.after_next_post, None
            await interruption()
        return response
