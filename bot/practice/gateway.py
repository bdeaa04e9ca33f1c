"""Discord's gateway: the socket on which the bot hears what people do."""

import asyncio
from enum import IntEnum
from itertools import count

from aiohttp import WSMsgType, web
from discord import Intents

from bot.practice import payloads
from bot.practice.records import BOT_ROLE, SERVER_ID, Json, Message, Thread
from bot.practice.sockets import open_socket
from bot.practice.world import World

HEARTBEAT_MS = 45_000
AUTHENTICATION_FAILED = 4004
UNAVAILABLE_SERVER: Json = {"id": SERVER_ID, "unavailable": True}


class Op(IntEnum):
    DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
    REQUEST_MEMBERS, HELLO, HEARTBEAT_ACK = 8, 10, 11


def gateway_url(request: web.Request) -> str:
    return f"ws://{request.host}/gateway"


class Gateway:
    def __init__(self, world: World, token: str) -> None:
        self._world, self._token = world, token
        self._outbox: asyncio.Queue[Json] | None = None
        self._sequence = count(1)
        self._hears_dms = False
        self.has_connected = asyncio.Event()
        world.announce = self._announce

    @property
    def online(self) -> bool:
        return self._outbox is not None

    def dispatch(self, event: str, data: Json) -> None:
        if self._outbox is not None:
            self._outbox.put_nowait({"op": Op.DISPATCH, "t": event, "s": next(self._sequence), "d": data})

    def _announce(self, event: str, subject: Message | Thread | None) -> None:
        """With no subject, the event is about the server, its channel or the bot's role."""
        match subject:
            case None if event == "GUILD_CREATE":
                self.dispatch(event, payloads.server(self._world))
            case None if event == "GUILD_DELETE":
                self.dispatch(event, UNAVAILABLE_SERVER)
            case None if event == "GUILD_ROLE_UPDATE":
                self.dispatch(event, {"guild_id": SERVER_ID, "role": payloads.role(self._world, BOT_ROLE)})
            case None:
                self.dispatch(event, payloads.channel(self._world))
            case Thread():
                self.dispatch(event, payloads.thread(subject) | {"newly_created": event == "THREAD_CREATE"})
            # Private replies are never announced.
            case Message(only_for=None) if self._world.in_server(subject.channel_id):
                self.dispatch(event, payloads.message(self._world, subject) | {"guild_id": SERVER_ID})
            case Message(only_for=None) if self._hears_dms:
                self.dispatch(event, payloads.message(self._world, subject))

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        outbox: asyncio.Queue[Json] = asyncio.Queue()
        outbox.put_nowait({"op": Op.HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}})
        async with open_socket(request, outbox.get) as socket:
            try:
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT and not self._hear(frame.json(), outbox, request):
                        await socket.close(code=AUTHENTICATION_FAILED)
            finally:
                if self._outbox is outbox:
                    self._switch_to(None)
        return socket

    def _hear(self, packet: Json, outbox: asyncio.Queue[Json], request: web.Request) -> bool:
        """Answers one packet. False if its sender is not the bot."""
        match packet["op"]:
            case Op.HEARTBEAT:
                # discord.py takes an answer that beats its own bookkeeping for one that is a whole beat late.
                asyncio.get_running_loop().call_later(
                    0.5, outbox.put_nowait, {"op": Op.HEARTBEAT_ACK, "d": None}
                )
            case Op.IDENTIFY | Op.RESUME if packet["d"]["token"] != self._token:
                return False
            case Op.IDENTIFY:
                self._switch_to(outbox)
                self._hears_dms = bool(packet["d"]["intents"] & Intents.dm_messages.flag)
                self._welcome(gateway_url(request))
                self.has_connected.set()
            case Op.RESUME:
                self._switch_to(outbox)
                self.dispatch("RESUMED", {})
            case Op.REQUEST_MEMBERS if self._outbox is outbox:
                self._list_members(packet["d"])
        return True

    def _switch_to(self, outbox: asyncio.Queue[Json] | None) -> None:
        self._outbox = outbox
        self._world.notify()

    def _welcome(self, url: str) -> None:
        ready = {
            "user": payloads.BOT_USER,
            "application": payloads.APPLICATION,
            "guilds": [UNAVAILABLE_SERVER],
            "shard": [0, 1],
            "session_id": "practice",
            "resume_gateway_url": url,
        }
        self.dispatch("READY", ready)
        if self._world.available:
            self._announce("GUILD_CREATE", None)

    def _list_members(self, query: Json) -> None:
        wanted = {str(user_id) for user_id in query.get("user_ids", ())}
        chunk = {
            "guild_id": SERVER_ID,
            "nonce": query.get("nonce"),
            "members": [payloads.member(p) for p in self._world.people.values() if p.id in wanted],
            "chunk_index": 0,
            "chunk_count": 1,
        }
        self.dispatch("GUILD_MEMBERS_CHUNK", chunk)
