import json
from dataclasses import replace
from types import SimpleNamespace

import discord

from bot.features.servers.departures import GuildCleanup, GuildCleanups
from bot.text.phone import fits
from bot.ui.bot import now
from bot.values.screen import Screen
from storage import departures, ledger
from tests.cogs.room import said
from tests.games.slots import grids

DAY = 86_400


async def delete(person):
    await person.tap((await person.slash("privacy delete")).response.message, "Delete my data")


async def everything(database):
    tables = await database.rows(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    stored = {name: await database.rows(f"SELECT * FROM {name}") for (name,) in tables}
    # The stocktake belongs to no server, and changes each time that it is made.
    return stored | {"activities": [row for row in stored["activities"] if row[0] != GuildCleanup.kind]}


async def take_stock(room, present, day):
    then = replace(room.runtime.activities, clock=lambda: now() + day * DAY, announce=lambda _: None)
    discord_port = SimpleNamespace(servers=lambda: dict.fromkeys(present, "Club"))
    await GuildCleanups(discord_port).when_due(then, await then.get(GuildCleanup, 1))


async def use_everything(room):
    boss = room.person("Boss", manage_guild=True)
    friends = await room.seat(room.friends(4), hands=1, stick_the_dealer=True, stake=10)
    await room.play_out()
    await boss.slash("settings turn", seconds=45)
    await boss.tap((await boss.slash("settings season")).response.message, "Start a new season")
    await boss.slash("settings wallet", member=friends[0].member, change="+5")
    await friends[0].slash("slots spin", machine="triple-red-hot-777", bet="1")
    return friends


async def test_about_says_what_is_kept(room):
    text = said(await room.person("Ada").slash("privacy about"))
    assert "keyed hash" in text
    assert "30 days" in text
    assert all(word in text for word in ("username", "avatar's address", "badges", "no reactions"))
    assert fits(Screen(text))


async def test_an_export_holds_ones_own_data_and_nobody_elses(room):
    ada, bo, *_ = await use_everything(room)
    assert "Nothing is stored" in said(await room.person("Stranger").slash("privacy export"))
    reply = (await ada.slash("privacy export")).response
    text = (await reply.attachments[0].read()).decode()
    data, everywhere = json.loads(text)

    assert reply.ephemeral
    assert (data["player"][0]["user_id"], data["player"][0]["name"]) == (ada.user.id, "Ada")
    assert sum(transfer["chips"] for transfer in data["transfers"]) == await ada.chips()
    assert data["wallet"] == [{"balance": await ada.chips()}]
    assert data["moves"]
    assert everywhere == {"preferences": []}
    assert [len(data[heading]) for heading in ("results", "ratings", "spins")] == [1, 1, 1]
    assert str(bo.user.id) not in text
    assert "Boss" not in text


async def exported(person):
    return json.loads(await (await person.slash("privacy export")).response.attachments[0].read())


async def test_an_export_has_corrections_made_preferences_and_a_table_with_no_move(room):
    boss, ada = room.person("Boss", manage_guild=True), room.person("Ada")
    for change in ("+5", "-7"):
        await boss.slash("settings wallet", member=ada.member, change=change)
    await boss.slash("preferences", deck="four-colour")
    await boss.slash("dominoes start")
    await boss.slash("table end")
    room.runtime.activities.rng = grids.Rigged(grids.HATS)
    await boss.slash("slots spin")

    data, everywhere = await exported(boss)
    assert [each["chips"] for each in data["corrections_made"]] == [5, -7]
    assert everywhere == {"preferences": [{"user_id": boss.user.id, "preferences": {"deck": "four-colour"}}]}
    [table] = data["tables"]
    assert (table["game"], table["status"], table["hosted"], table["seat"]["number"]) == (
        "dominoes",
        "closed",
        1,
        0,
    )
    assert data["open_spin"] == [{"spin_id": 1, "channel_id": room.channel.id, "won_so_far": 5}]
    assert "Ada" not in repr(data)


async def test_an_export_has_a_night_that_is_still_open(room):
    ada, bo, *_ = friends = room.friends(4)
    await ada.slash("club open", rounds=2, hands=1)
    for person in friends[1:]:
        await person.press("Join")
    entry = {
        "night_id": 1,
        "is_open": 1,
        "organised": 0,
        "signed_up": 1,
        "pairs": [],
        "asks": [],
        "rounds": [],
    }
    assert (await exported(bo))[0]["club_night_entries"] == [entry]

    await ada.slash("club start")
    while (table := await room.stored_table(1)).is_open:
        await (room.mover.move() if any(each.has_turn for each in friends) else room.wait(20))
    await room.wait(20)
    for person in (ada, bo):
        data, _ = await exported(person)
        [entry], seat = data["club_night_entries"], table.seat_of(data["player"][0]["id"])
        points = table.view(None).scores[seat]
        assert entry["rounds"][0] == {"round": 1, "table_id": 1, "seat": seat, "points": points}
        assert (entry["is_open"], entry["organised"]) == (1, person is ada)


async def test_an_export_has_whom_one_has_asked_to_be_a_partner(room):
    ada, bo, cy = room.friends(3)
    await ada.slash("club open", format="pairs")
    await ada.slash("league open", game="euchre")
    await bo.slash("club partner", member=cy.member)
    await bo.slash("league join", partner=cy.member, name="Bowers")
    (data, _), (other, _) = await exported(bo), await exported(cy)
    ask = [data["player"][0]["id"], other["player"][0]["id"]]
    [night], [league] = data["club_night_entries"], data["leagues"]
    assert (night["asks"], league["asks"], league["asked_name"]) == ([ask], [ask], "Bowers")
    await cy.slash("club partner", member=bo.member)
    [night] = (await exported(bo))[0]["club_night_entries"]
    assert ([sorted(pair) for pair in night["pairs"]], night["asks"]) == ([sorted(ask)], [])


async def test_an_export_over_discords_limit_comes_as_several_files(room, monkeypatch):
    ada = room.person("Ada")
    await ada.chips()
    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: 400, lambda *_: None))
    assert "on this server, in 2 files." in said(await ada.slash("privacy export"))
    sent = [each for each in room.channel.history(viewer=ada.member) if each.attachments]
    assert [each.attachments[0].filename for each in sent] == [
        f"sevens-club-{n}-of-2.json.gz" for n in (1, 2)
    ]
    assert all(each.flags.ephemeral for each in sent)


async def test_an_export_that_discord_refuses_says_so(room):
    ada = room.person("Ada")
    await ada.chips()
    room.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=413, code=40005)
    assert "did not take the file. Try again later, or in a DM" in said(await ada.slash("privacy export"))


async def test_nothing_is_deleted_without_the_confirmation(room):
    ada = room.person("Ada")
    await ada.slash("chips daily")
    await ada.tap((await ada.slash("privacy delete")).response.message, "Keep it")
    assert await ada.chips() == 1200


async def test_deletion_in_mid_game_unlinks_the_person_and_leaves_the_rest_whole(room):
    ada, *others = friends = await use_everything(room)
    before = [await person.chips() for person in others]
    await room.seat(friends, hands=1, stick_the_dealer=True, stake=100)
    await room.play(2)

    await delete(ada)
    assert "The computer is playing for Former player" in room.table.content
    room.people.remove(ada)
    await room.restart()
    await room.play_out()

    stored = repr(await everything(room.database))
    for trace in ("Ada", ada.user.id, ada.user.dm_channel.id):
        assert str(trace) not in stored
    assert sum([await person.chips() for person in others]) == sum(before) + 100
    assert await ledger.faults(room.database) == []
    assert "Games 2" in (await others[0].slash("stats")).response.attachments[0].description


async def test_someone_who_returns_gets_no_second_grant_or_daily(room):
    ada, bo = room.friends(2)
    await ada.slash("chips daily")
    await bo.chips()
    for _ in range(2):
        await delete(ada)
        assert await ada.chips() == 0
        assert "had today's" in said(await ada.slash("chips daily"))
    await delete(bo)
    await bo.slash("chips daily")
    await room.wait(DAY)
    await ada.slash("chips daily")
    assert [await ada.chips(), await bo.chips()] == [200, 200]


async def test_a_servers_data_goes_30_days_after_it_removes_the_bot_and_no_other_servers(room):
    ada, *_ = await use_everything(room)
    await delete(ada)
    other = room.env.create_guild("Other club")
    room.channel, ada.member = other.create_text_channel("cards"), other.add_member(ada.user)
    await room.env.settle()
    await ada.chips()
    database, before = room.database, await everything(room.database)
    assert before.keys() - {"notes"} == departures.ROWS_OF_A_SERVER.keys()

    for day, present in [
        (0, [other.id]),
        (29, [other.id, room.guild.id]),
        (31, [other.id]),
        (60, [other.id]),
    ]:
        await take_stock(room, present, day)
        assert await everything(database) | {"departures": []} == before

    await take_stock(room, [other.id], 62)
    left = {name: rows for name, rows in (await everything(database)).items() if rows}
    assert str(room.guild.id) not in repr(left)
    assert {"players", "accounts", "transfers"} <= left.keys()
    assert not {"activities", "messages", "journal", "tables", "results", "spins"} & left.keys()
    assert await ada.chips() == 1000


async def test_being_removed_from_a_server_starts_its_clock(room):
    await room.person("Ada").chips()
    await room.env.bot.get_guild(room.guild.id).leave()
    await room.env.settle()
    assert await room.database.rows("SELECT server_id FROM departures") == [(room.guild.id,)]


async def test_deletion_leaves_no_id_in_the_files_and_no_name_on_a_sign_up(room):
    ada, bo = room.friends(2)
    await ada.slash("club open")
    await bo.press("Join")
    await delete(bo)
    assert "**Signed up (1):** Ada\n" in room.posts[0].content
    stored = b"".join(file.read_bytes() for file in room.database.path.parent.glob("*.db*"))
    assert [person.user.id.to_bytes(8) in stored for person in (ada, bo)] == [True, False]


async def wallets_of_the_gone(room):
    assert await ledger.faults(room.database) == []
    return await room.database.rows(
        """SELECT balance FROM accounts JOIN players ON players.id = owner
           WHERE kind = 'wallet' AND user_id IS NULL"""
    )


async def test_deletion_in_mid_spin_plays_it_out_for_the_bank(room):
    ada = room.person("Ada")
    room.runtime.activities.rng = grids.Rigged(grids.EVERYTHING)
    await ada.slash("slots spin")
    await delete(ada)
    [machine] = room.posts
    assert "its chips went to the bank" in machine.content
    assert not machine.components
    assert await wallets_of_the_gone(room) == [(0,)]
    assert await room.database.value("SELECT won FROM spins") >= 5005
    assert await room.database.rows("SELECT * FROM open_spins") == []


async def test_the_refund_of_a_damaged_spin_goes_to_the_bank_once_its_spinner_has_gone(room, errors):
    ada = room.person("Ada")
    room.runtime.activities.rng = grids.Rigged(grids.HATS)
    await ada.slash("slots spin")
    async with room.database.transaction() as transaction:
        await transaction.run(
            "UPDATE activities SET snapshot = '{', version = version + 1 WHERE kind = 'spin'"
        )
    await delete(ada)
    await room.restart()
    errors.clear()
    assert await room.database.value("SELECT chips FROM transfers WHERE reason = 'refund'") == 9
    assert await wallets_of_the_gone(room) == [(0,)]


async def test_a_stake_that_comes_back_for_someone_who_has_gone_goes_to_the_bank(room, errors):
    ada, *others = await room.seat(room.friends(4), stake=100)
    await delete(ada)
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = 'torn' WHERE kind = 'table'")
    await room.restart()
    assert "will not load" in errors.pop()
    assert [await person.chips() for person in others] == [1000] * 3
    assert await wallets_of_the_gone(room) == [(0,)]
