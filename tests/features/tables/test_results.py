"""What a table's end leaves behind, without Discord."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.features.games import Figures
from bot.features.tables import admission, leaving, lobby, play, results
from bot.features.tables.effects import Mover
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import Table
from bot.runtime.activity import TransitionContext
from storage import boards, players
from storage import results as stored
from tests.bench import draft, play_on, running, seat


@pytest.fixture
async def tables(database):
    for user in range(1, 6):
        await players.meet(database, 1, user, f"Player {user}")
    async with running(database) as runtime:
        yield runtime.activities


async def seated(tables, people, game="euchre", **options):
    table = await seat(tables, draft(game, options), *people)
    return await tables.change(table, lobby.start, people[0])


async def under_way(tables, people, game="euchre", **options):
    """As if after real play, which has tests of its own."""
    with patch.object(play, "MOVES_EACH", 0):
        return await seated(tables, people, game, **options)


async def left_by(tables, table, *leavers):
    for player in leavers:
        table = await tables.change(table, leaving.leave, player)
    return table


async def wins(tables, table):
    return {each.player_id: each.won for each in await stored.of_table(tables.database, table.id)}


async def everything(database):
    return [
        await database.rows(f"SELECT * FROM {name}") for name in ("results", "skills", "standings", "figures")
    ]


async def test_a_result_that_is_delivered_twice_counts_once(tables, database):
    table = await play_on(tables, await seated(tables, [1, 2, 3, 4], hands=1, stick_the_dealer=True))
    once = await everything(database)
    assert all(once)
    async with database.transaction() as transaction:
        again = await results.record(
            transaction,
            replace(table, ratings={}),
            TransitionContext(0, tables.rng, tables.timing),
            Figures(),
        )
    assert again.ratings == table.ratings
    assert await everything(database) == once


async def test_a_result_is_stored_with_its_table_or_not_at_all(tables, database):
    table = await left_by(tables, await seated(tables, [1, 2, 3, 4]), 2, 4)
    async with database.transaction() as transaction:
        await transaction.run(
            "CREATE TRIGGER fault BEFORE UPDATE ON activities BEGIN SELECT raise(ABORT, 'no'); END"
        )
    with pytest.raises(Exception, match=r"^no$"):
        await tables.change(table, leaving.take_the_win, 1)
    assert not any(await everything(database))


async def test_whoever_forfeits_loses_even_on_the_winning_team(tables, database):
    table = await left_by(tables, await under_way(tables, [1, 2, 3, 4]), 3, 2, 4, 1)
    assert table.ending is Ending.FORFEIT
    assert await wins(tables, table) == {1: True, 2: False, 3: False, 4: False}
    assert [player for player, (before, after) in table.ratings.items() if after > before] == [1]
    assert await stored.best_partner(database, 1) is None


async def test_a_rating_carries_on_to_the_next_game_of_its_kind(tables, database):
    first, second, other = [
        await left_by(tables, await under_way(tables, people, game), *people[::-1])
        for game, people in (("dominoes", [1, 2]), ("dominoes", [1, 2]), ("fantan", [1, 2, 3]))
    ]
    assert first.ratings[1][0] == 1000 < first.ratings[1][1] == second.ratings[1][0] < second.ratings[1][1]
    assert other.ratings[1][0] == 1000
    top = await boards.standing_of(database, boards.Ladder(1, boards.rating("dominoes"), "all"), 1)
    assert (1000 + top.score, top.games, top.wins) == (second.ratings[1][1], 2, 2)


async def test_a_tie_among_everyone_is_nobodys_win(tables, database):
    table = (await under_way(tables, [1, 2], "dominoes")).ended(Ending.PLAYED_OUT, (0, 0))
    async with database.transaction() as transaction:
        await results.record(transaction, table, TransitionContext(0, tables.rng, tables.timing), Figures())
    assert await wins(tables, table) == {1: False, 2: False}


async def test_practice_and_games_called_off_leave_nothing(tables, database):
    await play_on(tables, await seated(tables, [1, 2, 3], hands=1, stick_the_dealer=True, level="normal"))
    table = await seated(tables, [1, 2, 3, 4])
    await tables.change(table, leaving.end_as_moderator, 5)
    assert not any(await everything(database))


async def test_the_best_partner_has_won_most_and_is_never_someone_unlinked(tables, database):
    for partner in (3, 5, 5):
        table = await left_by(tables, await under_way(tables, [1, 2, partner, 4]), 2, 4, 1)
    assert await stored.best_partner(database, 1) == (5, 2, 2)
    async with database.transaction() as transaction:
        await transaction.run("UPDATE players SET user_id = NULL WHERE id = 5")
    assert await stored.best_partner(database, 1) == (3, 1, 1)
    assert await wins(tables, table) == {1: True, 2: False, 5: True, 4: False}


async def test_a_stud_seat_that_changes_hands_keeps_each_owners_pots_and_chips(tables, database):
    async def win_a_pot(winner):
        hand = (table := await tables.get(Table, opened.id)).hands_ended
        while table.hands_ended == hand and table.turns:
            turn = table.turns[0]
            legal = [str(move) for move in table.game.legal(table.view(turn.seat))]
            move = legal[-1] if turn.seat == winner else "fold" if "fold" in legal else "check"
            table = await tables.change(table, play.move, turn.seat, turn.decision, move, Mover.PERSON)
        return table

    opened = await seated(tables, [1, 2, 3], "stud", players=3, hands=3)
    await left_by(tables, await win_a_pot(0), 1)
    assert (await tables.change(opened, admission.buy_in, 4)).players == (4, 2, 3)
    await win_a_pot(1)
    table = await win_a_pot(0)
    assert table.stage is Stage.ENDED
    assert [(await stored.figures(database, player, "stud")).get("pots") for player in (1, 2, 3, 4)] == [
        1,
        1,
        None,
        1,
    ]
    assert (await wins(tables, table))[1]
    board = await boards.page(database, boards.Ladder(1, boards.winnings("stud"), "all"), 0, 9)
    assert {row.player_id: (row.score, row.games) for row in board} == {
        p: (net, 1) for p, net in table.nets.items()
    }
