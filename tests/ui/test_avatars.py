"""Avatars from a CDN on the loopback, through the sender, to the file that Discord would get."""

import asyncio
from collections import Counter
from io import BytesIO
from math import dist

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing import photos
from bot.render.drawing.caches import PHOTOS
from bot.render.pieces.faces import put_face
from bot.runtime.pacer import Pacer
from bot.ui import avatars, drawing
from bot.ui.failures import UploadRefused
from bot.ui.sender import Sender
from bot.values.screen import Picture, Screen
from tests.bench import with_worker
from tests.sheets.avatars import as_png

PINK, ADA, BO = (255, 0, 255), "/avatars/1/a.png", "/avatars/2/b.png"
GOOD = as_png(Image.new("RGB", (128, 128), PINK))


class Cdn:
    def __init__(self):
        self.body, self.status, self.requests, self.is_open = GOOD, 200, [], asyncio.Event()
        self.is_open.set()

    async def answer(self, request):
        self.requests.append(request)
        await self.is_open.wait()
        return web.Response(body=self.body, status=self.status, headers={"Location": "/elsewhere"})

    @property
    def fetches(self):
        return Counter(request.path for request in self.requests)


@pytest.fixture
async def cdn(monkeypatch):
    cdn, app = Cdn(), web.Application()
    app.router.add_get("/{path:.*}", cdn.answer)
    # So that a test which waits for an avatar does not depend on the machine's speed.
    monkeypatch.setattr(avatars, "WAIT_SECONDS", 30)
    async with Server(app) as server:
        monkeypatch.setattr(discord.Asset, "BASE", f"http://127.0.0.1:{server.port}")
        yield cdn
        cdn.is_open.set()


@pytest.fixture
async def sender(cdn):
    async with aiohttp.TCPConnector() as connector:
        yield (sender := Sender(Pacer(), connector))
        await sender.avatars.stop()


def draw(path):
    put_face(picture := Image.new("RGB", (100, 100)), Sitter("Ada", avatar=path), 50, 50, 84)
    return picture


def screen(text="", path=ADA, *, awaits=False):
    return Screen(text, picture=Picture(draw, path, "Ada", avatars=(path,), awaits_avatars=awaits))


async def tries(sender, new, shown=None, *, refuses=(), place=1):
    """What each of the sender's requests carried."""
    made = []

    async def send(payload):
        made.append(_carried(payload))
        if made[-1] in refuses:
            raise UploadRefused("Filtered")

    await sender.deliver(new, shown, send, place)
    return made


def _carried(payload):
    if "attachments" not in payload:
        return "text"
    if not payload["attachments"]:
        return "words"
    picture = Image.open(payload["attachments"][0].fp).convert("RGB")
    return "photo" if dist(picture.getpixel((50, 20)), PINK) < 5 else "initials"


async def test_an_avatar_is_fetched_once_and_small_with_no_token(sender, cdn):
    sender.avatars.fetch(ADA)
    for _ in range(3):
        assert await tries(sender, screen(awaits=True)) == ["photo"]
    [request] = cdn.requests
    assert request.path_qs == f"{ADA}?size=128"
    assert "Authorization" not in request.headers


async def test_with_no_connector_nothing_is_fetched(cdn):
    assert await tries(Sender(Pacer()), screen(awaits=True)) == ["initials"]
    assert not cdn.requests


async def test_a_move_does_not_wait_for_a_face_and_the_next_edit_brings_it(sender, cdn):
    cdn.is_open.clear()
    assert await tries(sender, screen("one")) == ["initials"]
    assert await tries(sender, screen("two"), screen("one")) == ["text"]
    cdn.is_open.set()
    await sender.avatars.wait_for((ADA,))
    assert await tries(sender, screen("three"), screen("two")) == ["photo"]
    assert await tries(sender, screen("four"), screen("three")) == ["text"]


async def test_a_picture_that_awaits_faces_goes_without_them_while_the_cdn_hangs(sender, cdn, monkeypatch):
    monkeypatch.setattr(avatars, "WAIT_SECONDS", 0.01)
    cdn.is_open.clear()
    assert await tries(sender, screen(awaits=True)) == ["initials"]
    cdn.is_open.set()
    await sender.avatars._fetches[ADA].task
    assert await tries(sender, screen()) == ["photo"]


def as_gif():
    Image.new("RGB", (8, 8), PINK).save(file := BytesIO(), "GIF")
    return file.getvalue()


BAD = {
    "missing": (404, GOOD),
    "redirected": (302, b""),
    "empty": (200, b""),
    "no image": (200, b"<html>"),
    "no PNG": (200, as_gif()),
    "cut short": (200, GOOD[:80]),
    "too many bytes": (200, GOOD + bytes(avatars.MOST_FILE_BYTES)),
    "too many pixels": (200, as_png(Image.new("RGB", (513, 8), PINK))),
}


@pytest.mark.parametrize("fault", BAD)
async def test_a_bad_avatar_gives_initials_and_is_not_asked_for_again(sender, cdn, fault):
    cdn.status, cdn.body = BAD[fault]
    for _ in range(2):
        assert await tries(sender, screen(awaits=True)) == ["initials"]
    assert cdn.fetches == {ADA: 1}


async def test_a_fetch_that_hangs_is_given_up_and_tried_again_later(sender, cdn, monkeypatch):
    cdn.is_open.clear()
    with monkeypatch.context() as patch:
        patch.setattr(avatars, "FETCH_SECONDS", 0.05)
        await sender.avatars.wait_for((ADA,))
    cdn.is_open.set()
    assert await tries(sender, screen(awaits=True)) == ["initials"]
    failed = sender.avatars._failed
    failed.expire(failed.timer() + avatars.RETRY_SECONDS)
    assert await tries(sender, screen(awaits=True)) == ["photo"]


async def test_a_crowd_is_fetched_a_few_at_a_time_and_only_so_many_wait(sender, cdn, monkeypatch):
    monkeypatch.setattr(avatars, "MOST_WAITING", 10)
    await sender.avatars.wait_for(tuple(f"/avatars/{n}/a.png" for n in range(30)))
    assert len(cdn.requests) == 10
    assert len({id(request.protocol) for request in cdn.requests}) <= avatars.AT_ONCE


async def test_the_avatar_that_was_used_longest_ago_makes_room(cdn, monkeypatch):
    monkeypatch.setattr(avatars, "MOST_KEPT_BYTES", 2 * len(avatars.photos.prepared(GOOD)))
    async with aiohttp.TCPConnector() as connector:
        kept = avatars.Avatars(connector)
        for path in ("/a", "/b", "/a", "/c", "/a", "/b"):
            await kept.wait_for((path,))
    assert cdn.fetches == {"/a": 1, "/b": 2, "/c": 1}


async def test_a_refused_picture_goes_without_faces_there_and_is_refused_only_once(sender):
    assert await tries(sender, screen("one", awaits=True), refuses=["photo"]) == ["photo", "initials"]
    assert await tries(sender, screen("two"), screen("one"), refuses=["photo"]) == ["text"]
    assert await tries(sender, screen("three"), refuses=["photo"]) == ["initials"]
    assert await tries(sender, screen(), place=2) == ["photo"]
    assert await tries(sender, screen(path=BO, awaits=True)) == ["photo"]


async def test_words_are_the_last_resort(sender):
    refuses = "photo", "initials"
    assert await tries(sender, screen(awaits=True), refuses=refuses) == ["photo", "initials", "words"]
    assert await tries(sender, screen(), refuses=refuses) == ["initials", "words"]


def photos_kept(_):
    return len(PHOTOS)


async def test_forgetting_someone_drops_every_avatar_of_theirs_in_every_process(sender, cdn):
    earlier, late = "/guilds/9/users/1/avatars/old.png", "/avatars/1/late.png"
    async with drawing.pooled() as pool:
        await with_worker(pool)
        await sender.avatars.wait_for((ADA, earlier, BO))
        assert await tries(sender, screen()) == ["photo"]
        assert await drawing.run(photos_kept, None, low_priority=False) == 1
        sender.avatars.fetch(late)
        await sender.avatars.forget(1)
        assert await drawing.run(photos_kept, None, low_priority=False) == 0
    assert (list(sender.avatars._kept), sender.avatars._fetches) == ([BO], {})


async def test_a_drawing_that_is_under_way_during_a_deletion_keeps_no_photo():
    def interrupted(path):
        # As `erase_photos` does, on the event loop.
        photos.note_erasures(drawing._erasures + 1)
        return draw(path)

    await drawing.draw(Picture(interrupted, ADA, "Ada"), {ADA: photos.prepared(GOOD)})
    assert len(PHOTOS) == 0
