"""A night and its tables on a real database. Only the night's own message is shown."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from bot.features.tables import timeouts
from bot.features.tables.table import Table
from bot.features.tournaments.nights import phases, rounds
from bot.features.tournaments.nights.night import Format, Night
from storage import nights
from tests.bench import CHANNEL, NoPool, move_plainly, running, turn_of_a_person, until_it


@asynccontextmanager
async def club(database, chat):
    async with running(database, chat, shows={"night"}) as runtime:
        await runtime.start()
        yield runtime.activities


async def open_night(activities, people, night_format=Format.PROGRESSIVE, round_count=1):
    organiser, *others = people
    async with activities.batch() as batch:
        draft = Night(
            id=await nights.add(batch.transaction, 1),
            server_id=1,
            channel_id=CHANNEL,
            organiser=organiser,
            format=night_format,
            round_count=round_count,
            hands=1,
        )
        night = await batch.add(draft, phases.open_sign_up)
    for player in others:
        async with activities.batch() as batch:
            night = await rounds.come_or_go(batch, night, player, joins=True)
    return night


async def start_round(activities, night):
    before = await activities.change(night, phases.start)
    return await until_it(activities, night, lambda night: len(night.rounds) > len(before.rounds))


async def play_round(activities, night, no_show=None, moves=None):
    """Everyone but the no-show plays, until the round is over or they have made that many moves."""
    rng, made = Random(7), 0
    async with asyncio.timeout(120):
        while (
            len((await activities.get(Night, night.id)).scored_rounds) < len(night.rounds) and made != moves
        ):
            for table_id in night.rounds[-1].table_ids:
                table = await activities.get(Table, table_id)
                if turn := turn_of_a_person(table):
                    if table.seats[turn.seat].player == no_show:
                        await timeouts.make_overdue_moves(activities, table, turn, NoPool())
                    elif made != moves:
                        await move_plainly(activities, table, turn, rng)
                        made += 1
