"""What the page talks to: its files, a live view of the room for one person, and that person's actions."""

import asyncio
from pathlib import Path
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from bot.practice import commands
from bot.practice.client import Client
from bot.practice.clock import Clock
from bot.practice.errors import Declined
from bot.practice.gateway import Gateway
from bot.practice.interactions import Interactions
from bot.practice.network import Network
from bot.practice.records import BOT_ID, CHANNEL_ID, ROLES, Json, Person
from bot.practice.sockets import open_socket
from bot.practice.world import World
from bot.render.home import icon_png
from bot.values.catalogues import locales, nearest
from bot.values.phrases import language_name

PAGE = Path(__file__).with_name("page")
# Stated here because some hosts' own tables call a script plain text, which a browser will not run.
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class Action(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Run(Action):
    name: str
    typed: dict[str, str] = {}
    in_dm: bool = False
    focused: str | None = None


class Tap(Action):
    message_id: str
    custom_id: str
    values: list[str] = []


class Modal(Struct):
    custom_id: str
    components: list[Json]


class Submit(Action):
    modal: Modal
    typed: dict[str, str]
    in_dm: bool = False
    message_id: str | None = None


class Say(Action):
    text: str
    in_dm: bool = False


class Delete(Action):
    message_id: str


class Invite(Action):
    name: str


class AllowDms(Action):
    allowed: bool


class Speak(Action):
    locale: str


class AllowThreads(Action):
    allowed: bool


class AllowRoles(Action):
    allowed: bool


class SlowNetwork(Action):
    on: bool


class Skip(Action):
    seconds: Annotated[int, Meta(gt=0, le=24 * 60 * 60)]


_Settings = AllowDms | AllowThreads | AllowRoles | Speak | SlowNetwork
ACTIONS = msgspec.json.Decoder(Run | Tap | Submit | Say | Delete | Invite | Skip | _Settings)


class PageRoutes:
    def __init__(
        self, world: World, gateway: Gateway, interactions: Interactions, network: Network, clock: Clock
    ) -> None:
        self._world, self._gateway, self._interactions = world, gateway, interactions
        self._network, self._clock = network, clock
        self._files = {file.name: file for file in PAGE.iterdir() if file.suffix in CONTENT_TYPES}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._file),
            web.get("/page/{file}", self._file),
            web.get("/icon.png", self._icon),
            web.get("/files/{file}", self._attachment),
            web.post("/attached", self._attach),
            web.get("/attached/{file}", self._attached),
            web.get("/emojis/{emoji}", self._emoji),
            web.get("/live", self._live),
            web.post("/people/{person}", self._act),
        ]

    async def _file(self, request: web.Request) -> web.FileResponse:
        file = self._files.get(request.match_info.get("file", "index.html"))
        if file is None:
            raise web.HTTPNotFound
        headers = {
            "Content-Type": f"{CONTENT_TYPES[file.suffix]}; charset=utf-8",
            "Cache-Control": "no-cache",
        }
        return web.FileResponse(file, headers=headers)

    async def _icon(self, request: web.Request) -> web.Response:
        return web.Response(
            body=icon_png(128), content_type="image/png", headers={"Cache-Control": "max-age=3600"}
        )

    async def _attachment(self, request: web.Request) -> web.Response:
        for message in self._world.messages.values():
            for file in message.files:
                if file.id == request.match_info["file"]:
                    # Read at once: the message's next edit removes the file.
                    data = self._world.folder.file(file.id).read_bytes()
                    return web.Response(body=data, content_type=file.content_type)
        raise web.HTTPNotFound

    async def _attach(self, request: web.Request) -> web.Response:
        try:
            data = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return web.json_response({"error": "A file is at most 10 MB."}, status=413)
        file_id, name = self._world.new_id(), request.query.get("name", "file")
        self._world.attached.add(file_id, name, data, f"http://{request.host}/attached/{file_id}")
        return web.json_response({"id": file_id})

    async def _attached(self, request: web.Request) -> web.Response:
        if (data := self._world.attached.contents.get(request.match_info["file"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, content_type="application/octet-stream")

    async def _emoji(self, request: web.Request) -> web.FileResponse:
        emoji = self._world.emojis.get(request.match_info["emoji"])
        if emoji is None:
            raise web.HTTPNotFound
        # An id never gets another image, and a hand's cards must not blink at each edit.
        headers = {"Content-Type": emoji.content_type, "Cache-Control": "max-age=86400, immutable"}
        return web.FileResponse(self._world.folder.emoji(emoji.id), headers=headers)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        """Sends the whole view after each burst of changes. Someone unknown is shown the first player's."""
        people = self._world.people
        person = people.get(request.query.get("person", "")) or next(iter(people.values()))
        changed = asyncio.Event()
        changed.set()

        async def next_view() -> Json:
            await changed.wait()
            changed.clear()
            return self._view(person)

        self._world.watchers.add(changed.set)
        try:
            async with open_socket(request, next_view) as socket:
                async for _ in socket:
                    pass
        finally:
            self._world.watchers.discard(changed.set)
        return socket

    def _view(self, person: Person) -> Json:
        client, messages = Client(person, self._world, self._interactions), self._world.seen_by(person)
        return {
            "me": person,
            "bot_id": BOT_ID,
            "channel_id": CHANNEL_ID,
            "online": self._gateway.online and bool(self._world.commands),
            "people": list(self._world.people.values()),
            "threads": list(self._world.threads.values()),
            "bot_makes_threads": self._world.bot_makes_threads,
            "bot_manages_roles": self._world.bot_manages_roles,
            "roles": [{"id": role.id, "name": role.name} for role in ROLES],
            "languages": {each: language_name(each) for each in locales()},
            "slow_network": self._network.slow,
            "skipped_seconds": self._world.skipped_seconds,
            "hands": self._hands(),
            "commands": commands.offered(self._world.commands, person),
            "messages": [msgspec.structs.asdict(m) | {"deletable": client.may_delete(m)} for m in messages],
        }

    def _hands(self) -> dict[str, str]:
        """For each person who has a move to make, the private message that offers it."""
        owners = {person.dm_id: person.id for person in self._world.people.values()}
        return {
            owner: message.id
            for message in self._world.messages.values()
            if (owner := message.only_for or owners.get(message.channel_id)) and message.moves
        }

    async def _act(self, request: web.Request) -> web.Response:
        try:
            person = self._world.people.get(request.match_info["person"])
            if person is None:
                raise Declined("That player is not in this room.")
            client = Client(person, self._world, self._interactions, request.query.get("open", CHANNEL_ID))
            result, status = await self._do(client, ACTIONS.decode(await request.read())), 200
        except (Declined, ValueError) as error:
            result, status = {"error": str(error)}, 400
        return web.json_response(msgspec.to_builtins(result or {}), status=status)

    async def _do(self, client: Client, action: Action) -> object:
        match action:
            case Run(name, typed, in_dm, focused):
                return await client.command(name, typed, in_dm=in_dm, focused=focused)
            case Tap(message_id, custom_id, values):
                return await client.tap(message_id, custom_id, values)
            case Submit(modal, typed, in_dm, message_id):
                form = msgspec.structs.asdict(modal)
                return await client.submit(form, typed, in_dm=in_dm, message_id=message_id)
            case Invite(name):
                return self._world.add_person(name)
            case Skip(seconds):
                await self._clock.skip(seconds)
            case _:
                self._change(client, action)
        return None

    def _change(self, client: Client, action: Action) -> None:
        """What happens at once, and has no answer."""
        match action:
            case Say(text, in_dm):
                client.say(text, in_dm=in_dm)
            case Delete(message_id):
                client.delete(message_id)
            case AllowDms(allowed):
                self._world.allow_dms(client.person, allowed)
            case Speak(locale):
                self._world.set_locale(client.person, nearest(locale))
            case AllowThreads(allowed):
                client.allow_threads(allowed)
            case AllowRoles(allowed):
                client.allow_roles(allowed)
            case SlowNetwork(on):
                self._network.slow = on
