"""`/settings import`, `export` and `history`, through the real bot."""

import csv
import io

import discord
import pytest

from bot.features.imports import batches, reading, writing
from bot.features.imports.screens import ImportId
from bot.text.phone import fits
from bot.values.screen import Button, Screen
from storage import ledger
from tests.cogs.room import all_pages, labels, said
from tests.games.slots import grids

STRANGER = 1453810123456789012


@pytest.fixture
async def boss(room):
    return room.person("Boss", manage_guild=True)


def sheet(chips):
    rows = (f"<@{who if isinstance(who, int) else who.user.id}>,{each}" for who, each in chips.items())
    return "wallets.csv", "\n".join(["user_id,balance", *rows]).encode()


async def preview(boss, file, **options):
    await boss.slash("settings import", file=file, **options)
    return boss.panels[-1]


async def move_in(boss, file):
    await boss.tap(await preview(boss, file), "Import")
    return boss.panels[-1]


async def test_an_import_is_previewed_made_once_and_undone_as_far_as_it_is_unspent(room, boss):
    ada, bo, cy = room.friends(3)
    await bo.chips()
    shown = await preview(boss, sheet({ada: 25_005, bo: 400, cy: -7, STRANGER: "1.300"}), scale="10%")
    for words in (
        "**3 wallets**, to **2,540 chips**",
        f"<@{ada.user.id}> **2,500**",
        "1 debt becomes zero",
        "Line 5",
    ):
        assert words in shown.content
    assert await bo.chips() == 1000
    await boss.tap(shown, "Import")
    await ada.slash("chips give", member=cy.member, amount="1200")
    await tap_again(boss, shown, "confirm")
    assert [await each.chips() for each in (ada, bo, cy)] == [1300, 40, 1200]
    assert "Ada__ **1,300**" in (await ada.slash("leaderboard", game="chips")).response.content
    assert "Nobody" in (await ada.slash("leaderboard", game="chips", period="week")).response.content

    await room.restart()
    last = (await boss.slash("settings import")).response.message
    await boss.tap(last, "Undo the import")
    assert "undone, but for 200 chips already spent" in newest(boss).content
    assert [await each.chips() for each in (ada, bo, cy)] == [0, 1000, 2200]
    history = await all_pages(boss, await boss.slash("settings history", member=ada.member))
    assert "Ada has **0 chips**" in history
    assert "+1,500` import by Boss" in history
    assert "-1,300` import undone by Boss" in history
    assert "no import to undo" in said(await boss.slash("settings import"))
    assert await ledger.faults(room.database) == []
    assert await room.database.rows("SELECT * FROM import_rows") == []


def newest(person):
    return person.room.channel.history(viewer=person.member)[-1]


async def undo_last(boss):
    return await boss.tap((await boss.slash("settings import")).response.message, "Undo the import")


async def test_imports_are_undone_newest_first(room, boss):
    ada = room.person("Ada")
    older = await move_in(boss, sheet({ada: 5_000_000}))
    await move_in(boss, sheet({ada: 5000}))
    assert "Undo the newer import first" in said(await boss.tap(older, "Undo the import"))
    for left in (5_000_000, 1000):
        await undo_last(boss)
        assert await ada.chips() == left


async def test_an_import_is_not_undone_while_its_chips_are_at_a_table(room, boss):
    ada, bo = friends = room.friends(2)
    await move_in(boss, sheet(dict.fromkeys(friends, 50_000)))
    await room.seat(friends, "dominoes", players=2, stake=50_000)
    assert f"at the Dominoes table in <#{room.channel.id}>" in said(await undo_last(boss))
    for person in friends:
        await person.slash("table end")
    await undo_last(boss)
    assert [await each.chips() for each in (ada, bo)] == [1000, 1000]


async def test_a_stake_that_leaves_the_imported_chips_in_the_wallet_does_not_hold_up_an_undo(room, boss):
    friends = room.friends(2)
    await move_in(boss, sheet(dict.fromkeys(friends, 50_000)))
    await room.seat(friends, "dominoes", players=2, stake=1000)
    await undo_last(boss)
    assert [await each.chips() for each in friends] == [0, 0]


async def test_an_import_is_not_undone_while_its_chips_are_on_a_spin(room, boss):
    ada = room.person("Ada")
    await move_in(boss, sheet({ada: 50_000}))
    room.runtime.activities.rng = grids.Rigged(grids.HATS)
    await ada.slash("slots spin", bet="2000")
    assert "on a spin" in said(await undo_last(boss))


async def test_an_undo_stops_when_the_chips_go_to_a_table_meanwhile_and_is_finished_later(
    room, boss, monkeypatch
):
    _, *players = friends = room.friends(3)
    await move_in(boss, sheet(dict.fromkeys(friends, 50_000)))
    monkeypatch.setattr(batches, "BATCH_ROWS", 1)
    with monkeypatch.context() as slow:
        slow.setattr(batches, "carry_on", batches.next_batch)
        await undo_last(boss)
    await room.seat(players, "dominoes", players=2, stake=50_000)
    await room.wait(21)
    assert "stopped part of the way" in said(await boss.slash("settings import"))
    for person in players:
        await person.slash("table end")
    await undo_last(boss)
    assert [await each.chips() for each in friends] == [1000] * 3


async def tap_again(boss, message, action):
    """As a second tap does, which left the phone before the first was answered."""
    rows = boss.room.env.backend.get_message(message.channel.id, message.id).components
    rows[0]["components"][0]["custom_id"] = str(ImportId(1, action))
    await boss.tap(message, custom_id=str(ImportId(1, action)))


async def test_an_import_that_a_crash_cuts_short_is_finished_after_the_restart(room, boss, monkeypatch):
    friends = room.friends(3)
    monkeypatch.setattr(batches, "BATCH_ROWS", 2)
    with monkeypatch.context() as crashing:
        crashing.setattr(batches, "carry_on", batches.next_batch)
        await boss.tap(await preview(boss, sheet(dict.fromkeys(friends, 7))), "Import")
    assert [await each.chips() for each in friends] == [7, 7, 1000]
    assert "Another import" in said(await boss.tap(await preview(boss, sheet({boss: 1})), "Import"))
    await room.restart()
    await room.wait(21)
    assert [await each.chips() for each in friends] == [7, 7, 7]


async def test_a_preview_lapses_and_leaves_nothing(room, boss):
    older = await preview(boss, sheet({STRANGER: 5}))
    await preview(boss, sheet({STRANGER: 6}))
    assert "lapsed" in said(await boss.tap(older, "Import"))
    await room.wait(15 * 60 + 1)
    assert await room.database.rows("SELECT * FROM import_rows") == []
    assert await room.database.rows("SELECT user_id FROM players") == [(boss.user.id,)]


async def test_nobody_who_deleted_their_data_is_brought_back(room, boss):
    ada, bo, cy = friends = room.friends(3)

    async def delete(person):
        await person.tap((await person.slash("privacy delete")).response.message, "Delete my data")

    await ada.chips()
    await cy.chips()
    # Bo has never had a wallet.
    await bo.slash("table notify")
    await delete(ada)
    await delete(bo)
    shown = await preview(boss, sheet(dict.fromkeys([*friends, boss], 7)))
    assert "2 people who deleted their data" in shown.content
    await delete(cy)
    await boss.tap(shown, "Import")
    for table in ("players", "import_rows"):
        assert await room.database.rows(f"SELECT user_id FROM {table} WHERE user_id") == [(boss.user.id,)]


async def test_the_longest_preview_fits_a_phone_and_every_row_left_out_is_in_a_file(room, boss, monkeypatch):
    bad = "".join(f"\n{STRANGER + 9 + n},**@everyone** {'w' * 30}" for n in range(5))
    name, data = sheet({STRANGER: 10**9, STRANGER + 1: 10**9, STRANGER + 2: -1})
    shown = await preview(boss, (name, data + bad.encode()), scale="1/3")
    assert fits(Screen(shown.content, (tuple(Button(label, "id") for label in labels(shown)),)))
    assert "@everyone" not in shown.content
    [listing] = (m for m in room.channel.history(viewer=boss.member) if m.attachments)
    assert (await listing.attachments[0].read()).count(b"is not a number") == 5
    monkeypatch.setattr(reading, "MOST_BYTES", 10)
    assert "over 10 MB" in said(await boss.slash("settings import", file=(name, data)))


async def test_a_preview_says_what_it_read_and_what_it_rounded(room, boss):
    text = f"guild,id,cash,bank\n{room.guild.id},{STRANGER},0.5,7\n{STRANGER + 1},{STRANGER},1,1"
    shown = await preview(boss, ("wallets.csv", text.encode()))
    for words in ("**7 chips**", "“cash” + “bank”", "Fractions of a chip are rounded down", "Other servers"):
        assert words in shown.content
    assert "is empty" in said(await boss.slash("settings import", file=("wallets.csv", b"\n")))


async def test_an_export_is_read_back_and_no_name_in_it_is_a_formula(room, boss, monkeypatch):
    people = [room.person(name) for name in ("=1+1", ' "@x', "a;=cmd|-b", "Zoë 🃏")]
    for person in people:
        await person.chips()
    chips = {person.user.id: 100 + n for n, person in enumerate(people)} | {STRANGER: 0}
    await move_in(boss, sheet(chips))
    data = await (await boss.slash("settings export")).response.attachments[0].read()
    back = reading.read_balances(data, room.guild.id)
    assert (back.by_user, back.left_out) == (chips, [])
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=1+1", "'\"@x", "a;'=cmd|'-b", "Zoë 🃏", "Player"]
    assert [row["chips_score"] for row in rows] == ["100", "101", "102", "103", "0"]

    monkeypatch.setattr("storage.database.BATCH_ROWS", 2)
    files = await writing.as_files(room.database, room.guild.id, [], most_bytes=100)
    assert len(files) == 3
    assert {
        u: c for file in files.values() for u, c in reading.read_balances(file, room.guild.id).by_user.items()
    } == chips


async def test_the_buttons_check_the_permission_again(room, boss):
    ada = room.person("Ada")
    assert "no wallet" in said(await boss.slash("settings history", member=ada.member))
    for _ in range(10):
        await boss.slash("settings wallet", member=ada.member, change="+1")
    assert "starting chips" in await all_pages(boss, await boss.slash("settings history", member=ada.member))
    history = (await boss.slash("settings history", member=ada.member)).response.message
    shown = await preview(boss, sheet({ada: 5}))
    role = room.env.bot.get_guild(room.guild.id).get_role(room.guild.roles["Boss"].id)
    await role.edit(permissions=discord.Permissions.none())
    assert "Manage Server" in said(await boss.tap(history, "More"))
    assert "Manage Server" in said(await boss.tap(shown, "Import"))
    assert await ada.chips() == 1010


@pytest.mark.parametrize(
    ("encoding", "name", "balance"),
    [
        ("mac_roman", "François", "1300"),
        ("cp850", "Jürgen", "1300"),
        ("cp1250", "Šťastný", "1300"),
        ("shift_jis", "太郎ー", "1300"),
        ("utf-8", "Ada", "€1 300"),
    ],
)
async def test_a_file_is_read_whatever_code_page_its_names_are_in(boss, encoding, name, balance):
    data = f"id;name;chips\n{STRANGER};{name};{balance}\n".encode(encoding)
    await boss.slash("settings import", file=("wallets.csv", data))
    assert "**1 wallet**, to **1,300 chips**" in newest(boss).content
