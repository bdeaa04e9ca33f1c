"""Each server setting's effect, and its refusal to an ordinary member."""

import pytest

from tests.cogs.room import said

USES = {
    "timezone": {"zone": "Tokyo"},
    "language": {"language": "de"},
    "daily": {},
    "show": {},
    "check": {},
    "channel": {"kind": "tables", "allow": "here"},
    "game": {"game": "euchre", "on": False},
    "turn": {"seconds": 45},
    "chips": {"starting": 5},
    "euchre": {"variant": "benny"},
    "moments": {"on": False},
    "season": {},
    "wallet": {"change": "+5"},
    "history": {},
    "role": {"price": 5},
    "import": {"file": ("wallets.csv", b"id,chips\n1453810123456789012,5")},
    "export": {},
}


@pytest.fixture
async def boss(room):
    return room.person("Boss", manage_guild=True)


async def test_every_setting_is_refused_to_a_member_even_where_the_server_shows_it_to_them(room):
    member = room.person("Member")
    group = room.env.bot.tree.get_command("settings")
    assert {command.name for command in group.commands} == USES.keys()
    [registered] = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "settings"]
    room.guild.set_command_permissions(registered, {member.member: True})

    for name, options in USES.items():
        whose = {"member": member.member} if name in ("wallet", "history") else {}
        whose |= {"role": room.guild.create_role("Regular")} if name == "role" else {}
        assert "Manage Server" in said(await member.slash(f"settings {name}", **options, **whose))
    assert await room.database.value("SELECT count(*) FROM server_settings") == 0
    assert await member.chips() == 1000


async def test_the_season_button_checks_the_permission_again(room, boss):
    question = (await boss.slash("settings season")).response.message
    await room.env.bot.get_guild(room.guild.id).get_role(room.guild.roles["Boss"].id).delete()
    assert "Manage Server" in said(await boss.tap(question, "Start a new season"))


async def test_tables_keep_to_the_channels_named(room, boss):
    cards, chat = room.channel, room.guild.create_text_channel("chat")
    await boss.slash("settings channel", kind="tables", allow="here")
    assert f"played in <#{cards.id}>" in said(await boss.slash("euchre start", channel=chat))
    assert "no channel" in said(await boss.slash("settings channel", kind="tables", allow="not here"))

    await boss.slash("settings channel", channel=chat, kind="tables", allow="here")
    await boss.slash("settings channel", kind="tables", allow="not here")
    assert f"played in <#{chat.id}>." in said(await boss.slash("euchre start"))
    await boss.slash("settings channel", kind="tables", allow="everywhere")
    await boss.slash("euchre start")
    assert room.showing("Join")


async def test_a_thread_counts_as_its_channel(room, boss):
    await boss.slash("settings channel", kind="tables", allow="here")
    parent = room.env.bot.get_channel(room.channel.id)
    await parent.create_thread(name="cards", message=await parent.send("Tonight"))
    await room.env.settle()
    [room.channel] = room.channel.threads
    await boss.slash("euchre start")
    assert room.showing("Join")


async def test_turning_a_game_off_stops_new_tables_but_not_one_in_play(room, boss):
    await room.seat([boss], hands=1, stick_the_dealer=True)
    assert "**Turned off:** Euchre" in said(await boss.slash("settings game", game="euchre", on=False))
    await room.play_out()
    assert "turned that game off" in said(await boss.press("Play again"))
    assert "turned that game off" in said(await boss.slash("euchre start"))
    await boss.slash("settings game", game="euchre", on=True)
    await boss.press("Play again")
    assert room.showing("Join")


async def test_the_turn_time_applies_to_new_tables_only(room, boss):
    ada, bo, cy = room.friends(3)
    await room.seat([ada, bo])
    await boss.slash("settings turn", seconds=30)
    await room.play(1)
    await room.seat([boss, cy])
    await room.wait(31)
    assert "ran out" in boss.hand.content
    assert "ran out" not in ada.hand.content


async def test_starting_and_daily_chips(room, boss):
    assert await boss.chips() == 1000
    await boss.slash("settings chips", starting=0, daily=7)
    ada = room.person("Ada")
    assert await ada.chips() == 0
    await boss.slash("settings chips", starting=50)
    await ada.slash("chips daily")
    assert [await person.chips() for person in (boss, ada, room.person("Bo"))] == [1000, 7, 50]


async def test_the_largest_stake_covers_buy_ins_too(room, boss):
    await boss.slash("settings chips", largest_stake=100)
    assert "at most 100" in said(await boss.slash("euchre start", stake=101))
    assert "takes 200 chips" in said(await boss.slash("stud start", buy_in=200))
    await boss.slash("euchre start", stake=100)
    assert room.showing("Join")


async def test_slots_have_their_own_channels_limit_and_switch(room, boss):
    arcade = room.guild.create_text_channel("arcade")
    await boss.slash("settings channel", channel=arcade, kind="slots", allow="here")
    assert f"played in <#{arcade.id}>" in said(await boss.slash("slots spin", bet="1"))
    room.channel = arcade
    await boss.slash("settings chips", largest_bet=17)
    assert "costs 18 chips" in said(await boss.slash("slots spin", machine="triple-red-7s", bet="2", lines=9))
    assert await boss.chips() == 1000

    await boss.slash("slots spin", machine="triple-red-hot-777", bet="17")
    chips = await boss.chips()
    await boss.slash("settings game", game="slots", on=False)
    assert "turned that game off" in said(await boss.press("Spin again"))
    assert await boss.chips() == chips


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, {"variant": "benny", "stick_the_dealer": True, "target": 5}),
        (
            {"stick_the_dealer": False, "target": 7},
            {"variant": "benny", "stick_the_dealer": False, "target": 7},
        ),
        ({"variant": "count-down"}, {"variant": "count-down", "stick_the_dealer": True}),
        ({"variant": "shooter"}, {"variant": "shooter"}),
    ],
)
async def test_the_usual_euchre_fills_in_what_goes_with_the_options_given(room, boss, given, expected):
    await boss.slash("settings euchre", target=5, stick_the_dealer=True, variant="benny")
    await boss.slash("euchre start", **given)
    assert (await room.stored_table(1)).options == expected


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("turn", {"seconds": 29}, "from 30 to 600"),
        ("turn", {"seconds": 601}, "from 30 to 600"),
        ("chips", {"starting": 5, "daily": 0}, "daily chips must be from 1"),
        ("chips", {"largest_stake": 10**12}, "to 1,000,000,000"),
        ("euchre", {"variant": "shooter", "stick_the_dealer": True}, "no `stick_the_dealer` option"),
    ],
)
async def test_a_setting_out_of_range_changes_nothing(room, boss, command, options, cause):
    before = said(await boss.slash("settings show"))
    assert cause in said(await boss.slash(f"settings {command}", **options))
    assert said(await boss.slash("settings show")) == before


async def test_a_correction_is_a_ledger_entry_that_says_who_made_it(room, boss):
    ada = room.person("Ada")
    for change, cause in [("500", "add or take away"), ("+all", "add or take away"), ("-1001", "1 to 1,000")]:
        assert cause in said(await boss.slash("settings wallet", member=ada.member, change=change))
    await boss.slash("settings wallet", member=ada.member, change="+1.5k")
    await boss.slash("settings wallet", member=ada.member, change="-200")
    assert await ada.chips() == 2300
    assert "-200` correction by Boss" in said(await ada.slash("chips history"))


async def test_a_new_season_asks_first_and_a_second_yes_starts_no_other(room, boss):
    for question in [(await boss.slash("settings season")).response.message for _ in range(2)]:
        await boss.tap(question, "Start a new season")
    assert room.channel.history(viewer=boss.member)[-1].content == "Season 2 has begun."


async def test_one_servers_settings_and_chips_do_not_show_on_another(room, boss):
    await boss.slash("settings game", game="euchre", on=False)
    await boss.slash("chips daily")
    other = room.env.create_guild("Other club")
    room.channel, boss.member = other.create_text_channel("cards"), other.add_member(boss.user)
    await room.env.settle()
    assert await boss.chips() == 1000
    await boss.slash("euchre start")
    assert room.showing("Join")


async def test_the_rules_of_a_game_that_is_off_say_so(room, boss):
    assert "turned that game off" not in said(await boss.slash("euchre rules"))
    await boss.slash("settings game", game="euchre", on=False)
    assert "turned that game off" in said(await boss.slash("euchre rules"))
