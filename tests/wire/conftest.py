import logging

import pytest

from bot.app import serve
from bot.practice.stand_in import discord_at
from bot.settings import Settings
from tests.wire.driver import open_server, running
from tests.wire.faults import Faults


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
async def server(tmp_path, faults):
    async with open_server(tmp_path, faults.middleware) as server:
        yield server


@pytest.fixture
async def bot(server, caplog):
    """The real bot, in this process. An error in its log fails the test."""
    settings = Settings(server.stand_in.token, server.world.folder.database, pause_seconds=0)
    with discord_at(server.url):
        async with running(serve(settings)):
            await server.bot_online()
            yield
    records = [record for phase in ("setup", "call") for record in caplog.get_records(phase)]
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
