"""Four people who run every command and tap every kind of control that comes up, while others play on."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import chain, repeat

from discord import AppCommandOptionType as Kind
from discord import ComponentType

from bot.practice import commands, payloads
from bot.practice.client import Client
from bot.practice.errors import Declined
from bot.practice.records import SERVER_ID, Person
from tests.benchmarks.requests import gauge
from tests.benchmarks.speed.foursome import Foursome, Waits
from tests.benchmarks.speed.gauges import cpu_seconds
from tests.registry import REGISTRY

# The fields of a custom id that choose what is done, and so tell two kinds of control apart.
TELLING = {"action", "answer", "board", "choice", "command", "control", "game", "page", "step", "way"}
TEXTS = {"amount": "5", "change": "+5", "time": "7pm", "seconds": "600", "role": "High roller"}
TEXTS |= {"on": "True", "setup:zone": "UTC", "club:*:weekly": "Friday 7pm"}
# These are tapped after all the others.
SPOILS = re.compile(r":(end|leave|forfeit|quit|withdraw|start|join)\b")
MOST_REFUSALS, LEAST_MOVES, MOST_MOVES = 16, 5, 40
# For messages to arrive after a step, and before the other table's first move during a request.
PAUSE_SECONDS = 0.04


def form_and_kind(custom_id):
    control = next(filter(None, (each.read(custom_id) for each in REGISTRY.routes)))
    values = {name: getattr(control, name) for name in control.__struct_fields__}
    form = next(form for form in control.forms if form.format_map(values) == custom_id)
    told = {name: value for name, value in values.items() if name in TELLING and isinstance(value, str)}
    return form, re.sub(r"\{(\w+)\}", lambda field: told.get(field[1], "*"), form)


class Tour:
    def __init__(self, server):
        self.server, self.world = server, server.world
        people = [self.world.add_person(name) for name in ("Ann", "Ben", "Cal", "Dee")]
        self.world.add_person("Eve")
        people[0].manages_server = True
        # The first person owns the server.
        del self.world.people[next(iter(self.world.people))]
        self.clients = [Client(each, self.world, server.stand_in.interactions) for each in people]
        # The tour reads whatever no other table does, such as a thread that the bot makes.
        self.world.readers = defaultdict(lambda: self)
        # By request, the worst that was seen when it was carried out.
        self.worst, self.refusals, self.forms = {}, Counter(), set()
        self._in_scene, self._offered = {}, {}

    async def begin(self, pid):
        self._pid, self.server.stand_in.gateway._list_members = pid, self._list_members
        offered = commands.offered(self.world.commands, self.clients[0].person)
        self.commands = {each.name: each for each in offered}
        await self._seat_others()

    def read(self, message):
        self._in_scene[message.id] = message
        for control in message.controls:
            if control.custom_id and not control.disabled:
                # The last is tried first, and Ann may do most.
                for client in reversed(self._readers_of(message)):
                    self._offered[form_and_kind(control.custom_id)[1], client] = message, control

    def messages(self):
        return self.world.messages.values()

    async def scene(self, *steps):
        """Tries all that is new after each step. A tap may spoil the scene, which then begins again."""
        known, is_whole = None, False
        while known != len(self.worst) and not is_whole:
            known, refusals = len(self.worst), self.refusals.total()
            for step in steps:
                if not (is_whole := await self._take(step)):
                    break
                await self._explore()
            is_whole = is_whole and (len(steps) > 1 or refusals == self.refusals.total())
            await gauge.read(self.world.folder.path, "closing")
            await asyncio.sleep(PAUSE_SECONDS)
            self._in_scene.clear()
            self._offered.clear()

    async def follow(self, *steps):
        """Takes the steps once, and taps nothing else."""
        for step in steps:
            await self._take(step)
        self._offered.clear()

    async def run(self, name, who=0, **typed):
        options = {each["name"]: each for each in self.commands[name].options}
        client = self.clients[who]
        for option in (each for each in options.values() if each["name"] not in typed):
            if option.get("autocomplete"):
                ask = partial(client.command, name, {}, focused=option["name"])
                answer = await self.timed(f"/{name}, suggesting", ask)
                if option.get("required") and answer and answer.choices:
                    typed[option["name"]] = answer.choices[0]["value"]
            if option.get("required"):
                typed.setdefault(option["name"], self._example(option))
        title = " ".join([f"/{name}", *(str(typed[each]) for each in ("game", "page") if each in typed)])
        return await self.timed(title, partial(client.command, name, {key: str(typed[key]) for key in typed}))

    async def timed(self, title, ask=None, chore=""):
        """Makes a request, or has a chore done. Returns the answer, or None if it was refused."""
        if not self._others._to_move():
            await self._seat_others()
        folder, done, answer = self.world.folder.path, asyncio.Event(), None
        await gauge.read(folder)
        moving = asyncio.create_task(self._move_until(done))
        began, cpu = time.perf_counter(), cpu_seconds(self._pid)
        with suppress(Declined):
            answer = await ask() if ask else True
        seen = await gauge.read(folder, chore)
        seen["seconds"], seen["cpu"] = time.perf_counter() - began, cpu_seconds(self._pid) - cpu
        done.set()
        seen["move"] = await moving
        if seen["refusals"] or not answer:
            self.refusals[title] += 1
            return None
        self.worst[title] = self.worst.get(title, Counter()) | seen
        return answer

    async def _move_until(self, done):
        """Returns the longest that a move at the other table took to reach the next player."""
        self._others.waits.clear()
        for pause in chain([PAUSE_SECONDS], repeat(5 * PAUSE_SECONDS)):
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), pause)
            if done.is_set():
                break
            if not self._others._to_move():
                await self._seat_others()
            await self._others.play(0, 0, until=time.monotonic() + 0.001)
        return max(self._others.waits["turn"], default=0)

    async def _seat_others(self):
        self._others = Foursome(self.server, len(self.world.people), Waits())
        await self._others.sit_down(stick_the_dealer=True)

    async def _take(self, step):
        """A step is "/command option=value", a button's label, or "play GAME". "2 " is who takes it."""
        who, what = re.fullmatch(r"(?:(\d) )?(.*)", step).groups("0")
        if what.startswith("/"):
            name = re.match(r"/([a-z]+\b(?: [a-z]+\b(?!=))?)", what)[1]
            return await self.run(name, int(who), **dict(re.findall(r"(\w+)=(\S+)", what)))
        if what.startswith("play "):
            return await self._play(what.removeprefix("play "))
        client = self.clients[int(who)]
        found = await self._await(lambda reader, each: reader is client and each.label == what)
        return bool(found and await self._tap(*found))

    async def _play(self, game):
        """Plays to the end. At each turn, the game's typed moves that have yet to work are tried first."""
        typed = [
            name for name in self.commands if re.fullmatch(f"{game} (?!start|rules|daily|learn|rev).*", name)
        ]
        for made in range(MOST_MOVES):
            if not (found := await self._await(lambda _, each: each.custom_id.startswith("move:"))):
                return made > LEAST_MOVES
            for name in typed:
                if f"/{name}" not in self.worst and self.refusals[f"/{name}"] < MOST_MOVES / 4:
                    await self.run(name, self.clients.index(found[0]))
            await self._tap(*found)
            await self._explore()
        return True

    async def _await(self, matches):
        """Finds a control that is on show, on the newest message that has one."""
        for _ in range(25):
            for message in reversed(self._in_scene.values()):
                for client in self._readers_of(message) if message.id in self.world.messages else ():
                    for control in message.controls:
                        if control.custom_id and not control.disabled and matches(client, control):
                            return client, message, control
            if any(each.label == "Play again" for m in self._in_scene.values() for each in m.controls):
                return None
            await asyncio.sleep(PAUSE_SECONDS)
        return None

    async def _explore(self):
        """Taps each kind of control that has come up and has yet to work, the newest first."""
        await asyncio.sleep(PAUSE_SECONDS)
        while self._offered:
            kind, client = min(reversed(self._offered), key=lambda each: bool(SPOILS.search(each[0])))
            message, control = self._offered.pop((kind, client))
            is_wanted = kind not in self.worst and self.refusals[kind] < MOST_REFUSALS
            if is_wanted and kind != "privacy:delete" and message.id in self.world.messages:
                await self._tap(client, message, control)

    async def _tap(self, client, message, control):
        form, kind = form_and_kind(control.custom_id)
        picked = [control.options[-1]["value"]] if control.options else []
        picked += [self.clients[-1].person.id] * (control.type == ComponentType.user_select.value)
        answer = await self.timed(kind, partial(client.tap, message.id, control.custom_id, picked))
        if answer:
            self.forms.add(form)
        if answer and (modal := answer.modal):
            typed = {each["component"]["custom_id"]: TEXTS.get(kind, "40") for each in modal["components"]}
            if await self.timed(f"{kind}, sent", partial(client.submit, modal, typed, message_id=message.id)):
                self.forms.add(form_and_kind(modal["custom_id"])[0])
        return answer

    def _list_members(self, query):
        """Everyone who has a wallet is on the server."""
        people = [
            self.world.people.get(str(n)) or Person(str(n), "Member", "", False) for n in query["user_ids"]
        ]
        chunk = {"guild_id": SERVER_ID, "nonce": query["nonce"], "chunk_index": 0, "chunk_count": 1}
        members = [payloads.member(each) for each in people]
        self.server.stand_in.gateway.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"members": members})

    def _readers_of(self, message):
        return [
            client
            for client in self.clients
            if message.only_for in (None, client.person.id)
            and self.world.recipient(message.channel_id) in (None, client.person)
        ]

    def _example(self, option):
        if option.get("choices"):
            return option["choices"][-1]["value"]
        if option["type"] == Kind.user.value:
            return self.clients[1].person.name
        return TEXTS.get(option["name"], option.get("max_value", 1))
