"""The migration to a row for each message, on each shape of row that the one row for three could have."""

import sqlite3
from contextlib import closing

import pytest

from bot.values.screen import Screen
from storage import messages, schema
from storage.messages import MessageRow
from tests.runtime.scripted import scripted
from tests.simulation.chat import CHANNEL

[MIGRATION] = (each for each in schema.MIGRATIONS if each.name.endswith("_messages.sql"))
HERE, ELSEWHERE, DM, WITH_DM, WITHOUT_DM = CHANNEL, 30, 40, 1, 2


def migrated(*old_rows):
    with closing(sqlite3.connect(":memory:")) as connection:
        for earlier in schema.MIGRATIONS[: schema.MIGRATIONS.index(MIGRATION)]:
            connection.executescript(earlier.read_text(encoding="utf-8"))
        connection.executemany(
            "INSERT INTO players (id, user_id, server_id, name, dm_channel_id) VALUES (?1, ?1, 1, 'Ada', ?2)",
            [(WITH_DM, DM), (WITHOUT_DM, None)],
        )
        connection.executemany(
            """INSERT INTO activities (kind, id, server_id, channel_id, version, shown, snapshot)
               VALUES ('toy', ?, 1, ?, 1, 0, '{}')""",
            [(1, HERE), (2, HERE)],
        )
        for fields in old_rows:
            row = {"kind": "toy", "id": 1, "role": "channel", "player_id": 0, **fields}
            marks = ", ".join(f":{name}" for name in row)
            connection.execute(f"INSERT INTO messages ({', '.join(row)}) VALUES ({marks})", row)
        connection.executescript(MIGRATION.read_text(encoding="utf-8"))
        return {MessageRow(*row) for row in connection.execute("SELECT * FROM messages")}


def new(name, state, channel_id=HERE, *, number=1, role="channel", player=0, **more):
    message_id = name if isinstance(name, int) else None
    more["is_original"] = role == "channel" and (state == "live" or "token" in more)
    return MessageRow(str(name), state, "toy", number, role, player, channel_id, message_id, **more)


LIVE, HAND = {"channel_id": HERE, "message_id": 7}, {"role": "dm", "player_id": WITH_DM}
SHAPES = {
    "empty": ({}, []),
    "only a channel": ({"channel_id": HERE}, []),
    "live": (LIVE, [new(7, "live")]),
    "live, with news": ({**LIVE, "announced": "soon"}, [new(7, "live", announced="soon")]),
    "a panel": (
        {**LIVE, "role": "panel", "player_id": WITH_DM, "token": "t"},
        [new(7, "live", role="panel", player=WITH_DM, token="t")],
    ),
    "an awaited answer": ({"channel_id": HERE, "token": "t"}, [new("answer toy 1", "posting", token="t")]),
    "a post in place of an answer": (
        {"channel_id": HERE, "token": "t", "nonce": f"{HERE}:abc"},
        [new("abc", "posting")],
    ),
    "only a replaced one": ({"channel_id": HERE, "replaced_id": 6}, [new(6, "obsolete")]),
    "a first post": ({"nonce": f"{ELSEWHERE}:123abc"}, [new("123abc", "posting", ELSEWHERE)]),
    "a nonce without its channel": ({"nonce": "123abc"}, [new("123abc", "posting")]),
    "a hand's nonce without its channel": (
        {**HAND, "nonce": "abc"},
        [new("abc", "posting", DM, role="dm", player=WITH_DM)],
    ),
    "the same, with no DM known": ({"role": "dm", "player_id": WITHOUT_DM, "nonce": "abc"}, []),
    "all three": (
        {**HAND, "channel_id": DM, "message_id": 7, "replaced_id": 6, "nonce": f"{DM}:abc", "announced": "a"},
        [
            new(6, "obsolete", DM, role="dm"),
            new(7, "live", DM, role="dm", player=WITH_DM, announced="a"),
            new("abc", "posting", DM, role="dm", player=WITH_DM, announced="a"),
        ],
    ),
}


@pytest.mark.parametrize(("old", "rows"), SHAPES.values(), ids=SHAPES)
def test_each_message_of_an_old_row_gets_a_row_of_its_own(old, rows):
    assert migrated(old) == set(rows)


@pytest.mark.parametrize("earlier", [LIVE, {"channel_id": HERE, "replaced_id": 7}], ids=["live", "replaced"])
def test_a_message_that_two_activities_named_is_the_later_ones(earlier):
    assert migrated({**LIVE, "id": 2}, earlier) == {new(7, "live", number=2)}


@scripted
async def test_the_first_start_settles_all_three_messages_of_an_old_row(club):
    await club.runtime.tasks.stop()
    await club.add(count=1)
    replaced, live, unheard = (club.chat.post(HERE, Screen("0"), nonce, True) for nonce in "abc")
    old = {"channel_id": HERE, "message_id": live.id, "replaced_id": replaced.id, "nonce": "c"}
    async with club.database.transaction() as transaction:
        for row in migrated(old):
            await messages.save(transaction, row)
    await club.restart()
    assert (club.messages(), club.texts()) == ([unheard], ["1"])
