"""Which games earn badges, and what an upgrade makes of earlier play."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.features.badges.catalogue import LANDMARKS, every_badge
from bot.features.badges.earning import award, landmarks
from bot.features.leaderboards.standings import count_night
from bot.features.tables import leaving, lobby, play
from bot.features.tables.records import Ending, FeatDone
from bot.features.tables.terms import SetDeals
from bot.render.boards.medallions import medallion
from storage import badges, daily, personal, players
from storage.database import open_database
from tests.bench import draft, running, seat
from tests.registry import SPECS

SWEPT = (FeatDone("swept-loner", 0, 1), FeatDone("swept-loner", 0, 1), FeatDone("shut-out", 1, None))


@pytest.fixture
async def tables(database):
    for user in range(1, 5):
        await players.meet(database, 1, user, f"Player {user}")
    async with running(database) as runtime:
        yield runtime.activities


async def begun(tables, game, *people):
    return await tables.change(await seat(tables, draft(game, {}), *people), lobby.start, people[0])


async def won_by_forfeit(tables, winner, loser, *, moves_each=0):
    with patch.object(play, "MOVES_EACH", moves_each):
        table = await begun(tables, "dominoes", winner, loser)
    return await tables.change(await tables.change(table, leaving.leave, loser), leaving.take_the_win, winner)


async def finished(tables, table, *, feats=SWEPT, is_undone=False, **terms):
    """Ends a game with the first seat last."""

    def finish(table, change):
        table = replace(table, feats=feats, is_undone=is_undone, terms=replace(table.terms, **terms))
        return table.ended(Ending.PLAYED_OUT, tuple(1 - n % 2 for n in range(len(table.seats))))

    return await tables.change(table, finish)


def unsealed(table, change):
    return replace(table, terms=replace(table.terms, sealed=False))


def test_no_two_badges_share_a_key_and_each_has_a_sprite():
    feats = {(feat.key, feat.name) for spec in SPECS.values() for feat in spec.feats}
    assert len(every_badge(SPECS)) == len(LANDMARKS) + len(feats)
    assert {medallion(badge, 72).size for badge in every_badge(SPECS).values()} == {(72, 72)}


async def test_each_landmark_is_told_once_by_the_win_that_reaches_it(tables):
    winners = [1, 1, 1, 1, 2, *[1] * 46]
    told = [(await won_by_forfeit(tables, each, 3 - each)).badges for each in winners]
    assert {game: new for game, new in enumerate(told, 1) if new} == {
        1: {1: ("first-win",)},
        5: {2: ("first-win",)},
        10: {1: ("five-in-a-row",)},
        51: {1: ("fifty-wins",)},
    }


async def test_a_walkover_is_no_win_and_no_game_played(tables, database):
    assert (await won_by_forfeit(tables, 1, 2, moves_each=3)).badges == {}
    assert [(await badges.career(database, player, SPECS, 1)).games for player in (1, 2)] == [set(), set()]


async def test_the_last_kind_of_game_makes_an_all_rounder(tables):
    games = [key for key, spec in SPECS.items() if spec.presentation]
    told = [(await finished(tables, await begun(tables, game, 1), feats=())).badges for game in games]
    assert told == [*[{}] * (len(games) - 1), {1: ("every-game",)}]


async def test_a_feat_earns_its_badge_once_and_the_table_keeps_it(tables):
    first = await finished(tables, await begun(tables, "euchre", 1))
    assert first.badges == {1: ("swept-loner",)}
    assert (await tables.change(first, lambda table, _: replace(table, ended_by=1))).badges == first.badges
    assert (await finished(tables, await begun(tables, "euchre", 1))).badges == {}


@pytest.mark.parametrize(
    ("game", "how"),
    [("euchre", {"is_undone": True}), ("euchre", {"deals": SetDeals("seed", 9)}), ("stud", {})],
)
async def test_undo_a_daily_deal_and_free_chips_earn_no_feat(tables, database, game, how):
    assert (await finished(tables, await begun(tables, game, 1), **how)).badges == {}
    assert await badges.of_player(database, 1) == set()


async def test_a_sealed_table_earns_nothing_until_its_round_is_over(tables, database):
    table = await finished(tables, await begun(tables, "euchre", 1), sealed=True)
    assert await badges.of_player(database, 1) == set()
    assert (await tables.change(table, unsealed)).badges == {1: ("swept-loner",)}


async def test_the_seventh_daily_deal_running_earns_a_badge_when_it_is_scored(tables, database):
    told = []
    for day in range(1, 8):
        table = await finished(tables, await begun(tables, "euchre", 1), sealed=True, deals=SetDeals("", day))
        async with database.transaction() as transaction:
            await daily.add_attempt(transaction, 1, day, table.id)
            await daily.score(transaction, await daily.add_day(transaction, 1, day), table.id, [0] * 5)
        told.append((await tables.change(table, unsealed)).badges)
    assert told == [*[{}] * 6, {1: ("full-week",)}]


@pytest.mark.parametrize(("came", "earned"), [([1, 2], {"first-win", "night-won"}), ([1], set())])
async def test_a_night_is_won_only_from_someone_who_came(tables, database, came, earned):
    async with database.transaction() as transaction:
        await count_night(transaction, 1, 0, dict.fromkeys(came, 1), {1: 1, 2: 2})
    assert [await badges.of_player(database, player) for player in (1, 2)] == [earned, set()]


async def test_someone_who_has_deleted_their_data_earns_nothing(tables, database):
    async with database.transaction() as transaction:
        await personal.unlink(transaction, (await players.by_id(transaction, [1]))[1])
        assert [await award(transaction, player, ["b", "a"]) for player in (1, 2)] == [(), ("b", "a")]


async def test_an_upgrade_awards_what_earlier_play_had_earned(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-16.db", tmp_path))
    wins = {101: "W" * 50, 102: "WWWWLWWWW", 103: "LL", 104: "W" * 50}
    days = {101: [1, 2, 3, 5, 6, 7, 8, 9], 103: range(1, 8)}
    with closing(sqlite3.connect(path)) as old, old:
        for player, record in wins.items():
            user = None if player == 104 else player
            old.execute(
                "INSERT INTO players (id, server_id, user_id, name) VALUES (?, 1, ?, '')", (player, user)
            )
            old.executemany(
                "INSERT INTO results (table_id, player_id, game, at, won) VALUES (?, ?, 'euchre', 0, ?)",
                [(table, player, each == "W") for table, each in enumerate(record, 100)],
            )
            goes = [(player, day) for day in days.get(player, ())]
            old.executemany("INSERT INTO daily_goes VALUES (?, ?, 1, '[]', 0)", goes)
        old.execute("INSERT INTO figures VALUES (102, 'euchre', 'loners swept', 1)")
        old.execute("INSERT INTO night_places VALUES (102, 50, 1), (103, 50, 2), (103, 51, 1)")
    async with open_database(path) as database:
        assert [await badges.of_player(database, player) for player in wins] == [
            {"first-win", "five-in-a-row", "fifty-wins"},
            {"first-win", "swept-loner", "night-won"},
            {"full-week"},
            set(),
        ]
        assert await landmarks(database, 101, [], 0) == ["first-win", "five-in-a-row", "fifty-wins"]
