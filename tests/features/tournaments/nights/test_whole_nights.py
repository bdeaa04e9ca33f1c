"""Whole nights on the real runtime and database, with Discord left out."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from bot.features.tables.records import Stage
from bot.features.tables.table import Table
from bot.features.tournaments.nights import club_tables, handler, phases, rounds
from bot.features.tournaments.nights.night import COMPUTER, Format, Night, Phase
from bot.features.tournaments.nights.scoring import standings
from bot.values.refusal import Refusal
from storage import players
from tests.bench import CHANNEL, Chat, until, until_it, until_shown
from tests.features.tournaments.nights.club import club, open_night, play_round, start_round

NO_SHOW, LEAVER = 2, 3


@pytest.mark.parametrize("night_format", Format)
@pytest.mark.parametrize("people", [4, 7, 12, 64])
async def test_a_night_with_a_no_show_a_leaver_and_restarts(database, monkeypatch, people, night_format):
    # With no pauses a break would be over at once, and there would be no restarting in it.
    monkeypatch.setattr(phases, "timed", with_long_breaks(phases.timed))
    board = Chat()
    for user in range(1, people + 1):
        await players.meet(database, 1, user, f"*{user}*" * 8)

    async with club(database, board) as activities:
        night = await open_night(activities, range(1, people + 1), night_format, round_count=2)
        night = await start_round(activities, night)
        await play_round(activities, night, NO_SHOW, moves=2)
        async with activities.batch() as batch:
            await rounds.come_or_go(batch, night, LEAVER, joins=False)
    async with club(database, board) as activities:
        await play_round(activities, night, NO_SHOW)
    async with club(database, board) as activities:
        assert (await activities.get(Night, night.id)).phase is Phase.BREAK
        await play_round(activities, await start_round(activities, night), NO_SHOW)
        await until_shown(database, night)
        await until(lambda: len(board.messages) == 1)
        night = await activities.get(Night, night.id)
        tables = [[await activities.get(Table, each) for each in played.table_ids] for played in night.rounds]

    assert night.phase is Phase.OVER
    assert all(table.stage is Stage.ENDED and not table.terms.sealed for each in tables for table in each)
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
    [podium] = board.messages.values()
    assert podium.picture

    for played in night.rounds:
        deals = {await first_deal(database, table_id) for table_id in played.table_ids}
        assert len(deals) == (1 if night_format is Format.DUPLICATE else len(played.table_ids))
        assert (played.comparison is not None) == (
            night_format is Format.DUPLICATE and len(played.seating) == 1
        )


def with_long_breaks(timed):
    def patched(night, change):
        return replace(night, due=change.now + 3600) if night.phase is Phase.BREAK else timed(night, change)

    return patched


async def first_deal(database, table_id):
    entry = await database.value("SELECT entry FROM journal WHERE table_id = ? ORDER BY id", table_id)
    return json.dumps(json.loads(entry)["events"][0]["deal"])


async def test_a_thread_that_was_made_just_before_a_kill_is_found_again(database):
    board = Chat()
    made = await board.open_thread(CHANNEL, "Club night, table 1")
    async with club(database, board) as activities:
        night = await eight_at_play(activities)
    assert (night.table_channels[0], len(board.threads)) == (made, 2)


async def eight_at_play(activities):
    for user in range(1, 9):
        await players.meet(activities.database, 1, user, "Player")
    return await start_round(activities, await open_night(activities, range(1, 9)))


async def finish_table(activities, table_id):
    table = await activities.change(await activities.get(Table, table_id), club_tables.hurry)
    await until_it(activities, table, lambda table: not table.is_open)


async def test_a_finished_table_that_will_not_load_does_not_hold_up_the_night(database):
    async with club(database, Chat()) as activities:
        night = await eight_at_play(activities)
        damaged, other = night.rounds[0].table_ids
        await finish_table(activities, damaged)
        async with database.transaction() as transaction:
            await transaction.run(
                """UPDATE activities SET shown = 1, snapshot = '{}', version = version + 1
                   WHERE kind = 'table' AND id = ?""",
                damaged,
            )
        await finish_table(activities, other)
        night = await until_it(activities, night, lambda night: not night.is_open)
    assert [points is None for points in night.rounds[0].points] == [True, False]


async def test_the_podium_comes_down_even_if_an_edit_was_under_way(database):
    board, is_editing, may_land = Chat(), asyncio.Event(), asyncio.Event()

    async def slowly(*_):
        is_editing.set()
        await may_land.wait()

    async with club(database, board) as activities:
        night = await eight_at_play(activities)
        await until(lambda: board.messages)
        board.edit = slowly
        first, second = night.rounds[0].table_ids
        await finish_table(activities, first)
        await until(is_editing.is_set)
        await finish_table(activities, second)
        await until_it(activities, night, lambda night: not night.is_open)
        may_land.set()
        await until_shown(database, night)
    [last_posted] = board.messages.values()
    assert last_posted.picture


@pytest.mark.parametrize("error", [Refusal("No room."), LookupError("A bug.")])
async def test_a_round_that_cannot_begin_is_tried_again_in_the_same_threads(database, monkeypatch, error):
    errors, begin = [error] * 3, rounds.begin

    async def failing(*arguments):
        if errors:
            raise errors.pop()
        await begin(*arguments)

    monkeypatch.setattr(rounds, "begin", failing)
    monkeypatch.setattr(handler, "RETRY_SECONDS", 0)
    async with club(database, board := Chat()) as activities:
        night = await eight_at_play(activities)
    assert not errors
    assert list(night.table_channels) == board.threads
