"""The routes of Discord's REST API that the bot uses. A feature that needs another adds it here."""

import hashlib
import logging
from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from discord import ChannelType

from bot.practice import emojis, payloads
from bot.practice.drafts import Draft, read_body
from bot.practice.errors import ApiError, Code, invalid_field
from bot.practice.gateway import gateway_url
from bot.practice.interactions import Interactions
from bot.practice.records import BOT_ID, CHANNEL_ID, Json, Message, Thread
from bot.practice.world import World
from bot.ui.internals import API

Route = Callable[[web.Request], Awaitable[object]]

log = logging.getLogger(__name__)


def api_response(data: object, status: int = 200) -> web.Response:
    # discord.py reads a reply as JSON only if the content type has no charset after it.
    return web.Response(body=msgspec.json.encode(data), status=status, content_type="application/json")


def error_response(error: ApiError) -> web.Response:
    body = {"code": error.code, "message": str(error)}
    return api_response(body | {"errors": error.errors} if error.errors else body, error.status)


def _with_hash(body: Json, image: str) -> Json:
    """Replaces the image in an edit by its hash, which is all that Discord tells of it afterwards."""
    return body | {image: hashlib.sha256(body[image].encode()).hexdigest()[:32]} if body.get(image) else body


class Rest:
    def __init__(self, world: World, interactions: Interactions, token: str) -> None:
        self._world, self._interactions, self._token = world, interactions, token

    def routes(self) -> list[web.RouteDef]:
        table: list[tuple[str, str, Route]] = [
            ("GET", "/users/@me", self._bot_user),
            ("GET", "/oauth2/applications/@me", self._application),
            ("PATCH", "/users/@me", self._bot_user),
            ("PATCH", "/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway),
            ("GET", "/applications/{bot}/commands", self._commands),
            ("PUT", "/applications/{bot}/commands", self._set_commands),
            ("GET", "/applications/{bot}/emojis", self._emojis),
            ("POST", "/applications/{bot}/emojis", self._create_emoji),
            ("DELETE", "/applications/{bot}/emojis/{emoji}", self._delete_emoji),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/channels/{channel}", self._channel),
            ("PATCH", "/channels/{channel}", self._change_thread),
            ("POST", "/channels/{channel}/threads", self._open_thread),
            ("POST", "/channels/{channel}/messages/{message}/threads", self._open_thread),
            ("POST", "/channels/{channel}/messages", self._send),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("DELETE", "/channels/{channel}/messages/{message}", self._delete),
            ("PUT", "/guilds/{server}/members/{person}/roles/{role}", self._set_role),
            ("DELETE", "/guilds/{server}/members/{person}/roles/{role}", self._set_role),
            ("POST", "/interactions/{interaction}/{token}/callback", self._respond),
            ("POST", "/webhooks/{bot}/{token}", self._follow_up),
            ("GET", "/webhooks/{bot}/{token}/messages/{message}", self._fetch),
            ("PATCH", "/webhooks/{bot}/{token}/messages/{message}", self._edit),
            ("DELETE", "/webhooks/{bot}/{token}/messages/{message}", self._delete),
            ("*", "/{anything:.*}", self._missing),
        ]
        return [web.route(method, API + path, self._as_discord(route)) for method, path, route in table]

    def _as_discord(self, route: Route) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            signed = request.headers.get("Authorization") == f"Bot {self._token}"
            try:
                if not signed and "token" not in request.match_info:
                    raise ApiError(Code.UNAUTHORIZED)
                result = await route(request)
            except ApiError as error:
                refusal = error
            except (ValueError, ConnectionError) as error:  # the latter when the bot dies in mid-request
                refusal = ApiError(Code.INVALID_FORM_BODY, str(error))
            else:
                if isinstance(result, Message):
                    result = payloads.message(self._world, result)
                return web.Response(status=204) if result is None else api_response(result)
            return error_response(refusal)

        return handle

    async def _bot_user(self, request: web.Request) -> Json:
        if request.method == "PATCH":
            self._world.bot_user |= _with_hash(await request.json(), "avatar")
        return payloads.BOT_USER | self._world.bot_user

    async def _application(self, request: web.Request) -> Json:
        if request.method == "PATCH":
            self._world.application |= _with_hash(await request.json(), "icon")
        return payloads.APPLICATION | self._world.application

    async def _gateway(self, request: web.Request) -> Json:
        logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": gateway_url(request), "shards": 1, "session_start_limit": logins}

    async def _commands(self, request: web.Request) -> list[Json]:
        return self._world.commands

    async def _set_commands(self, request: web.Request) -> list[Json]:
        commands = await request.json()
        self._world.set_commands(
            [c | {"id": self._world.new_id(), "application_id": BOT_ID} for c in commands]
        )
        return self._world.commands

    async def _emojis(self, request: web.Request) -> Json:
        return {"items": [payloads.emoji(emoji) for emoji in self._world.emojis.values()]}

    async def _create_emoji(self, request: web.Request) -> Json:
        body = await request.json()
        return payloads.emoji(emojis.create(self._world, body.get("name") or "", body.get("image") or ""))

    async def _delete_emoji(self, request: web.Request) -> None:
        self._world.delete_emoji(request.match_info["emoji"])

    async def _open_dm(self, request: web.Request) -> Json:
        person = self._world.people.get(str((await request.json())["recipient_id"]))
        if person is None:
            raise ApiError(Code.UNKNOWN_USER)
        return payloads.channel(self._world, person.dm_id)

    async def _channel(self, request: web.Request) -> Json:
        return payloads.channel(self._world, request.match_info["channel"])

    async def _change_thread(self, request: web.Request) -> Json:
        body, channel_id = await request.json(), request.match_info["channel"]
        self._world.recipient(channel_id)
        old = self._world.threads.get(channel_id)
        # The bot may rename and archive what it opened. More needs Manage Channels or Manage Threads.
        if old is None or body.get("locked"):
            raise ApiError(Code.MISSING_PERMISSIONS)
        thread = msgspec.convert(msgspec.structs.asdict(old) | body | {"id": old.id}, Thread)
        if old.archived and thread.archived and thread != old:
            raise ApiError(Code.THREAD_IS_ARCHIVED)
        self._world.change_thread(thread)
        return payloads.thread(thread)

    async def _open_thread(self, request: web.Request) -> Json:
        body, channel_id = await request.json(), request.match_info["channel"]
        if self._world.recipient(channel_id) or channel_id != CHANNEL_ID:
            raise ApiError(Code.CANNOT_EXECUTE_ACTION_ON_THIS_CHANNEL_TYPE)
        # A thread on a message is public, and shares its id.
        on_message = "message" in request.match_info
        thread_id = self._addressed(request).id if on_message else self._world.new_id()
        # The bot never has the permission for private threads, which are otherwise Discord's default.
        is_public = on_message or body.get("type") in (
            ChannelType.news_thread.value,
            ChannelType.public_thread.value,
        )
        if is_public and not on_message and body["type"] != payloads.thread_type(self._world).value:
            raise invalid_field("type", "That type of thread cannot be made in this channel.")
        if not (self._world.bot_makes_threads and is_public):
            raise ApiError(Code.MISSING_PERMISSIONS)
        if thread_id in self._world.threads:
            raise ApiError(Code.MESSAGE_ALREADY_HAS_A_THREAD)
        thread = msgspec.convert(body | {"id": thread_id}, Thread)
        self._world.add_thread(thread)
        return payloads.thread(thread)

    async def _send(self, request: web.Request) -> Message:
        draft, channel_id = Draft(*await read_body(request)), request.match_info["channel"]
        recipient = self._world.recipient(channel_id)
        if recipient and not recipient.dms_open:
            raise ApiError(Code.CANNOT_SEND_MESSAGES_TO_THIS_USER)
        nonce = None if draft.fields.nonce is None else str(draft.fields.nonce)
        if nonce and draft.fields.enforce_nonce:
            if nonce in self._world.deleted_nonces:
                raise ApiError(Code.UNKNOWN_MESSAGE)
            for message in self._world.messages.values():
                if message.nonce == nonce:
                    return message
        blank = Message(self._world.new_post_id(), channel_id, silent=draft.silent, nonce=nonce)
        return draft.write_over(blank, self._world)

    async def _fetch(self, request: web.Request) -> Message:
        return self._addressed(request)

    async def _edit(self, request: web.Request) -> Message:
        draft = Draft(*await read_body(request))
        return draft.write_over(self._addressed(request), self._world)

    async def _delete(self, request: web.Request) -> None:
        self._world.delete(self._addressed(request))

    def _addressed(self, request: web.Request) -> Message:
        path = request.match_info
        if "token" in path:
            return self._interactions.reach(path["token"], path["message"])
        self._world.recipient(path["channel"])
        message = self._world.message(path["message"])
        if message.channel_id != path["channel"] or message.only_for:  # only a token reaches a private reply
            raise ApiError(Code.UNKNOWN_MESSAGE)
        return message

    async def _set_role(self, request: web.Request) -> None:
        path = request.match_info
        self._world.set_role(path["person"], path["role"], held=request.method == "PUT")

    async def _respond(self, request: web.Request) -> Json:
        return self._interactions.respond(request.match_info["token"], *await read_body(request))

    async def _follow_up(self, request: web.Request) -> Message:
        return self._interactions.follow_up(request.match_info["token"], Draft(*await read_body(request)))

    async def _missing(self, request: web.Request) -> None:
        log.error("The practice room has no %s %s; see bot/practice/rest.py", request.method, request.path)
        raise ApiError(Code.NOT_IN_THE_PRACTICE_ROOM, f"{request.method} {request.path}")
