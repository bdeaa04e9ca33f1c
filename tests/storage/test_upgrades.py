"""Whatever a release stored opens in every later one. The fixtures are never edited."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.features.servers import settings
from bot.features.tables import lobby
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import Table
from bot.features.tournaments.nights.night import Night, Phase
from bot.features.tournaments.nights.scoring import standings
from bot.host.checkup import problems
from bot.host.settings import Settings
from storage import activities as rows
from storage import schema, spins
from storage.database import open_database
from tests.bench import Chat, play_on, running, until, until_shown
from tests.features.slots.floor import on_the_floor
from tests.features.tournaments.nights.club import play_round

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def path(tmp_path, number):
    return shutil.copy(FIXTURES / f"format-{number}.db", tmp_path / "club.db")


def stored(path, sql):
    with closing(sqlite3.connect(path)) as old:
        return old.execute(sql).fetchall()


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("number", range(1, len(schema.MIGRATIONS) + 1))
async def test_each_format_opens_whole_and_its_games_play_on(path, number):
    assert stored(path, "PRAGMA user_version") == [(number,)]
    journal = stored(path, "SELECT id, table_id, at, entry FROM journal")
    statuses = stored(path, "SELECT id, status FROM tables")
    assert {status for _, status in statuses} == {"open", "closed"}
    assert await problems(Settings("token", path)) == []

    # An hour later, since a game alone does not wait for ever.
    behind = time.time() - max(at for _, _, at, _ in journal) - 3_600
    async with (
        open_database(path) as database,
        running(database, clock=lambda: time.time() - behind) as runtime,
    ):
        assert await database.rows("SELECT id, table_id, at, entry FROM journal") == journal
        await runtime.timers.resume()
        for table_id, _ in statuses:
            table = await runtime.activities.get(Table, table_id)
            if table.stage is Stage.LOBBY:
                await runtime.activities.change(table, lobby.start, table.host)
            assert (await play_on(runtime.activities, table)).ending is Ending.PLAYED_OUT
        assert await database.rows("SELECT kind, id FROM activities WHERE set_aside IS NOT NULL") == []
    assert await problems(Settings("token", path)) == []


@pytest.mark.parametrize("number", [3, 8])
async def test_a_spin_in_its_bonus_round_is_picked_to_its_end(path):
    """Ada's second spin, at 2 a line, won the tiles. She has opened the 777 and an orange."""
    async with open_database(path) as database, on_the_floor(database) as floor:
        # Otherwise this big win would stay in the channel, and the machine would go on below it.
        async with database.transaction() as transaction:
            await settings.save(transaction, 1, replace(await settings.load(transaction, 1), moments=False))
        await floor.until("Found so far: 2,000 chips, and 1 of 3 oranges")
        for place in (1, 9, 10):
            await floor.pick(2, 1, place)
        won = 14 + 2 * (100 + 1000 + 200)
        assert await floor.chips() == 1000 - 9 - 18 + won
        assert await spins.totals(database, 1, "triple-red-7s") == (2, 27, won)
        assert await spins.open_spin(database, floor.player.id) is None
        await floor.tap("spin", after=2)
        assert not floor.channel.messages, "nothing is posted anew"


@pytest.mark.parametrize("number", [6, 8])
async def test_a_night_in_mid_round_plays_on_in_its_old_messages_to_its_podium(path):
    """The second of two duplicate rounds, for seven people at two tables."""
    in_use, chat = stored(path, "SELECT message_id FROM messages WHERE kind != 'spin'"), Chat()
    async with open_database(path) as database, running(database, chat, shows={"night", "table"}) as runtime:
        in_use += await database.rows("SELECT message_id FROM messages WHERE kind = 'night'")
        activities = runtime.activities
        await runtime.timers.resume()
        await until(lambda: len(chat.messages) >= len(set(in_use)))
        assert set(chat.messages) == {message_id for (message_id,) in in_use}

        night = await activities.get(Night, 1)
        for table_number, table_id in enumerate(night.table_ids, 1):
            terms = (await activities.get(Table, table_id)).terms
            assert (terms.sealed, terms.counts, terms.hosted, terms.hints) == (True, False, False, False)
            assert terms.occasion.words.title("") == f"**Club night** · round 2 · table {table_number}"
        await play_round(activities, night)
        tables = [await activities.get(Table, table_id) for table_id in night.table_ids]
        for activity in (night, *tables):
            await until_shown(database, activity)
        night = await activities.get(Night, 1)
        assert {key.id for key in await rows.children(database, night.key)} >= {each.id for each in tables}
        assert await database.value("SELECT count(*) FROM night_places") == 7
    assert (night.phase, len(night.scored_rounds), len(standings(night))) == (Phase.OVER, 2, 7)
    assert all(table.is_final and table.ending is Ending.PLAYED_OUT for table in tables)
    assert [screen.picture.draw.__name__ for screen in chat.messages.values() if screen.picture].count(
        "draw_podium"
    ) == 1
    assert await problems(Settings("token", path)) == []


@pytest.mark.parametrize("number", [6])
async def test_a_damaged_table_does_not_hold_up_the_night_that_it_was_upgraded_with(path):
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            """UPDATE tables SET snapshot = 'torn'
               WHERE id = (SELECT json_extract(snapshot, '$.rounds[#-1].table_ids[0]') FROM nights)"""
        )
    async with open_database(path) as database, running(database) as runtime:
        await runtime.timers.resume()
        night = await runtime.activities.get(Night, 1)
    assert night.finished == night.table_ids[:1]


@pytest.mark.parametrize("number", [6])
async def test_nights_from_before_the_club_board_are_counted_on_it(path):
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO night_places VALUES (1, 1, 1), (2, 1, 2), (3, 1, 2), (4, 1, 4)")
    async with open_database(path) as database:
        board = await database.rows("SELECT player_id, score, wins FROM standings WHERE board = 'club'")
    assert sorted(board) == [(1, 4, 1), (2, 3, 0), (3, 3, 0), (4, 1, 0)]
