"""The slow things that a round needs, done before its transaction."""

import asyncio
import logging
from random import Random

from msgspec.structs import replace

from bot.features.tournaments import club_tables, rotation
from bot.features.tournaments.night import COMPUTER, Format, Night, Points
from bot.games.euchre.deal import Deal
from bot.runtime.ports import Courier, Undelivered
from storage import players
from storage.database import Reader

log = logging.getLogger(__name__)


async def seating(database: Reader, night: Night, rng: Random) -> Night:
    """Plans all the rounds that are left at once, and again only if the people change."""
    known = await players.by_id(database, night.entrants)
    # Someone whose data was deleted cannot be dealt in.
    night = replace(night, entrants=tuple(player for player in night.entrants if known[player].user_id))
    planned = {player for four in night.plan[0] for player in four} if night.plan else set()
    if planned - {COMPUTER} == set(night.entrants) or not night.entrants:
        return night
    left, played = night.round_count - len(night.rounds), [each.seating for each in night.rounds]
    return replace(night, plan=await asyncio.to_thread(rotation.plan, night.entrants, left, played, rng))


async def threads(courier: Courier, night: Night) -> Night:
    """A table keeps its thread while that lasts. After one refusal, the rest share the channel this round."""
    had, channels = dict(enumerate(night.table_channels)), list[int]()
    for number in range(len(night.plan[0])):
        if number in had and courier.has_thread(had[number]):
            channels.append(had[number])
        elif night.channel_id in channels:
            channels.append(night.channel_id)
        else:
            channels.append(await _new_thread(courier, night, number))
    return replace(night, table_channels=tuple(channels))


async def _new_thread(courier: Courier, night: Night, number: int) -> int:
    try:
        return await courier.open_thread(night.channel_id, f"Club night, table {number + 1}")
    except Undelivered as error:
        log.info("The tables of club night %s share its channel: %s", night.id, error)
        return night.channel_id


async def deals(night: Night, rng: Random) -> tuple[list[Deal], Points | None]:
    """For duplicate: the deals and, if there is no other table, the computers' score with them."""
    if night.format is not Format.DUPLICATE:
        return [], None
    shared = club_tables.shuffle(night.hands, rng)
    if len(night.plan[0]) > 1:
        return shared, None
    return shared, await asyncio.to_thread(club_tables.played_by_computers, shared, rng)
