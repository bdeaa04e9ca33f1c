"""`PersonalData`: what a feature holds of a person, for `/privacy`. The feature's cog registers it."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from bot.runtime.activities import Activities, Batch
from bot.runtime.displays import Displays
from storage.export import Exporter
from storage.players import Player


@dataclass(frozen=True, kw_only=True)
class PersonalData:
    # By heading in the export: what reads a player's rows. They must not hold anyone else's name or id.
    export: Mapping[str, Exporter]
    # Runs in the one transaction that deletes a player's data, while the player still has their Discord id.
    # It raises `Refusal` to say why it cannot yet, and then nothing is deleted. What is stored only under
    # the player's id needs no forgetting, since that id will lead to nobody.
    forget: Callable[[Batch, Player], Awaitable[None]] | None = None
    # Surrounds that transaction, for what must be done before it or after it.
    around_forgetting: Callable[[Activities, Displays, Player], AbstractAsyncContextManager[None]] | None = (
        None
    )
    # The lowest is forgotten first. Tables have 10 and wallets 20, so the rest can still unseat and pay.
    order: int = 0
