"""The move path, without Discord."""

import asyncio
import json

import pytest

from bot.features.tables import leaving, lobby, play
from bot.features.tables.effects import Mover
from bot.features.tables.table import Ending, Stage, Table
from bot.games import GAMES
from bot.runtime.activity import Timing
from bot.values.refusal import Refusal
from storage import players
from tests.bench import draft, running, seat, until_it


@pytest.fixture
async def tables(database):
    for user in range(1, 9):
        await players.meet(database, 1, user, f"Player {user}")
    async with running(database) as runtime:
        yield runtime.activities


async def seated(tables, count, **options):
    return await seat(tables, draft("euchre", options), *range(1, count + 1))


def passing(tables, table, turn):
    return tables.change(table, play.move, turn.seat, turn.decision, "pass", Mover.PERSON)


async def test_of_five_racing_for_the_last_seat_one_gets_it(tables):
    table = await seated(tables, 3)
    joins = [tables.change(table, lobby.join, player) for player in range(4, 9)]
    refused = [r for r in await asyncio.gather(*joins, return_exceptions=True) if isinstance(r, Refusal)]
    assert len(refused) == 4
    assert (await tables.get(Table, table.id)).stage is Stage.PLAYING


async def test_a_move_sent_twice_at_once_counts_once_and_is_journalled_after_its_deal(tables):
    table = await seated(tables, 4)
    [turn] = table.turns
    results = await asyncio.gather(*(passing(tables, table, turn) for _ in range(2)), return_exceptions=True)
    assert isinstance(results[1], play.Stale)

    deal, move = (json.loads(entry) for (entry,) in await tables.database.rows("SELECT entry FROM journal"))
    assert any(event.get("audience") == [] for event in deal["events"]), "the whole deal, for nobody's eyes"
    assert (move["seat"], move["player"], move["move"]) == (turn.seat, turn.seat + 1, "pass")


async def test_seats_that_decide_at_once_do_not_make_each_other_stale(tables):
    table = await seated(tables, 4, farmers_hand="redeal")
    assert len(table.turns) == 4
    for turn in table.turns:
        after = await passing(tables, table, turn)
    [bidder] = after.turns
    with pytest.raises(play.Stale):
        await passing(tables, table, table.turn_of(bidder.seat))


async def computers_alone(tables):
    """A table at which it is a computer's turn."""
    table = await tables.change(
        await seated(tables, 1, stick_the_dealer=True, level="normal"), lobby.start, 1
    )
    return await passing(tables, table, turn) if (turn := table.asked(0)) else table


async def test_a_computer_that_fails_still_moves(tables, monkeypatch, caplog):
    monkeypatch.setattr(GAMES["euchre"], "choose", lambda *_: 1 / 0)
    table = await computers_alone(tables)
    async with asyncio.timeout(20):
        while not table.asked(0):
            table = await tables.get(Table, table.id)
    assert "makes any legal move" in caplog.text


async def test_a_game_that_fails_closes_its_table_instead_of_stalling(tables, monkeypatch):
    tables.timing = Timing(90, 0.05)
    table = await computers_alone(tables)
    monkeypatch.setattr(GAMES["euchre"], "apply", lambda *_: 1 / 0)
    assert (await until_it(tables, table, lambda table: table.ending)).ending is Ending.SET_ASIDE
    assert (await seated(tables, 1)).stage is Stage.LOBBY


@pytest.mark.parametrize(
    ("leavers", "expected"), [((), (0, 1, 0, 1)), ((1,), (2, 1, 0, 1)), ((1, 3), (1, 0, 1, 0))]
)
async def test_whoever_is_away_at_the_end_comes_last(tables, leavers, expected):
    table = await seated(tables, 4)
    for player in leavers:
        table = await tables.change(table, leaving.leave, player)
    assert play.placed(table, (0, 1, 0, 1)) == expected
