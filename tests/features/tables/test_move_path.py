"""The move path, without Discord."""

import asyncio
import json
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.tables import deadlines, leaving, lobby, play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import Table
from bot.features.tables.terms import TablePace, Terms
from bot.games import GAMES
from bot.games.interface import RESULT_PAUSES
from bot.runtime.activity import Timing, TransitionContext
from bot.values.refusal import Refusal
from storage import players
from tests.bench import draft, move_plainly, running, seat, turn_of_a_person, until_it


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


async def test_at_the_fast_pace_a_turn_is_twenty_seconds_and_an_only_card_plays_itself_unevenly(tables):
    tables.timing, rng = Timing(90, 5), Random(1)
    table = await seat(tables, replace(draft("euchre", {}), terms=Terms(pace=TablePace.FAST)), 1, 2, 3, 4)
    waits = []
    while turn := turn_of_a_person(table):
        assert turn.due - tables.clock() == pytest.approx(20, abs=5)
        is_only_card = [str(move)[:4] for move in table.game.legal(table.view(turn.seat))] == ["play"]
        assert (turn.plays_at is not None) == is_only_card
        waits += [round(turn.plays_at - turn.due + 20, 2)] if is_only_card else []
        table = await move_plainly(tables, table, turn, rng)
    assert len(set(waits)) == len(waits) > 1
    assert all(5 <= each <= 15 for each in waits)


@pytest.mark.parametrize(("pace", "seconds"), [(TablePace.LIVE, 4), (TablePace.FAST, 2.4)])
def test_a_fast_table_has_short_results_even_when_it_is_played_alone(pace, seconds):
    table = replace(draft("euchre", {}), terms=Terms(pace=pace, alone=True))
    change = TransitionContext(0, Random(), Timing(90, 1))
    assert deadlines.result_seconds(table, change, RESULT_PAUSES) == seconds


async def test_a_proposal_that_is_withdrawn_before_it_is_told_leaves_no_news(tables):
    table = await seat(tables, replace(draft("euchre", {}), terms=Terms(pace=TablePace.SLOW)), 1, 2, 3, 4)
    mover = table.players[table.turns[0].seat]
    proposed = await tables.change(table, leaving.ask_to_end, mover % 4 + 1)
    withdrawn = await tables.change(table, leaving.play_on, mover % 4 + 1)
    assert proposed.notify_key(mover) != table.notify_key(mover) == withdrawn.notify_key(mover)
