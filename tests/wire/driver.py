"""People who run commands and tap labels, for tests that run a bot against the practice room's stand-in."""

import asyncio
from contextlib import asynccontextmanager, suppress

from bot.practice.client import Client
from bot.practice.folder import Folder
from bot.practice.records import CHANNEL_ID
from bot.practice.stand_in import ANY_PORT, StandIn
from bot.practice.world import World

# Only a failing test waits this long. Speed is for the benchmarks, so Discord's three seconds are waived.
PATIENCE_SECONDS = 30


def control(message, label):
    return next((each for each in message.controls if each.label == label), None)


class Server:
    def __init__(self, stand_in, url):
        self.stand_in, self.world, self.url = stand_in, stand_in.world, url
        self.network = stand_in.network
        # Every message that has been in the channel, deleted ones too.
        self.ever_posted = set()
        self.world.watchers.add(lambda: self.ever_posted.update(post.id for post in self.posts()))

    def player(self, name):
        """The person of that name, added if need be. "Guest" is there already and manages the server."""
        known = {person.name: person for person in self.world.people.values()}
        return Player(self, known.get(name) or self.world.add_person(name))

    def posts(self, label=None, channel_id=CHANNEL_ID):
        """What everyone sees in a channel; with a label, only the messages that have that button."""
        public = [m for m in self.world.messages.values() if m.channel_id == channel_id and not m.only_for]
        return [message for message in public if label is None or control(message, label)]

    async def until(self, find):
        """Waits for `find` to return something, looking again after each change and each request."""
        changed = asyncio.Event()
        self.world.watchers.add(changed.set)
        self.network.watchers.add(changed.set)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (found := find()):
                    await changed.wait()
                    changed.clear()
        except TimeoutError:
            shown = "\n".join(repr(message) for message in self.world.messages.values())
            raise AssertionError(f"Waited in vain. The messages were:\n{shown}") from None
        finally:
            self.world.watchers.discard(changed.set)
            self.network.watchers.discard(changed.set)
        return found

    async def turn_moments_off(self):
        """For a test that counts posts, since any random hand may be one that stays in the channel."""
        await self.player("Guest").run("settings moments", on=False)

    async def bot_online(self):
        await self.until(lambda: self.stand_in.gateway.online and self.world.commands)


class Player:
    def __init__(self, server, person, open_id=CHANNEL_ID):
        self.server, self.person = server, person
        self.client = Client(person, server.world, server.stand_in.interactions, open_id)

    def inside(self, thread_id):
        """The same person, typing in that thread."""
        return Player(self.server, self.person, thread_id)

    async def run(self, command, *, in_dm=False, **options):
        """Returns the bot's reply."""
        typed = {name: str(value) for name, value in options.items()}
        return await self._reply(await self.client.command(command, typed, in_dm=in_dm))

    async def tap(self, label, message=None):
        """Taps that button on `message`, or on the newest to have it. Returns what the bot answers on."""
        message = message or await self.sees(label)
        return await self.use(control(message, label), message)

    async def use(self, tapped, message):
        """Taps a button, or picks a select's first option."""
        values = [option["value"] for option in (tapped.options or [])[:1]]
        return await self._reply(await self.client.tap(message.id, tapped.custom_id, values))

    async def sees(self, label):
        return await self.server.until(lambda: self._newest(lambda message: control(message, label)))

    def hand(self):
        """The message on which this player has a move to make now, if any."""
        return self._newest(lambda message: message.moves)

    def dms(self):
        return [message for message in self.messages() if message.channel_id == self.person.dm_id]

    def messages(self):
        return self.server.world.seen_by(self.person)

    def _newest(self, matches):
        return next(filter(matches, reversed(self.messages())), None)

    async def _reply(self, answer):
        messages = self.server.world.messages
        await self.server.until(lambda: not getattr(messages.get(answer.message_id), "thinking", False))
        return messages.get(answer.message_id)


@asynccontextmanager
async def open_server(path):
    folder = Folder(path)
    with folder.held():
        stand_in = StandIn(World(folder))
        stand_in.network.answer_seconds = PATIENCE_SECONDS
        async with stand_in.listening(ANY_PORT) as url:
            yield Server(stand_in, url)


@asynccontextmanager
async def running(coroutine):
    task = asyncio.create_task(coroutine)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
