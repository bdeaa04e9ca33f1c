"""The practice room's stand-in with no bounds and no files, so that it holds thousands of people cheaply."""

import os
import time
from collections import Counter, deque
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from bot.practice.folder import Folder
from bot.practice.records import Person, Thread
from bot.practice.rest import api_response
from bot.practice.stand_in import ANY_PORT, StandIn
from bot.practice.world import World
from bot.ui.internals import API
from tests.wire.driver import PATIENCE_SECONDS, Server


class Wastebasket(Folder):
    def save(self, records):
        pass

    def file(self, file_id):
        return Path(os.devnull)


class Hall(World):
    def __init__(self, folder):
        self._by_dm = {}
        # By channel: called with each message that the bot writes there.
        self.readers = {}
        super().__init__(folder)

    def add_person(self, name):
        person = Person(self.new_id(), name, dm_id=self.new_id(), manages_server=False)
        person.avatar = f"{len(self.people):032x}"
        self.people[person.id] = self._by_dm[person.dm_id] = person
        return person

    def add_channel(self):
        thread = Thread(self.new_id(), "table")
        self.threads[thread.id] = thread
        self.announce("THREAD_CREATE", thread)
        return thread.id

    def recipient(self, channel_id):
        return self._by_dm.get(channel_id)

    def seen_by(self, person):
        return self.readers[person.dm_id].messages()

    def write(self, message):
        is_new = message.id not in self.messages
        self.messages[message.id] = message
        self.readers[message.channel_id].read(message)
        if is_new:
            self.announce("MESSAGE_CREATE", message)
        return message

    def remember(self, answered):
        self._records.interactions[answered.token] = answered


class RateLimit:
    """Discord's global limit, which leaves out requests that carry an interaction's token."""

    def __init__(self, per_second):
        self.per_second = per_second
        self.requests = Counter()
        self._last_second = deque()

    @web.middleware
    async def middleware(self, request, handler):
        if not request.path.startswith(API) or "token" in request.match_info:
            self.requests["by token"] += 1
            return await handler(request)
        now = time.monotonic()
        while self._last_second and self._last_second[0] <= now - 1:
            self._last_second.popleft()
        if len(self._last_second) >= self.per_second:
            self.requests["refused"] += 1
            refusal = {"message": "Slow down", "retry_after": self._last_second[0] + 1 - now, "global": True}
            response = api_response(refusal, 429)
            response.headers["Via"] = "1.1 benchmark"
            return response
        self._last_second.append(now)
        self.requests["counted"] += 1
        return await handler(request)


@asynccontextmanager
async def open_hall(path, limit):
    stand_in = StandIn(Hall(Wastebasket(path)))
    stand_in.interactions.answer_seconds = PATIENCE_SECONDS
    stand_in.app.middlewares.append(limit.middleware)
    async with stand_in.listening(ANY_PORT) as url:
        server = Server(stand_in, url)
        # Its watcher reads every message at every change.
        server.world.watchers.clear()
        yield server
