"""Whole nights on the real services and database, with Discord left out."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.tables import play, timeouts
from bot.features.tables.journal import Mover
from bot.features.tables.table import Stage
from bot.features.tournaments import club_tables, screens
from bot.features.tournaments.night import COMPUTER, Format, Night, Phase
from bot.features.tournaments.scoring import standings
from bot.features.tournaments.service import Nights
from storage import nights, players
from storage.database import open_database
from tests.bench import running

NO_SHOW, LEAVER = 2, 3


class Noticeboard:
    """Stands in for Discord, and keeps what the night's message says."""

    def __init__(self):
        self.ids, self.messages, self.threads = count(100), {}, []

    async def post(self, channel_id, screen, nonce):
        self.messages[nonce] = (next(self.ids), screen)
        return self.messages[nonce][0]

    async def edit(self, address, screen, shown):
        assert len(screen.text) <= 2000

    async def delete(self, address):
        self.messages = {
            nonce: each for nonce, each in self.messages.items() if each[0] != address.message_id
        }

    async def open_thread(self, channel_id, name):
        self.threads.append(next(self.ids))
        return self.threads[-1]

    def has_thread(self, channel_id):
        return channel_id in self.threads


@asynccontextmanager
async def club(database, board):
    async with running(database) as tables:
        service = Nights(tables, board, screens.message)
        tables.listeners.append(service.notice)
        await tables.resume()
        await service.resume()
        yield service


async def play_round(service, night, moves=None):
    """Everyone but the no-show plays, until the round is over or they have made that many moves."""
    tables, rng, made = service.tables, Random(7), 0
    async with asyncio.timeout(120):
        while len((await service.get(night.id)).scored_rounds) < len(night.rounds) and made != moves:
            for table_id in night.rounds[-1].table_ids:
                table = await tables.get(table_id)
                if turn := next((turn for turn in table.turns if not turn.automatic), None):
                    if table.seats[turn.seat].player == NO_SHOW:
                        late = await timeouts.decide(table, turn, rng, tables.thinker)
                        await tables.change(table_id, timeouts.move_for, turn, *late)
                    elif made != moves:
                        move = str(table.game.on_timeout(table.view(turn.seat), rng))
                        await tables.change(table_id, play.move, turn.seat, turn.decision, move, Mover.PERSON)
                        made += 1


@pytest.mark.parametrize("night_format", Format)
@pytest.mark.parametrize("people", [4, 7, 12, 64])
async def test_a_night_with_a_no_show_a_leaver_and_restarts(database, monkeypatch, people, night_format):
    # With no pauses a break would be over at once, and there would be no restarting in it.
    monkeypatch.setattr(Nights, "_timed", with_long_breaks(Nights._timed))
    board = Noticeboard()
    for user in range(1, people + 1):
        await players.meet(database, 1, user, f"*{user}*" * 8)
    wanted = Night(id=0, server_id=1, channel_id=9, organiser=1, format=night_format, round_count=2, hands=1)

    async with club(database, board) as service:
        night = await service.open(wanted)
        for player in range(2, people + 1):
            await service.join(night.id, player)
        night = await service.start(night.id)
        await play_round(service, night, moves=2)
        await service.leave(night.id, LEAVER)
    async with club(database, board) as service:
        await play_round(service, night)
    async with club(database, board) as service:
        assert (await service.get(night.id)).phase is Phase.BREAK
        await play_round(service, await service.start(night.id))
        async with asyncio.timeout(60):
            while await nights.unpublished(database):
                pass
        night = await service.get(night.id)
        tables = [[await service.tables.get(each) for each in played.table_ids] for played in night.rounds]

    assert night.phase is Phase.OVER
    assert all(table.stage is Stage.ENDED and not table.is_sealed for each in tables for table in each)
    assert {table.view(None).hand_number for each in tables for table in each} == {1}
    assert [table.channel_id for table in tables[0]] == board.threads
    seated = [{player for four in played.seating for player in four} - {COMPUTER} for played in night.rounds]
    assert seated[0] == set(range(1, people + 1))
    assert seated[0] - {NO_SHOW, LEAVER} <= seated[1] <= seated[0] - {LEAVER}

    ranked = standings(night)
    assert {each.player for each in ranked} == seated[0]
    assert not next(each for each in ranked if each.player == LEAVER).stayed
    assert dict(await database.rows("SELECT player_id, place FROM night_places")) == {
        each.player: each.place for each in ranked
    }
    assert await database.value("SELECT count(*) FROM results") == 0
    [(_, podium)] = board.messages.values()
    assert podium.picture

    for played in night.rounds:
        deals = {await first_deal(database, table_id) for table_id in played.table_ids}
        assert len(deals) == (1 if night_format is Format.DUPLICATE else len(played.table_ids))
        assert (played.comparison is not None) == (
            night_format is Format.DUPLICATE and len(played.seating) == 1
        )


def with_long_breaks(timed):
    def patched(self, night):
        return (
            replace(night, due=self.tables.clock() + 3600)
            if night.phase is Phase.BREAK
            else timed(self, night)
        )

    return patched


async def first_deal(database, table_id):
    entry = await database.value("SELECT entry FROM journal WHERE table_id = ? ORDER BY id", table_id)
    return json.dumps(json.loads(entry)["events"][0]["deal"])


async def test_a_night_stored_in_mid_round_plays_on_to_its_podium(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "fixtures/format-6.db", tmp_path / "club.db")
    async with open_database(path) as database, club(database, Noticeboard()) as service:
        await play_round(service, await service.get(1))
        night = await service.get(1)
    assert (night.phase, len(night.scored_rounds), len(standings(night))) == (Phase.OVER, 2, 7)


async def eight_at_play(database, service):
    for user in range(1, 9):
        await players.meet(database, 1, user, "Player")
    night = await service.open(
        Night(id=0, server_id=1, channel_id=9, organiser=1, format=Format.PROGRESSIVE, round_count=1, hands=1)
    )
    for player in range(2, 9):
        await service.join(night.id, player)
    return await service.start(night.id)


async def finish_table(service, table_id):
    await service.tables.change(table_id, club_tables.hurry)
    while (await service.tables.get(table_id)).stage is not Stage.ENDED:
        pass


async def test_a_finished_table_that_will_not_load_does_not_hold_up_the_night(database):
    async with club(database, Noticeboard()) as service, asyncio.timeout(60):
        night = await eight_at_play(database, service)
        damaged, other = night.rounds[0].table_ids
        await finish_table(service, damaged)
        async with database.transaction() as transaction:
            await transaction.run("UPDATE tables SET published = 1, snapshot = '{}' WHERE id = ?", damaged)
        await finish_table(service, other)
        while (night := await service.get(night.id)).phase is not Phase.OVER:
            pass
    assert [points is None for points in night.rounds[0].points] == [True, False]


async def test_the_podium_comes_down_even_if_an_edit_was_under_way(database):
    board, may_land = Noticeboard(), asyncio.Event()
    async with club(database, board) as service, asyncio.timeout(60):
        night = await eight_at_play(database, service)
        board.edit = lambda *_: may_land.wait()
        for table_id in night.rounds[0].table_ids:
            await finish_table(service, table_id)
        while service.display(night).night.phase is not Phase.OVER:
            await service.get(night.id)
        may_land.set()
        while await nights.unpublished(database):
            pass
    [(_, last_posted)] = board.messages.values()
    assert last_posted.picture
