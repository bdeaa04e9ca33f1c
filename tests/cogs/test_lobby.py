import discord
import pytest

from bot.features.tables import opening
from bot.runtime.pacer import Pacer
from tests.cogs.room import labels, pictured, said


async def test_the_lobby_names_the_rules_and_warns_of_practice(room):
    await room.person("Ada").slash("euchre start", stick_the_dealer=True)
    [lobby] = room.posts
    assert "stick the dealer" in lobby.content.lower()
    assert "Ada can **Start** a practice game with computers" in lobby.content
    assert len(lobby.content.splitlines()) == 3
    assert "1 of 4 seated" in pictured(lobby)
    assert labels(lobby) == [
        "Join",
        "Leave",
        "Start",
        "Rules",
        "Join Team A",
        "Join Team B",
        "Options",
        "Call players",
    ]


async def test_people_choose_and_change_teams(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    await bo.press("Join Team A")
    assert "Team A: Ada (host), Bo" in pictured(room.table)
    assert "Join Team A" not in labels(room.table)
    await ada.press("Join Team B")
    assert "Team A: empty seat, Bo. Team B: Ada (host), empty seat." in pictured(room.table)


async def test_only_the_host_starts_and_hosting_passes_on(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    await bo.press("Join")
    assert "Only the host" in said(await bo.press("Start"))
    await ada.press("Leave")
    assert "Bo (host)" in pictured(room.table)
    await bo.press("Start")
    assert room.showing("My hand")
    assert not ada.dms


async def test_a_lobby_closes_when_everyone_has_left(room):
    ada = room.person("Ada")
    await ada.slash("euchre start")
    await ada.press("Leave")
    assert room.table.content == "Everyone left, so this table has closed."
    assert not room.table.components


async def test_an_idle_lobby_closes_and_frees_its_people(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    await room.wait(500)
    await bo.press("Join")
    await room.wait(500)
    assert room.showing("Join")
    await room.wait(101)
    assert "Nobody started" in room.table.content
    await ada.slash("euchre start")
    assert room.showing("Join")


async def test_a_person_sits_at_one_table_on_a_server(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    assert "already have a seat" in said(await ada.slash("euchre start"))
    await bo.slash("euchre start")
    assert "already have a seat" in said(await ada.press("Join"))
    assert len(room.posts) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "standard", "players": 5}, "is for 4 players"),
        ({"variant": "canasta"}, "no Euchre variant"),
        ({"bennies": 2}, "no `bennies` option"),
        ({"target": 10**9}, "from 1 to 10,000"),
        ({"hands": 0}, "from 1 to 1,000"),
    ],
)
async def test_options_that_will_not_do_are_refused_with_the_cause(room, options, cause):
    assert cause in said(await room.person("Ada").slash("euchre start", **options))
    assert not room.posts


async def test_a_server_has_a_limit_of_open_tables(room, monkeypatch):
    monkeypatch.setattr(opening, "MOST_OPEN_TABLES", 1)
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    assert "the most it can" in said(await bo.slash("euchre start"))
    await ada.slash("table end")
    await bo.slash("euchre start")
    assert room.showing("Join")


async def test_a_missing_permission_is_named(room):
    overwrites = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = room.guild.create_text_channel("plain", overwrites=overwrites)
    reply = await room.person("Ada").slash("euchre start", channel=plain)
    assert "I need the Attach Files permission in this channel" in said(reply)


async def test_names_stay_text(room):
    await room.person("@everyone **Bo** <@1>").slash("euchre start")
    assert "@everyone" not in room.table.content
    assert r"\*\*Bo\*\*" in room.table.content
    assert "<@1" not in room.table.content


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("5", {"five-player", "call-partner"}), ("george", {"missing-man"}), ("10 players", {"call-partner"})],
)
async def test_variants_are_suggested_by_name_alias_and_headcount(room, typed, expected):
    offered = await room.person("Ada").suggestions("euchre start", "variant", typed)
    assert {choice["value"] for choice in offered} == expected


async def test_with_a_range_of_headcounts_whoever_joined_plays(room):
    await room.seat(room.friends(4), variant="call-partner")
    assert "practice" not in room.table.content
    assert len((await room.stored_table(1)).seats) == 4


async def test_computers_make_up_the_least_headcount(room):
    await room.seat(room.friends(1), variant="call-partner")
    assert len((await room.stored_table(1)).seats) == 3


async def test_an_overloaded_bot_turns_new_tables_away_and_plays_on(room, monkeypatch):
    [ada] = await room.seat(room.friends(1))
    monkeypatch.setattr(Pacer, "is_overloaded", True)
    assert "so busy" in said(await room.person("Bo").slash("euchre start"))
    before = room.table.content
    await ada.move()
    assert room.table.content != before
