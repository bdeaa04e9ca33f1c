"""Four people in a channel of their own, who play Euchre from their DMs and time what they wait for."""

import asyncio
import math
import time
from collections import Counter, defaultdict
from random import Random

from bot.practice.client import Client
from tests.wire.driver import control
from tests.wire.party import NAMES, decision

STALLED_SECONDS = 120


class Waits(defaultdict):
    """Seconds from a tap, by what was waited for: its `answer`, the next `turn`, the `table` catching up."""

    def __init__(self):
        super().__init__(list)
        # The hands that were sent meanwhile: `pictured` and `light`.
        self.hands = Counter()

    def clear(self):
        super().clear()
        self.hands.clear()

    def p99(self, kind):
        return sorted(self[kind])[len(self[kind]) * 99 // 100]


class Foursome:
    def __init__(self, server, number, waits):
        self.world, self.waits, self.rng = server.world, waits, Random(number)
        self.channel_id = self.world.add_channel()
        people = [self.world.add_person(f"{name} {number}") for name in self.rng.sample(NAMES, 4)]
        self.clients = {
            person.dm_id: Client(person, self.world, server.stand_in.interactions, self.channel_id)
            for person in people
        }
        self.world.readers |= dict.fromkeys([self.channel_id, *self.clients], self)
        self.table, self.hands = None, {}
        # When each tap was made that the channel has yet to show.
        self.unshown = []
        self._decided, self._changed = -1, asyncio.Event()

    def read(self, message):
        if message.channel_id in self.clients and (message.moves or control(message, "More")):
            self.hands[message.channel_id] = message
            self.waits.hands["pictured" if message.pictures else "light"] += 1
        elif message.channel_id == self.channel_id and message.controls and not message.only_for:
            self.table = message
            self.waits["table"] += [time.monotonic() - tapped for tapped in self.unshown]
            self.unshown.clear()
        self._changed.set()

    def messages(self):
        return [self.table, *self.hands.values()]

    async def open_lobby(self, **options):
        """False if the bot is too busy."""
        host = next(iter(self.clients.values()))
        answer = await host.command("euchre start", {name: str(value) for name, value in options.items()})
        await self._until(lambda: self.table or "so busy" in self._text_of(answer))
        return self.table is not None

    async def sit_down(self, **options):
        while not await self.open_lobby(**options):  # noqa: ASYNC110
            await asyncio.sleep(1)
        for client in list(self.clients.values())[1:]:
            await client.tap(self.table.id, self._table_button("join"))
        await self._until(self._next)

    async def play(self, least_pause, most_pause, until=math.inf):
        while time.monotonic() < until and (hand := self._to_move()):
            await asyncio.sleep(self.rng.uniform(least_pause, most_pause))
            self._decided, tapped = decision(hand), time.monotonic()
            self.unshown.append(tapped)
            move = self.rng.choice(hand.moves)
            picked = [self.rng.choice(move.options)["value"]] if move.options else []
            await self.clients[hand.channel_id].tap(hand.id, move.custom_id, picked)
            self.waits["answer"].append(time.monotonic() - tapped)
            # A table that stalled would otherwise only drop out of the figures.
            try:
                await asyncio.wait_for(self._until(self._next), STALLED_SECONDS)
            except TimeoutError:
                raise TimeoutError(f"A table stalled at {self.messages()}") from None
            self.waits["turn"].append(time.monotonic() - tapped)

    def _text_of(self, answer):
        return getattr(self.world.messages.get(answer.message_id), "content", "")

    def _to_move(self):
        return next((h for h in self.hands.values() if h.moves and decision(h) > self._decided), None)

    def _next(self):
        return self._to_move() or self._table_button("again")

    def _table_button(self, action):
        """The custom id of a button on the table, whose label is in the server's language."""
        ids = (each.custom_id or "" for each in self.table.controls)
        return next((each for each in ids if each.endswith(f":{action}")), None)

    async def _until(self, find):
        while not find():
            self._changed.clear()
            await self._changed.wait()
