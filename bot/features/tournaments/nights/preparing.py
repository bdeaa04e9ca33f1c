"""The slow things that a round needs, done before its transaction."""

import asyncio
import logging
from random import Random

from msgspec.structs import replace

from bot.features.tournaments.nights import club_tables, rotation, sign_up, swiss
from bot.features.tournaments.nights.night import COMPUTER, Format, Night, Points
from bot.features.tournaments.nights.scoring import totals
from bot.games.euchre.deal import Deal
from bot.runtime.pool import Pool, Unavailable
from bot.runtime.ports import DiscordPort, Undelivered
from bot.values.language import tr
from storage import players
from storage.database import Reader

log = logging.getLogger(__name__)


async def seating(database: Reader, pool: Pool, night: Night, rng: Random) -> Night:
    """Returns the night with its next round's seating planned."""
    known = await players.by_id(database, night.everyone)
    # Someone whose data was deleted cannot be dealt in.
    night = sign_up.with_people(night, tuple(player for player in night.everyone if known[player].user_id))
    if not night.entrants:
        return night
    return await (_by_score if night.format is Format.PAIRS else _by_rotation)(pool, night, rng)


async def _by_rotation(pool: Pool, night: Night, rng: Random) -> Night:
    """Plans all the rounds that are left at once, and again only if the people change."""
    planned = {player for four in night.plan[0] for player in four} if night.plan else set()
    if planned - {COMPUTER} == set(night.entrants):
        return night
    asked = (
        night.entrants,
        night.round_count - len(night.rounds),
        [each.seating for each in night.rounds],
        rng,
    )
    try:
        return replace(night, plan=await pool.run(rotation.plan, *asked))
    except Unavailable:
        return replace(night, plan=rotation.plan(*asked, rotation.QUICK_STEPS))


async def _by_score(pool: Pool, night: Night, rng: Random) -> Night:
    pairs, played = swiss.pair_up(night.entrants, night.pairs, rng), [each.seating for each in night.rounds]
    asked = night.entrants, pairs, totals(night), played, night.round_count - len(night.rounds) - 1, rng
    return replace(night, pairs=pairs, plan=(await pool.run_surely(swiss.seat, *asked),))


async def threads(discord_port: DiscordPort, night: Night) -> Night:
    """Gives each table its old thread or a new one. After one refusal, the rest share the night's channel."""
    had, channels = dict(enumerate(night.table_channels)), list[int]()
    for number in range(len(night.plan[0])):
        if number in had and discord_port.has_thread(had[number]):
            channels.append(had[number])
        elif night.channel_id in channels:
            channels.append(night.channel_id)
        else:
            channels.append(await _new_thread(discord_port, night, number))
    return replace(night, table_channels=tuple(channels))


async def _new_thread(discord_port: DiscordPort, night: Night, number: int) -> int:
    where = night.channel_id, tr("Club night, table {number}", number=number + 1)
    try:
        return discord_port.find_thread(*where) or await discord_port.open_thread(*where)
    except Undelivered as error:
        log.info("The tables of club night %s share its channel: %s", night.id, error)
        return night.channel_id


async def deals(night: Night, rng: Random) -> tuple[list[Deal], Points | None]:
    """Returns a duplicate round's deals and, if it has only one table, the computers' score with them."""
    if night.format is not Format.DUPLICATE:
        return [], None
    shared = club_tables.shuffle(night, rng)
    if len(night.plan[0]) > 1:
        return shared, None
    return shared, await asyncio.to_thread(club_tables.played_by_computers, night, shared, rng)
