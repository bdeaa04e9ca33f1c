import asyncio
import gzip
import json
import tracemalloc
from random import Random

import pytest

from bot.features.people import exporting
from storage import export, notes, players
from storage.database import BATCH_ROWS

USER, LIMIT = 2, 10 << 20
EVERYTHING = export.exporters(*export.OF_A_PLAYER)


async def spinner(database, spins, server_id=1):
    player, rng = await players.meet(database, server_id, USER, 'Zoë "\n" 七'), Random(7)
    async with database.transaction() as transaction:
        await transaction.run_each(
            "INSERT INTO spins (server_id, player_id, machine, bet, at) VALUES (?, ?, 'sevens', 20, ?)",
            [(server_id, player.id, 1.8e9 + rng.random()) for _ in range(spins)],
        )
    return player


async def read_whole(database, player):
    async with database.long_read() as reading:
        return {
            heading: [row async for rows in batches for row in rows]
            for heading, batches in export.of_player(reading, player, EVERYTHING).items()
        }


@pytest.mark.parametrize(
    ("spins", "name"),
    [(0, "json"), (BATCH_ROWS, "json"), (2 * BATCH_ROWS + 1, "json"), (15_000, "json.gz")],
)
async def test_the_file_is_what_encoding_it_all_at_once_would_give(database, spins, name):
    own = [await spinner(database, spins), await spinner(database, 1, server_id=2)]
    whole = [await read_whole(database, player) for player in own]
    assert [len(each["spins"]) for each in whole] == [spins, 1]

    [(found, data)] = (await exporting.as_files(database, USER, own, EVERYTHING, LIMIT)).items()
    assert found == f"sevens-club.{name}"
    plain = gzip.decompress(data) if name.endswith("gz") else data
    assert plain == json.dumps([*whole, {"preferences": []}], ensure_ascii=False, indent=1).encode()


async def test_memory_holds_the_file_and_not_its_rows(database):
    player = await spinner(database, 50_000)
    tracemalloc.start()
    try:
        [data] = (await exporting.as_files(database, USER, [player], EVERYTHING, LIMIT)).values()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(gzip.decompress(data)) / 2


async def test_what_is_too_large_for_one_file_comes_whole_in_several_and_pins_nothing(database):
    own = [await spinner(database, 9_000), await spinner(database, 9_000, server_id=2)]
    files = await exporting.as_files(database, USER, own, EVERYTHING, 90_000)
    assert len(files) > 2
    joined = [{}, {}, {}]
    for number, (name, data) in enumerate(files.items(), 1):
        assert name == f"sevens-club-{number}-of-{len(files)}.json.gz"
        assert len(data) <= 90_000
        for whole, part in zip(joined, json.loads(gzip.decompress(data)), strict=False):
            for heading, rows in part.items():
                whole.setdefault(heading, []).extend(rows)
    assert joined == [*[await read_whole(database, player) for player in own], {"preferences": []}]
    await database.empty_log()
    assert database.path.with_suffix(".db-wal").stat().st_size == 0


async def test_a_long_read_sees_one_moment_and_holds_up_only_the_emptying_of_the_log(database):
    player = await spinner(database, 2 * BATCH_ROWS)
    async with database.long_read() as reading:
        batches = export.of_player(reading, player, EVERYTHING)["spins"]
        await anext(batches)
        emptying = asyncio.create_task(database.empty_log())
        await asyncio.sleep(0)
        async with database.transaction() as transaction:
            await notes.write(transaction, "key", "later")
        assert [await notes.read(each, "key") for each in (database, reading)] == ["later", None]
        assert not emptying.done()
    await emptying
    assert database.path.with_suffix(".db-wal").stat().st_size == 0
