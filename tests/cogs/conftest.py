import logging
import pickle
from random import Random
from unittest.mock import AsyncMock

import pytest
import simcord
import simcord.interactions
from discord import app_commands

from bot.features.tables import computer
from bot.runtime import downtime
from bot.runtime.outages import Outages
from bot.ui import drawing
from bot.ui.emojis import Emojis
from tests.cogs.room import Room


@pytest.fixture
def errors(caplog):
    """The errors logged so far. A test that expects one takes it out."""

    class Errors(logging.Handler):
        def emit(self, record):
            logged.append(self.format(record))

    logged, handler = [], Errors(logging.ERROR)
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


def undrawn(picture):
    """Drawing is dear, and has tests of its own. But every picture must be able to reach its process."""
    assert pickle.loads(pickle.dumps(picture)) == picture
    return b"picture", "png"


async def untranslated(command, tree, translator):
    """discord.py asks for each word in each of Discord's locales, at every start."""
    return command.to_dict(tree)


@pytest.fixture
async def room(database, errors, monkeypatch, request):
    if not request.node.get_closest_marker("drawn"):
        monkeypatch.setattr(drawing, "_drawn", undrawn)
    if not request.node.get_closest_marker("emojis"):
        monkeypatch.setattr(Emojis, "sync", AsyncMock())
    if not request.node.get_closest_marker("described"):
        for kind in (app_commands.Command, app_commands.Group):
            monkeypatch.setattr(kind, "get_translated_payload", untranslated)
    # No test here cuts the power, and waiting for the disk is a good part of each tap.
    await database._writer.executescript("PRAGMA synchronous = OFF")
    env = simcord.Env(Room.new_bot(database), settle_timeout=15)
    await env.start()
    room = Room(env, database)
    await env.settle()
    yield room
    await env.bot.runtime.tasks.stop()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
def quick_daily(monkeypatch):
    """The daily deal's computers search even with no pool. Here they go by the rule of thumb."""

    async def choose(game, view, seed, hand, search_pool):
        return game.advise(view, Random(f"{seed} {hand}"), budget=0)[0].move

    monkeypatch.setattr(computer, "choose_repeatably", choose)


@pytest.fixture
def locales(monkeypatch):
    """What each person's Discord reports, by user id. simcord's is always English."""
    reported, real = {}, simcord.interactions.base_payload

    def with_locale(*given, **named):
        record, payload = real(*given, **named)
        user = payload.get("user") or payload["member"]["user"]
        return record, payload | {"locale": reported.get(int(user["id"]), "en-US")}

    monkeypatch.setattr(simcord.interactions, "base_payload", with_locale)
    return reported


@pytest.fixture(autouse=True)
def no_watch(monkeypatch):
    """simcord sits out every short timer in real time, and the pings go on for as long as a turn does."""
    monkeypatch.setattr(Outages, "watch", lambda outages, seconds: None)
    # And a day of these would be hundreds of writes.
    monkeypatch.setattr(downtime, "BEAT_SECONDS", 6 * 3600)


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    """simcord looks every 50 ms whether the bot has come to rest, which was most of these tests' time."""
    monkeypatch.setattr(simcord.Env, "_validate_idle", staticmethod(lambda idle: 0.002))
