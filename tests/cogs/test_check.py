"""`/settings check`, on a Discord that works and on ones that do not."""

import re

import discord
import pytest

from bot.features.servers import findings
from bot.features.servers.findings import Mark
from bot.runtime.ports import TryLater
from bot.text.phone import fits
from bot.ui.discord_api import DiscordApi
from bot.values.catalogues import locales
from bot.values.screen import Screen
from tests.cogs import places
from tests.cogs.room import as_read, said


@pytest.fixture(autouse=True)
def nonces(monkeypatch):
    """Discord answers a repeated nonce with the first message, and simcord does not."""
    send, sent = discord.PartialMessageable.send, {}

    async def send_once(channel, *, nonce, **payload):
        if nonce not in sent:
            sent[nonce] = await send(channel, nonce=nonce, **payload)
        return sent[nonce]

    monkeypatch.setattr(discord.PartialMessageable, "send", send_once)


@pytest.fixture
async def boss(room, monkeypatch):
    # So that a busy machine draws no warning.
    monkeypatch.setattr(findings, "SLOW_UPLOAD_SECONDS", 1e9)
    monkeypatch.setattr(findings, "CLOCK_SLACK_SECONDS", 1e9)
    return room.person("Boss", manage_guild=True)


async def check(room, boss):
    """The lines that are not ✅, by name. Whatever was found, one private report is all that is left."""
    await boss.slash("settings check")
    [report] = room.channel.history(viewer=boss.member)
    assert report.flags.ephemeral
    assert not boss.dms
    for thread in room.channel.threads:
        assert room.env.backend.get_channel(thread.id).thread_metadata.archived
        assert not thread.history()
    return troubles(report)


def troubles(report):
    lines = [re.fullmatch(r"(✅|⚠️|❌) \*\*(.+?):\*\* (.+\.)", line) for line in report.content.splitlines()]
    assert len(lines) == 12
    return {line[2]: f"{line[1]} {line[3]}" for line in lines if line[1] != "✅"}


@pytest.mark.drawn
async def test_where_all_is_well_each_route_is_really_used(room, boss):
    assert await check(room, boss) == {}
    [thread] = room.channel.threads
    used = {(r.method, re.sub(r"/messages/.*", "/messages", r.path)) for r in room.env.http_requests}
    for place in (room.channel, boss.user.dm_channel):
        assert {(method, f"/channels/{place.id}/messages") for method in ("POST", "PATCH", "DELETE")} <= used
    assert ("POST", f"/channels/{thread.id}/messages") in used
    assert re.search(r"30\d kB", room.channel.history(viewer=boss.member)[0].content)


async def test_closed_dms_are_a_warning_with_their_cure(room, boss):
    boss.close_dms()
    [(name, line)] = (await check(room, boss)).items()
    assert name == "DMs"
    assert re.match("⚠️.*Privacy Settings", line)


async def test_dms_that_are_opened_too_fast_are_not_called_closed(room, boss):
    room.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    assert "closed" not in (await check(room, boss))["DMs"]


@pytest.mark.parametrize(
    ("method", "path", "code", "name", "mark"),
    [
        ("PATCH", "/channels/*/messages/*", 20009, "Uploads", "❌"),
        ("PATCH", "/webhooks/*", 50027, "Editing by token", "❌"),
        ("POST", "/channels/*/threads", 160006, "Threads", "⚠️"),
    ],
)
async def test_a_refusal_is_reported_and_the_rest_goes_on(room, boss, method, path, code, name, mark):
    room.env.inject_error(method, path, status=400, code=code)
    found = await check(room, boss)
    assert list(found) == [name]
    assert re.match(f"{mark}.*code {code}", found[name])


@pytest.mark.parametrize(("go_there", "cause"), places.CAUSES.items())
async def test_a_wrong_place_is_named_and_nothing_is_posted_there(room, boss, go_there, cause):
    await go_there(room)
    found = await check(room, boss)
    assert re.match(f"❌.*{cause}", found["Permissions"])
    assert "Not tried" in found["Posting"]
    assert not room.requests("POST", f"/channels/{room.channel.id}/messages")


async def test_a_missing_permission_is_named(room, boss):
    places.deny(room, "attach_files")
    assert "Attach Files" in (await check(room, boss))["Permissions"]


async def test_a_channel_that_the_settings_leave_out_is_a_warning(room, boss):
    await boss.slash(
        "settings channel", channel=room.guild.create_text_channel("x"), kind="tables", allow="here"
    )
    assert "`/settings channel`" in as_read((await check(room, boss))["Permissions"])


async def test_a_post_whose_answer_is_lost_is_still_deleted(room, boss, monkeypatch):
    post = DiscordApi.post

    async def lose_the_answer(*arguments):
        monkeypatch.setattr(DiscordApi, "post", post)
        await post(*arguments)
        raise TryLater("Discord answered 503.")

    monkeypatch.setattr(DiscordApi, "post", lose_the_answer)
    assert (await check(room, boss))["Posting"].startswith("❌ Discord answered 503.")


async def test_a_repeat_that_is_posted_twice_is_a_warning(room, boss, monkeypatch):
    monkeypatch.setattr(discord.PartialMessageable, "send", discord.abc.Messageable.send)
    assert "posted twice" in (await check(room, boss))["Posting"]


async def test_a_bug_in_one_check_is_logged_and_the_rest_is_cleared_up(room, boss, errors, monkeypatch):
    monkeypatch.setattr(DiscordApi, "send_ephemeral", None)
    assert list(await check(room, boss)) == ["Private messages"]
    assert "TypeError" in errors.pop()


async def test_a_look_up_that_finds_nobody_is_a_warning(room, boss, monkeypatch):
    async def silence(*_, **__):
        raise TimeoutError

    monkeypatch.setattr(discord.Guild, "query_members", silence)
    assert list(await check(room, boss)) == ["Member look-ups"]


async def test_what_cannot_be_deleted_is_owned_up_to_and_the_thread_is_still_archived(room, boss):
    room.env.inject_error("DELETE", f"/channels/{room.channel.id}/*", status=403, code=50013, times=None)
    await boss.slash("settings check")
    report = room.channel.history(viewer=boss.member)[0]
    assert f"<#{room.channel.id}>" in troubles(report)["Clearing up"]
    assert room.env.backend.get_channel(room.channel.threads[0].id).thread_metadata.archived


async def test_the_report_arrives_whole_when_no_edit_does(room, boss):
    room.env.inject_error("PATCH", "*", status=403, code=50013, times=None)
    await boss.slash("settings check")
    assert len(troubles(room.channel.history(viewer=boss.member)[-1])) == 6


async def test_a_server_has_one_check_at_a_time(room, boss):
    under_way = room.env.bot.get_cog("SettingsCog").checker._under_way
    await check(room, boss)
    assert not under_way
    under_way.add(room.guild.id)
    assert "already running" in said(await boss.slash("settings check"))


@pytest.mark.parametrize("locale", locales())
async def test_a_clean_report_fits_a_phone(room, boss, locale):
    await boss.slash("preferences", language=locale)
    await boss.slash("settings check")
    report = room.channel.history(viewer=boss.member)[-1].content
    assert report.count(Mark.WORKS) == len(report.splitlines())
    assert fits(Screen(report))


def test_a_slow_upload_and_a_wrong_clock_are_warnings():
    assert findings.of_upload(300_000, 0.4).mark is findings.of_clock(0.3).mark is Mark.WORKS
    slow, behind = findings.of_upload(300_000, 2.4), findings.of_clock(-3600)
    assert slow.mark is behind.mark is Mark.WARNING
    assert "1.0 Mbit/s" in slow.text
    assert "3,600 s behind" in behind.text
