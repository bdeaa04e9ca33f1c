"""No request reads through everyone's history. A new query needs a line in the tour that runs it."""

import ast

import pytest

from bot.runtime.pool import Pool
from storage import activities, export, messages, tables
from storage.activities import Key
from tests.bench import NoPool
from tests.storage.plans import STORAGE, Statements, scans

# What no request waits for: a start, the sweeper, the stocktake, and the command line.
NOT_FOR_REQUESTS = (
    "restoring.",
    "messages.is_wanted",
    "database.",
    "schema.",
    "upkeep.",
    "departures.",
    "ledger.faults",
)


async def play_tables(room, boss, friends):
    ada, bo, *_ = await room.seat(friends, hands=1, stick_the_dealer=True, stake=10)
    for command in ("table hand", "table show", "chips balance"):
        await ada.slash(command)
    await boss.slash("table show")
    await ada.slash_in_dm("table hand")
    await room.restart()
    await room.play_out()
    await ada.slash("euchre review")
    await room.seat([ada, bo], "stud")
    await room.play(2)
    for person in (ada, bo):
        await person.slash("table leave")
    await boss.slash("table end")


async def hold_a_night(room, friends):
    await friends[0].slash("club open", rounds=1, hands=1)
    for person in friends[1:]:
        await person.press("Join")
    await friends[0].slash("club start")
    while any(person.has_turn for person in friends):
        await room.mover.move()
    await friends[0].slash("club standings")


async def run_a_club(boss, ada, bo):
    await boss.slash("club schedule", day="monday", time="7pm")
    await boss.slash("club unschedule")
    await boss.slash("league open", game="dominoes")
    for person in (ada, bo):
        await person.slash("league join")
    await boss.slash("league start")
    await boss.slash("league result", winner=ada.member, loser=bo.member)


async def use_chips(room, boss, ada, bo):
    await ada.slash("chips daily")
    await boss.slash("settings chips", daily_gifts=50)
    await ada.slash("chips give", member=bo.member, amount="5")
    await boss.slash("settings wallet", member=ada.member, change="+5")
    await ada.slash("chips history")
    await ada.slash("slots spin", machine="triple-red-hot-777", bet="1")
    await ada.press("Spin again")
    await messages.public_id(ada.room.database, Key("spin", 1))
    await ada.slash("slots paytable")


async def move_in_and_shop(room, ada):
    boss = room.person("Keeper", manage_guild=True, manage_roles=True)
    file = "wallets.csv", f"user_id,balance\n<@{ada.user.id}>,900\n1453810123456789012,5".encode()
    preview = (await boss.slash("settings import", file=file)).response.message
    await boss.tap((await boss.tap(preview, "Import")).response.message, "Undo the import")
    await boss.slash("settings history", member=ada.member)
    await boss.slash("settings export")
    await boss.slash("settings role", role=room.guild.create_role("Regular"), price=5)
    await boss.slash("settings role", role=room.guild.create_role("Richest"), board="chips")
    await ada.tap((await ada.slash("chips shop")).response.message, "Regular · 5 chips")
    await ada.slash("stats", page="luck")


async def gather(ada, bo):
    await bo.slash("table notify")
    await ada.slash("fantan start", pace="slow")
    await ada.press("Call players")
    await ada.slash("table list")
    await ada.tap((await ada.slash("help")).response.message, "Open tables")
    await tables.with_newest_hand(ada.room.database, ada.user.id, [1])
    await activities.waiting_in(ada.room.database, ada.room.channel.id)


async def play_alone(room, boss, ada):
    await boss.slash("settings daily")
    await ada.slash("euchre daily")
    while ada.has_turn:
        await ada.move()
    await ada.tap(ada.hand, "Share")
    await ada.slash_in_dm("fantan start")
    while ada.has_turn:
        await ada.move()
    await room.wait(86_400)


async def look_up(room, boss, ada):
    await boss.slash("settings turn", seconds=45)
    await boss.tap((await boss.slash("settings season")).response.message, "Start a new season")
    await ada.slash("stats")
    await ada.slash("leaderboard")
    for game in ("euchre", "stud", "slots", "chips", "daily"):
        await ada.slash("leaderboard", game=game)
    await ada.slash("preferences", auto_play=True)
    await ada.slash("privacy export")
    await ada.tap((await ada.slash("privacy delete")).response.message, "Delete my data")
    await ada.chips()


async def meet_damage(room, boss):
    await boss.slash("euchre start", stake=5)
    await boss.slash("club open")
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = '{}' WHERE shown = 0")
        await transaction.run(
            "UPDATE activities SET snapshot = '{}', due = 0 WHERE (kind, id) = ('purchase', 1)"
        )
    await room.restart()


def storage_functions():
    return {
        f"{file.stem}.{node.name}"
        for file in STORAGE.glob("*.py")
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.AsyncFunctionDef)
    }


@pytest.mark.usefixtures("short_search", "quick_daily")
async def test_no_request_scans_a_table_that_grows(room, errors, monkeypatch):
    statements = Statements(monkeypatch)
    monkeypatch.setattr(Pool, "run", NoPool.run)
    boss, friends = room.person("Boss", manage_guild=True), room.friends(4)
    await play_tables(room, boss, friends)
    await hold_a_night(room, friends)
    await run_a_club(boss, *friends[:2])
    await use_chips(room, boss, *friends[:2])
    await play_alone(room, boss, friends[2])
    await move_in_and_shop(room, friends[0])
    await gather(*friends[:2])
    await look_up(room, boss, friends[0])
    assert not errors
    # As `/privacy` asks while features are missing. Nobody has this id, so every query runs.
    assert not await export.has_unclaimed_rows(room.database, -1, ())
    await meet_damage(room, boss)
    errors.clear()

    # A restart takes stock of the servers, which no request waits for. A server's export is of everyone.
    found = {
        sql: steps
        for sql, values in statements.values.items()
        if "departures" not in sql
        and sql != export.OF_A_SERVER
        and (steps := scans(room.database.path, sql, values))
    }
    assert found == {}
    missed = {
        name for name in storage_functions() - statements.callers if not name.startswith(NOT_FOR_REQUESTS)
    }
    assert missed == set()
