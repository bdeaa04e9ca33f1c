"""Deleting a person's data when they ask."""

from collections.abc import Iterable
from contextlib import AsyncExitStack

from bot.features.personal_data import PersonalData
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from storage import personal
from storage.players import Player


async def forget_player(
    activities: Activities, displays: Displays, features: Iterable[PersonalData], player: Player
) -> None:
    """Has every feature forget the player, and unlinks them from their Discord id, in one transaction."""
    in_order = sorted(features, key=lambda feature: feature.order)
    async with AsyncExitStack() as stack:
        for feature in in_order:
            if feature.around_forgetting:
                await stack.enter_async_context(feature.around_forgetting(activities, displays, player))
        async with activities.batch() as batch:
            for feature in in_order:
                if feature.forget:
                    await feature.forget(batch, player)
            await personal.unlink(batch.transaction, player)
