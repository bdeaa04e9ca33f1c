"""The services that every message uses, and the gate that each of its requests goes through."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from bot.runtime.activities import Activities
from bot.runtime.budgets import Route
from bot.runtime.outages import Outages
from bot.runtime.pacer import Pacer
from bot.runtime.places import Action
from bot.runtime.ports import Address, DiscordPort, RateLimited, Unreachable
from bot.runtime.tasks import Tasks
from storage import players
from storage.players import Player

# Discord is reported to allow a channel three edits of old messages in six seconds.
OLD_EDITS, OLD_EDIT_SECONDS = 3, 7


class NoRoom(Exception):
    """A request was not made, as it would pass a rate limit. `Updater` waits, and starts again."""

    def __init__(self, route: Route, *, counted: bool) -> None:
        self.route, self.counted = route, counted


@dataclass(frozen=True)
class Delivery:
    activities: Activities
    discord_port: DiscordPort
    pacer: Pacer
    tasks: Tasks
    outages: Outages
    # Tells this run of the bot from earlier ones.
    run: str = field(default_factory=lambda: secrets.token_hex(4))

    @contextmanager
    def request(
        self, verb: Literal["post", "edit", "delete"], place: int, token: str | None = None
    ) -> Iterator[None]:
        """Surrounds one request. Raises at once if it may not be made now, and notes how it was answered."""
        if token:
            # A token has a limit of its own, and works even where the bot is shut out.
            with self._room(token, counted=False):
                yield
            return
        places = self.pacer.places
        action: Action = "post" if verb == "post" else "edit"
        places.must_try(place, action)
        try:
            with self._room((verb, place) if verb == "delete" else place, counted=True):
                yield
        except Unreachable as error:
            places.note_refusal(place, action, error)
            raise
        if verb != "delete":
            places.note_success(place, action)

    @contextmanager
    def edit_request(self, address: Address) -> Iterator[None]:
        """Surrounds one edit, like `request`, and also keeps to Discord's ration on old messages."""
        route = "old edit", address.channel_id
        if self.is_rationed(address):
            raise NoRoom(route, counted=True)
        with self.request("edit", address.channel_id, address.token):
            if not self._is_old(address):
                yield
                return
            try:
                with self.pacer.budgets.using(route):
                    yield
            finally:
                self.pacer.budgets.spend(route, OLD_EDITS, OLD_EDIT_SECONDS)

    def is_rationed(self, address: Address) -> bool:
        """Whether a message is old, and its channel has used up its edits of old messages."""
        return self._is_old(address) and not self.pacer.budgets.has_room(("old edit", address.channel_id))

    def _is_old(self, address: Address) -> bool:
        return not address.token and self.discord_port.is_old(address)

    async def open_dm(self, person: Player) -> int:
        """Opens a person's DM channel, and stores its id. A refusal is noted under their user id."""
        assert person.user_id
        with self.request("post", person.user_id):
            channel_id = await self.discord_port.open_dm(person.user_id)
        await self.store_dm_channel(person.id, channel_id)
        return channel_id

    async def store_dm_channel(self, player: int, channel_id: int | None) -> None:
        async with self.activities.database.transaction() as transaction:
            await players.set_dm_channel(transaction, player, channel_id)

    @contextmanager
    def _room(self, route: Route, *, counted: bool) -> Iterator[None]:
        budgets = self.pacer.budgets
        if not budgets.has_room(route) or (counted and not self.pacer.has_room):
            raise NoRoom(route, counted=counted)
        try:
            with budgets.using(route):
                yield
        except RateLimited as limit:
            budgets.hold(route, limit.seconds)
            raise NoRoom(route, counted=counted) from limit
