"""Restoring as docs/hosting.md says, from a backup that the command took while games were being played."""

import asyncio

from bot.cli import main
from bot.features.tables.records import Ending, Stage
from bot.features.tables.table import Table
from bot.host.checkup import problems
from bot.host.settings import Settings
from storage import journal, ledger, players
from storage.database import open_database
from tests.bench import draft, play_on, running, seat

SERVER, STAKE = 1, 50
GAMES = [
    ("euchre", {"players": 4, "hands": 1}, STAKE),
    ("dominoes", {"players": 2}, STAKE),
    ("fantan", {"players": 3}, STAKE),
    ("stud", {"players": 3, "hands": 2}, 0),
]


async def seat_people(activities, channel, game, options, stake):
    users = range(channel * 10, channel * 10 + options["players"])
    people = [(await players.meet(activities.database, SERVER, user, f"P{user}")).id for user in users]
    return await seat(activities, draft(game, options, stake, channel_id=channel), *people)


async def wallet(database, player):
    return await ledger.balance(database, ledger.Account(SERVER, "wallet", player))


async def test_games_play_on_from_a_backup_taken_in_mid_game(tmp_path, monkeypatch):
    path, copy = tmp_path / "club.db", tmp_path / "backup.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    async with open_database(path) as database, running(database) as runtime:
        tables = runtime.activities
        opened = [await seat_people(tables, channel, *game) for channel, game in enumerate(GAMES, 1)]
        saved = [await play_on(tables, table, 4) for table in opened]
        entries = [await journal.entries(database, table.id) for table in opened]
        async with database.transaction() as transaction:
            # A change that is under way is not in the backup, and does not hold it up.
            await transaction.run("UPDATE players SET name = 'Later'")
            await asyncio.to_thread(main, ["backup", str(copy)])
        # The bot goes on, and pays out a game that the backup knows only half of.
        assert (await play_on(tables, opened[1])).ending is Ending.PLAYED_OUT

    for old in tmp_path.glob("club.db*"):
        old.unlink()
    copy.rename(path)
    assert await problems(Settings("token", path)) == []

    async with open_database(path) as database, running(database) as runtime:
        tables = runtime.activities
        assert (await players.find(database, SERVER, 10)).name == "P10"
        await runtime.timers.resume()
        for before, journalled in zip(saved, entries, strict=True):
            restored = await tables.get(Table, before.id)
            assert (restored.stage, restored.state) == (Stage.PLAYING, before.state)
            # So the buttons of that moment still work.
            assert [turn.decision for turn in restored.turns] == [turn.decision for turn in before.turns]
            assert await journal.entries(database, before.id) == journalled
            assert {await wallet(database, player) for player in before.players} == {1000 - before.price}

            ended = await play_on(tables, before)
            assert ended.ending is Ending.PLAYED_OUT
            chips = [await wallet(database, player) for player in ended.players]
            assert sum(chips) == 1000 * len(chips)
            assert all(chips[seat] == max(chips) > 1000 for seat in ended.winners) or not any(ended.places)
    assert await problems(Settings("token", path)) == []
