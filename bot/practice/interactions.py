"""An interaction's life: put to the bot, answered once and in time, then followed up by its token."""

import asyncio
import secrets
from typing import Annotated

import msgspec
from discord import InteractionResponseType as Response
from discord import InteractionType
from msgspec import Meta, Struct

from bot.practice import payloads
from bot.practice.drafts import Draft, Upload
from bot.practice.errors import ApiError, Code, Declined, invalid_field
from bot.practice.gateway import Gateway
from bot.practice.records import BOT_ID, SERVER_ID, Interaction, Json, Message, Origin, Person
from bot.practice.world import World

UPLOAD_BYTES = 10 << 20


class Answer(Struct):
    """The bot's first response, for the person who is waiting on it."""

    message_id: str | None = None
    choices: Annotated[list[Json], Meta(max_length=25)] = []
    modal: Json | None = None


class Interactions:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self.answer_seconds = 3.0
        self._world, self._gateway = world, gateway
        self._waiting: dict[str, tuple[Interaction, asyncio.Future[Answer]]] = {}

    async def ask(
        self,
        kind: InteractionType,
        person: Person,
        channel_id: str,
        data: Json,
        *,
        command: str | None = None,
        tapped: Message | None = None,
    ) -> Answer:
        if not self._gateway.online:
            raise Declined("The bot is not connected yet. Try again in a moment.")
        self._world.must_reach(channel_id)
        origin, token = Origin(self._world.new_id(), kind.value, person.id, command), secrets.token_urlsafe()
        asked = Interaction(origin, token, channel_id, tapped.id if tapped else None)
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting[token] = asked, answer
        try:
            self._gateway.dispatch("INTERACTION_CREATE", self._event(asked, person, data, tapped))
            await asyncio.wait([answer], timeout=self.answer_seconds)
        finally:
            self._waiting.pop(token, None)
        if not answer.done():
            raise Declined(f"The bot did not answer within {self.answer_seconds:g} seconds.")
        return answer.result()

    def _event(self, asked: Interaction, person: Person, data: Json, tapped: Message | None) -> Json:
        recipient = self._world.recipient(asked.channel_id)
        event = {
            "id": asked.origin.id,
            "type": asked.origin.type,
            "token": asked.token,
            "data": data,
            "version": 1,
            "locale": person.locale,
            "application_id": BOT_ID,
            "app_permissions": str(payloads.bot_permissions(self._world).value),
            "attachment_size_limit": UPLOAD_BYTES,
            "channel_id": asked.channel_id,
            "channel": payloads.channel(self._world, asked.channel_id),
        }
        if recipient:
            event.update(context=1, user=payloads.user(person))
        else:
            event.update(context=0, member=payloads.member(person), guild_id=SERVER_ID)
        if tapped:
            event.update(message=payloads.message(self._world, tapped))
        return event

    def waiting(self, token: str) -> Interaction | None:
        return self._waiting[token][0] if token in self._waiting else None

    def respond(self, token: str, body: Json, uploads: list[Upload]) -> Json:
        if token not in self._waiting:
            answered = self._world.interaction(token)
            raise ApiError(Code.ALREADY_ACKNOWLEDGED if answered else Code.UNKNOWN_INTERACTION)
        asked, waiter = self._waiting[token]
        kind, data = Response(body["type"]), body.get("data") or {}
        answer, message = Answer(), None
        if kind is Response.modal and any("components" in each for each in data["components"]):
            raise invalid_field("data.components", "A text input in a row is deprecated: use a label.")
        if kind is Response.autocomplete_result:
            answer = msgspec.convert(data, Answer)
        else:
            message = self._first_message(asked, kind, data, uploads)
            answer.message_id = asked.original_id = message.id if message else asked.tapped_id
            answer.modal = data if kind is Response.modal else None
            self._world.remember(asked)
        del self._waiting[token]
        waiter.set_result(answer)
        receipt: Json = {
            "interaction": {"id": asked.origin.id, "type": asked.origin.type},
            "resource": {"type": kind.value},
        }
        if message:
            receipt["resource"].update(message=payloads.message(self._world, message))
            receipt["interaction"].update(
                response_message_id=message.id,
                response_message_loading=message.thinking,
                response_message_ephemeral=message.only_for is not None,
            )
        return receipt

    def _first_message(
        self, asked: Interaction, kind: Response, data: Json, uploads: list[Upload]
    ) -> Message | None:
        if kind in (Response.deferred_message_update, Response.modal):
            return None
        draft = Draft(data, uploads)
        if kind is Response.message_update:
            return draft.write_over(self._world.message(asked.tapped_id), self._world)
        reply = self._blank_reply(asked, draft)
        if kind is Response.deferred_channel_message:
            reply.thinking = True
            return self._world.write(reply)
        return draft.write_over(reply, self._world)

    def _blank_reply(self, asked: Interaction, draft: Draft) -> Message:
        only_for = asked.origin.person_id if draft.private else None
        return Message(
            self._world.new_post_id(),
            asked.channel_id,
            only_for=only_for,
            silent=draft.silent,
            origin=asked.origin,
        )

    def follow_up(self, token: str, draft: Draft) -> Message:
        asked = self._answered(token)
        original = self._world.messages.get(asked.original_id or "")
        # On Discord the first follow-up fills in "thinking…", whoever that was visible to.
        target = original if original and original.thinking else self._blank_reply(asked, draft)
        return draft.write_over(target, self._world)

    def reach(self, token: str, message_id: str) -> Message:
        """A message that this token may change: its own replies, and the one that was tapped."""
        asked = self._answered(token)
        message = self._world.message(asked.original_id if message_id == "@original" else message_id)
        if message.origin != asked.origin and message.id != asked.tapped_id:
            raise ApiError(Code.UNKNOWN_MESSAGE)
        return message

    def _answered(self, token: str) -> Interaction:
        if asked := self._world.interaction(token):
            return asked
        raise ApiError(Code.UNKNOWN_WEBHOOK if token in self._waiting else Code.INVALID_WEBHOOK_TOKEN)
