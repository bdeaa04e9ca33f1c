"""One person's Discord app: all that they can do, whether the page or a test does it for them."""

import re
from collections.abc import Mapping, Sequence

from discord import AppCommandOptionType, ComponentType, InteractionType

from bot.practice import commands
from bot.practice.errors import Declined
from bot.practice.interactions import Answer, Interactions
from bot.practice.records import BOT_ID, BOT_NAME, CHANNEL_ID, Json, Message, Person
from bot.practice.world import World

LONGEST_MESSAGE = 2000


class Client:
    """What the person types goes to the channel or thread that they have open, unless it is `in_dm`."""

    def __init__(
        self, person: Person, world: World, interactions: Interactions, open_id: str = CHANNEL_ID
    ) -> None:
        self.person, self._world, self._interactions = person, world, interactions
        self._open_id = open_id

    async def command(
        self, name: str, typed: Mapping[str, str], *, in_dm: bool = False, focused: str | None = None
    ) -> Answer:
        """Runs a slash command or, given the `focused` option, asks for its autocomplete choices."""
        for command in commands.offered(self._world.commands, self.person):
            if command.name == name and (command.in_dm if in_dm else command.in_server):
                data = commands.invocation(command, typed, self._world, focused)
                kind = InteractionType.autocomplete if focused else InteractionType.application_command
                return await self._interactions.ask(
                    kind, self.person, self._channel(in_dm), data, command=name
                )
        raise Declined(f"/{name} is not a command that {self.person.name} can use here.")

    async def tap(self, message_id: str, custom_id: str, values: Sequence[str] = ()) -> Answer:
        """Taps a button, or picks `values` in a select.

        The message may have changed since the person saw it. As on Discord, the bot gets that stale tap.
        """
        message = self._seen(message_id)
        data: Json = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        if values:
            data.update(component_type=ComponentType.select.value, values=list(values))
        if any(
            (c.custom_id, c.type) == (custom_id, ComponentType.user_select.value) for c in message.controls
        ):
            picked = [{"type": AppCommandOptionType.user.value, "value": each} for each in values]
            resolved = commands.resolved_for(picked, self._world)
            data.update(component_type=ComponentType.user_select.value, resolved=resolved)
        kind = InteractionType.component
        return await self._interactions.ask(kind, self.person, message.channel_id, data, tapped=message)

    async def submit(
        self, modal: Json, typed: Mapping[str, str], *, in_dm: bool = False, message_id: str | None = None
    ) -> Answer:
        """Sends a modal's text inputs. `message_id` is the message whose control opened it, if any."""
        data = {
            "custom_id": modal["custom_id"],
            "components": [_filled(c, typed) for c in modal["components"]],
        }
        tapped = self._seen(message_id) if message_id else None
        kind = InteractionType.modal_submit
        channel_id = tapped.channel_id if tapped else self._channel(in_dm)
        return await self._interactions.ask(kind, self.person, channel_id, data, tapped=tapped)

    def say(self, text: str, *, in_dm: bool = False) -> Message:
        if not 0 < len(text.strip()) <= LONGEST_MESSAGE:
            raise Declined(f"A message has 1 to {LONGEST_MESSAGE:,} characters.")
        text = re.sub(f"(?i)@{BOT_NAME}", f"<@{BOT_ID}>", text.strip())
        return self._world.write(Message(self._world.new_id(), self._channel(in_dm), self.person.id, text))

    def may_delete(self, message: Message) -> bool:
        moderates = self.person.manages_server and self._world.in_server(message.channel_id)
        return moderates or self.person.id in (message.author_id, message.only_for)

    def delete(self, message_id: str) -> None:
        message = self._seen(message_id)
        if not self.may_delete(message):
            raise Declined("Only the server's manager can delete other people's messages, in the server.")
        self._world.delete(message)

    def allow_threads(self, allowed: bool) -> None:
        self._must_manage()
        self._world.allow_threads(allowed)

    def allow_roles(self, allowed: bool) -> None:
        self._must_manage()
        self._world.allow_roles(allowed)

    def _must_manage(self) -> None:
        if not self.person.manages_server:
            raise Declined("Only the server's manager can change the bot's permissions.")

    def _channel(self, in_dm: bool) -> str:
        if in_dm:
            return self.person.dm_id
        if not self._world.in_server(self._open_id):
            raise Declined("That thread is gone.")
        self._world.must_reach(self._open_id)
        return self._open_id

    def _seen(self, message_id: str) -> Message:
        for message in self._world.seen_by(self.person):
            if message.id == message_id:
                return message
        raise Declined("That message is gone.")


def _filled(component: Json, typed: Mapping[str, str]) -> Json:
    """A modal's text input sits in either a row or a label, and goes back in the same."""
    filled = {"type": component["type"]}
    if "components" in component:
        return filled | {"components": [_filled(child, typed) for child in component["components"]]}
    if "component" in component:
        return filled | {"component": _filled(component["component"], typed)}
    if "custom_id" in component:
        return filled | {"custom_id": component["custom_id"], "value": typed.get(component["custom_id"], "")}
    return filled
