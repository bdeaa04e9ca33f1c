"""A stud table that format 13 stored with `takeovers` opens with a dated record of who had each seat."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec

from bot.features.tables.records import Handover
from storage.database import open_database
from tests.games.stud.table import Table
from tests.registry import REGISTRY
from tests.storage.test_upgrades import FIXTURES


async def test_a_takeover_is_dated_and_the_leavers_cards_stay_secret(tmp_path):
    game = Table(stacks=[200] * 3).play("check").leave(0).sit(0)
    state = msgspec.to_builtins(game.state)
    assert state["hand"]["players"][0]["inherited"]
    del state["hand"]["redeals"]
    old = {
        "id": 1,
        "server_id": 1,
        "channel_id": 1,
        "game_key": "stud",
        "options": {},
        "stage": "playing",
        "seats": [{"player": n} for n in (6, 2, 3)],
        "takeovers": [[0, 4], [1, 7], [0, 5]],
        "state": state,
    }
    path = shutil.copy(FIXTURES / "format-13.db", tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as before, before:
        before.execute(
            "UPDATE activities SET snapshot = ? WHERE (kind, id) = ('table', 1)", [json.dumps(old)]
        )
    async with open_database(path) as database:
        stored = await database.value("SELECT snapshot FROM activities WHERE (kind, id) = ('table', 1)")
    table = REGISTRY.handlers["table"].decode(stored)
    # Player 5 checked, folded and cashed out, which are the first three events of hand 1.
    assert table.handovers == (Handover(0, 4, (0,)), Handover(1, 7, (0,)), Handover(0, 5, (1, 0, 3)))
    assert table.view(0).hand == ()
