"""The bot's own emojis, against the stand-in, with a short catalogue."""

import logging
from contextlib import asynccontextmanager
from functools import partial

import pytest
from PIL import Image

from bot.host.app import serve
from bot.host.settings import Settings
from bot.practice import emojis as rules
from bot.ui import emojis
from bot.ui.internals import discord_at
from tests.wire.driver import running

SUITS = [emoji for emoji in emojis.catalogue() if emoji.name.startswith(("hearts", "diamonds"))]


@pytest.fixture(autouse=True)
def catalogue(monkeypatch):
    monkeypatch.setattr(emojis, "catalogue", lambda: listed)
    monkeypatch.setattr(emojis, "SPACING_SECONDS", 0)
    monkeypatch.setattr("bot.ui.drawing.run", in_place)
    listed = list(SUITS)
    return listed


async def in_place(work, subject, low_priority):
    return work(subject)


@asynccontextmanager
async def synced_bot(server, monkeypatch):
    done, sync = [], emojis.Emojis.sync

    async def watched(uploads):
        await sync(uploads)
        done.append(True)
        for watcher in list(server.world.watchers):
            watcher()

    with discord_at(server.url), monkeypatch.context() as patch:
        patch.setattr(emojis.Emojis, "sync", watched)
        async with running(serve(Settings(server.stand_in.token, server.world.folder.database))):
            await server.until(lambda: done)
            await server.bot_online()
            yield


def uploaded(server):
    return {emoji.name: emoji.id for emoji in server.world.emojis.values()}


async def test_emojis_are_used_in_the_readers_deck_and_only_changed_ones_are_uploaded_again(
    server, catalogue, monkeypatch
):
    async with synced_bot(server, monkeypatch):
        first = uploaded(server)
        text = (await server.player("Ann").run("preferences", deck="four-colour")).content
    assert f"<:hearts:{first['hearts']}> <:diamonds_4c:{first['diamonds_4c']}>" in text

    catalogue[0] = catalogue[0]._replace(draw=partial(Image.new, "RGBA", (128, 128)))
    async with synced_bot(server, monkeypatch):
        assert [name for name, _ in uploaded(server).items() - first.items()] == [catalogue[0].name]
    assert uploaded(server).keys() == first.keys()


async def test_plain_signs_serve_if_discord_refuses_them(server, monkeypatch, caplog):
    monkeypatch.setattr(rules, "MOST_EMOJIS", 1)
    async with synced_bot(server, monkeypatch):
        text = (await server.player("Ann").run("preferences")).content
    assert "♥️ ♦️" in text
    assert "refused an emoji" in caplog.text
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
