import logging

import pytest

from bot.host.app import serve
from bot.host.settings import Settings
from bot.ui.internals import discord_at
from tests.wire.driver import open_server, running


@pytest.fixture
async def server(tmp_path):
    async with open_server(tmp_path) as server:
        yield server


@pytest.fixture
def network(server):
    return server.network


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
