"""Restoring as docs/hosting.md says, from a backup that the command took while games were being played."""

import asyncio
from random import Random

from bot.checkup import problems
from bot.cli import main
from bot.features.tables import lobby, play
from bot.features.tables.journal import Mover
from bot.features.tables.lobby import Wanted
from bot.features.tables.table import Ending, Stage
from bot.settings import Settings
from storage import journal, ledger, players
from storage.database import open_database
from tests.bench import running

SERVER, STAKE = 1, 50
GAMES = [
    ("euchre", {"players": 4, "hands": 1}, STAKE),
    ("dominoes", {"players": 2}, STAKE),
    ("fantan", {"players": 3}, STAKE),
    ("stud", {"players": 3, "hands": 2}, 0),
]


async def seat_people(tables, channel, game, options, stake):
    users = range(channel * 10, channel * 10 + options["players"])
    host, *guests = [(await players.meet(tables.database, SERVER, user, f"P{user}")).id for user in users]
    table = await tables.open(Wanted(SERVER, channel, game, options, stake), host)
    for guest in guests:
        await tables.change(table.id, lobby.join, guest)
    return table.id


async def play_on(tables, table_id, moves):
    rng = Random(7)
    async with asyncio.timeout(60):
        while (table := await tables.get(table_id)).stage is not Stage.ENDED:
            if turn := next((turn for turn in table.turns if not turn.automatic), None):
                if not moves:
                    break
                move = str(table.game.on_timeout(table.view(turn.seat), rng))
                await tables.change(table_id, play.move, turn.seat, turn.decision, move, Mover.PERSON)
                moves -= 1
    return table


async def wallet(database, player):
    return await ledger.balance(database, ledger.Account(SERVER, "wallet", player))


async def test_games_play_on_from_a_backup_taken_in_mid_game(tmp_path, monkeypatch):
    path, copy = tmp_path / "club.db", tmp_path / "backup.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    async with open_database(path) as database, running(database) as tables:
        ids = [await seat_people(tables, channel, *game) for channel, game in enumerate(GAMES, 1)]
        saved = [await play_on(tables, table_id, 4) for table_id in ids]
        entries = [await journal.entries(database, table_id) for table_id in ids]
        async with database.transaction() as transaction:
            # A change that is under way is not in the backup, and does not hold it up.
            await transaction.run("UPDATE players SET name = 'Later'")
            await asyncio.to_thread(main, ["backup", str(copy)])
        # The bot goes on, and pays out a game that the backup knows only half of.
        assert (await play_on(tables, ids[1], 1000)).ending is Ending.PLAYED_OUT

    for old in tmp_path.glob("club.db*"):
        old.unlink()
    copy.rename(path)
    assert await problems(Settings("token", path)) == []

    async with open_database(path) as database, running(database) as tables:
        assert (await players.find(database, SERVER, 10)).name == "P10"
        await tables.resume()
        for before, journalled in zip(saved, entries, strict=True):
            restored = await tables.get(before.id)
            assert (restored.stage, restored.state) == (Stage.PLAYING, before.state)
            # So the buttons of that moment still work.
            assert [turn.decision for turn in restored.turns] == [turn.decision for turn in before.turns]
            assert await journal.entries(database, before.id) == journalled
            assert {await wallet(database, player) for player in before.players} == {1000 - before.price}

            ended = await play_on(tables, before.id, 1000)
            assert ended.ending is Ending.PLAYED_OUT
            chips = [await wallet(database, player) for player in ended.players]
            assert sum(chips) == 1000 * len(chips)
            assert all(chips[seat] == max(chips) > 1000 for seat in ended.winners) or not any(ended.places)
    assert await problems(Settings("token", path)) == []
