"""The home card: where it shows, and that everything is reached from it by taps."""

from dataclasses import replace

import discord
import pytest
from msgspec.structs import replace as with_fields
from simcord.backend.serializers import guild_create_payload

from bot.features.guide import home
from bot.features.guide.offer import Offer
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.text import phone
from bot.values import catalogues
from bot.values.screen import Select
from bot.values.shortcuts import Shortcut
from tests.cogs.room import controls, labels, picks, said
from tests.registry import PRESENTATIONS, REGISTRY, SPECS

READ_ONLY = discord.PermissionOverwrite(send_messages=False)


async def pinned(room, channel=None):
    """Returns a card that a moderator has posted."""
    return (await room.person("Boss", administrator=True).slash("play", channel)).response.message


async def walk(person, message, *path):
    """Taps each label on the answer to the one before, and returns the last answer."""
    for label in path:
        result = await person.tap(message, label)
        message = result.response.message
    return result


def cards_in(channel):
    return [message for message in channel.history() if message.author.bot and "Help" in labels(message)]


def read_only_channel(room):
    everyone, bot = room.guild.default_role, room.env.bot.get_guild(room.guild.id).me
    overwrites = {everyone: READ_ONLY, bot: discord.PermissionOverwrite(send_messages=True)}
    return room.guild.create_text_channel("welcome", overwrites=overwrites)


async def test_taps_alone_reach_a_first_move_in_every_game_and_all_the_rest(room):
    card = await pinned(room)
    for key in PRESENTATIONS:
        person = room.person(key)
        await walk(person, card, str(SPECS[key].board.name), "Play now")
        assert (await person.move()).response.message.content.startswith("-# **")
        assert "1 · Hand" in labels((await person.tap(card, "My games")).response.message)
    moved = await room.database.value(
        """SELECT count(DISTINCT game) FROM journal JOIN tables ON tables.id = table_id
           WHERE entry ->> 'mover' = 'person'"""
    )
    assert moved == len(PRESENTATIONS)
    ada = room.person("Ada")
    assert said(await ada.tap(card, "Free chips")).startswith("Here are 200 chips")
    await walk(ada, card, "Slots", "Spin Triple Red 7s for 9 chips")
    await room.wait(30)
    assert "Ada" in room.posts[-1].content
    assert await room.database.value("SELECT count(*) FROM spins") == 1
    leaders = await ada.tap(card, "Leaders")
    assert "Ada" in said(await ada.pick(leaders.response.message, "Chips"))
    await ada.tap(card, "Daily deal")
    assert ada.has_turn
    await walk(ada, card, "Club night", "Pairs")
    assert "Partner" in labels(room.posts[-1])
    await ada.pick((await ada.tap(card, "League")).response.message, "Dominoes")
    await ada.press("Join")
    assert "league" in room.posts[-1].content.lower()
    assert "Ada" in room.posts[-1].content
    assert (room.posts[0].id, room.posts[0].edited_at) == (card.id, None)


async def test_every_button_answers_privately_and_leaves_the_card(room):
    card, ada = await pinned(room), room.person("Ada")
    for label in labels(card):
        assert "went wrong" not in said(await ada.tap(card, label))
    assert [(post.id, post.edited_at) for post in room.posts] == [(card.id, None)]


async def test_a_game_that_is_turned_off_leaves_new_cards_and_says_so_on_old_ones(room):
    card = await pinned(room)
    [boss] = room.people
    await boss.slash("settings game", game="euchre", on=False)
    gone = {"Euchre", "Daily deal", "Club night"}
    assert set(labels(card)) - set(labels((await boss.slash("help")).response.message)) == gone
    for label in gone:
        assert "turned that game off" in said(await boss.tap(card, label))


async def test_with_friends_opens_one_lobby_in_the_games_own_further_way(room):
    games = room.env.bot.services.registry.games
    games["euchre"] = replace(games["euchre"], with_friends={"Quick game": {"hands": 2}})
    card, ada = await pinned(room), room.person("Ada")
    screen = (await ada.tap(card, "Euchre")).response.message
    await ada.tap(screen, "Quick game")
    assert "already have a seat" in said(await ada.tap(screen, "With friends"))
    assert room.showing("Join")
    assert (await room.stored_table(1)).options == {"hands": 2}
    assert await room.database.value("SELECT count(*) FROM tables") == 1


@pytest.mark.parametrize("path", [("Euchre", "With friends"), ("Club night", "Progressive")])
@pytest.mark.parametrize("why", ["kept to another", "read-only"])
async def test_what_cannot_open_here_opens_where_it_can(room, path, why):
    welcome = read_only_channel(room) if why == "read-only" else room.guild.create_text_channel("general")
    card, ada = await pinned(room, welcome), room.person("Ada")
    if why != "read-only":
        await room.people[0].slash("settings channel", kind="tables", allow="here")
    assert f"<#{room.channel.id}>" in said(await walk(ada, card, *path))
    assert room.showing("Join")
    assert [post.id for post in welcome.history() if not post.flags.ephemeral] == [card.id]


async def test_no_machine_is_offered_where_its_player_cannot_post(room):
    screen = await room.person("Ada").tap(await pinned(room, read_only_channel(room)), "Slots")
    assert "cannot post in this channel" in said(screen)
    assert labels(screen.response.message) == ["How to play", "Paytable"]


async def test_open_tables_lists_only_those_that_one_may_see_and_join(room):
    card, (ada, bo, cy) = await pinned(room), room.friends(3)
    boss, hidden = room.people[0], {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[room.env.bot.get_guild(room.guild.id).me] = discord.PermissionOverwrite(view_channel=True)
    await boss.slash("fantan start", room.guild.create_text_channel("staff", overwrites=hidden))
    await bo.slash("dominoes start", private=True)
    assert "No table is open" in said(await cy.tap(card, "Open tables"))
    lobby = (await ada.slash("euchre start")).response.message
    listed = await cy.tap(card, "Open tables")
    assert "3 seats free" in said(listed)
    assert [link.url for link in controls(listed.response.message)] == [lobby.jump_url]
    assert "Fan Tan" in said(await boss.tap(card, "Open tables"))


async def test_call_me_can_be_taken_back(room):
    card, (ada, bo, cy) = await pinned(room), room.friends(3)
    await bo.tap(card, "Call me")
    await walk(cy, card, "Call me", "Stop calling me")
    await ada.slash("euchre start")
    assert (await ada.press("Call players")).response.content.startswith(f"<@{bo.user.id}> Ada")


async def test_a_night_and_a_league_that_are_open_are_found(room):
    card, friends = await pinned(room), room.friends(4)
    for label, group, options in (("League", "league", {"game": "dominoes"}), ("Club night", "club", {})):
        sign_up = (await friends[0].slash(f"{group} open", **options)).response.message
        found = await friends[1].tap(card, label)
        assert room.posts[-1].id == sign_up.id
        assert [link.url for link in controls(found.response.message)] == [sign_up.jump_url]
        for person in friends:
            await person.press("Join")
        await friends[0].slash(f"{group} start")
        [link] = controls((await friends[1].tap(card, label)).response.message)
        [post] = (each for each in room.posts if each.jump_url == link.url)
        assert all(each.custom_id.startswith(f"{group}:") for each in controls(post))


async def test_a_mention_is_answered_once_a_minute_and_chat_or_a_reply_never(room):
    ada, mention = room.person("Ada"), f"{room.env.bot.user.mention} how do I play?"
    await ada.member.send(room.channel, "How do I play?")
    assert not room.posts
    for _ in range(3):
        await ada.member.send(room.channel, mention)
    [card] = room.posts
    await room.wait(61)
    await ada.member.send(room.channel, "Thanks", reply_to=card)
    assert len(room.posts) == 1
    await ada.member.send(room.channel, mention)
    assert len(cards_in(room.channel)) == 2


async def test_a_mention_of_the_bots_own_role_counts_and_of_another_does_not(room):
    ada, other = room.person("Ada"), room.guild.create_role("Players", mentionable=True)
    await ada.member.send(room.channel, f"<@&{other.id}>")
    assert not room.posts
    own = room.guild.create_role("Sevens Club", mentionable=True)
    server = room.env.bot.get_guild(room.guild.id)
    server.get_role(own.id).tags = discord.RoleTags({"bot_id": server.me.id})
    await ada.member.send(room.channel, f"<@&{own.id}>")
    assert len(cards_in(room.channel)) == 1


async def test_a_dm_gets_only_buttons_that_work_there_and_never_buries_a_live_hand(room):
    ada, _ = await room.seat(room.friends(2), "dominoes")
    await ada.user.send_dm("Nice one")
    assert not cards_in(ada.user.dm_channel)
    await ada.slash("table leave")
    await room.wait(61)
    await ada.user.send_dm("Hello?")
    [card] = cards_in(ada.user.dm_channel)
    assert labels(card)[len(SPECS) :] == ["Daily deal", "My games", "Help"]
    screen = (await ada.tap(card, "Euchre")).response.message
    assert "With friends" not in labels(screen)
    await ada.tap(screen, "Play now")
    assert ada.has_turn


@pytest.mark.parametrize(
    ("system", "closed", "greeted"), [("c", "", "c"), (None, "a", "b"), ("c", "c", "a"), ("a", "abc", "")]
)
async def test_a_new_server_is_greeted_once_where_the_bot_may_speak(room, system, closed, greeted):
    server, backend = room.env.create_guild(), room.env.backend
    channels = {
        name: server.create_text_channel(
            name, overwrites={server.default_role: READ_ONLY} if name in closed else {}
        )
        for name in "abc"
    }
    joined = dict(guild_create_payload(backend, backend.get_guild(server.id)))
    joined.pop("unavailable", None)
    backend.emit("GUILD_CREATE", joined | {"system_channel_id": system and str(channels[system].id)})
    await room.env.settle()
    await room.restart()
    assert "".join(name * len(cards_in(channel)) for name, channel in channels.items()) == greeted
    assert len(room.requests("POST", "/messages")) == len(greeted)


async def test_the_card_goes_without_its_picture_where_the_bot_may_not_attach_one(room):
    no_files = {room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = room.guild.create_text_channel("plain", overwrites=no_files)
    await room.person("Ada").member.send(channel, room.env.bot.user.mention)
    assert [card.attachments for card in cards_in(channel)] == [[]]


async def test_a_moderator_sets_the_server_up_by_menus(room):
    cards, card = room.channel, await pinned(room)
    ada, boss = room.person("Ada"), room.people[0]
    assert "Manage Server" in said(await ada.tap(card, "Set up"))
    screen = (await boss.tap(card, "Set up")).response.message
    for menu in ("setup:channel", "setup:daily"):
        await boss.member.select(screen, [str(cards.id)], custom_id=menu)
    assert "Asia/Tokyo" in said(await boss.pick(screen, "Tokyo"))
    box = await boss.pick(screen, "Somewhere else")
    assert "Europe/Oslo" in said(await boss.member.submit_modal(box, {"answer": "oslo"}))
    assert await server_settings.load(room.database, room.guild.id) == ServerSettings(
        table_channels=(cards.id,),
        slots_channels=(cards.id,),
        daily_channel=cards.id,
        timezone="Europe/Oslo",
        held_day=(await server_settings.load(room.database, room.guild.id)).held_day,
    )
    await boss.pick(screen, "Every channel")
    assert not (await server_settings.load(room.database, room.guild.id)).table_channels
    await boss.tap(screen, "Check this channel")
    assert any("Posting" in message.content for message in cards.history(viewer=boss.member))


async def test_set_up_asks_for_the_permission_at_every_pick(room):
    card, mod = await pinned(room), room.person("Mod", manage_guild=True)
    screen = (await mod.tap(card, "Set up")).response.message
    assert "#cards" in [option.label for _, option in picks(screen)]
    room.env.backend.get_guild(room.guild.id).members[mod.user.id].role_ids.clear()
    assert "Manage Server" in said(await mod.pick(screen, "Tokyo"))
    assert (await server_settings.load(room.database, room.guild.id)).timezone == "UTC"


async def test_moments_can_be_turned_off(room):
    boss = room.person("Boss", manage_guild=True)
    assert "**Big moments:** off" in said(await boss.slash("settings moments", on=False))
    assert not (await server_settings.load(room.database, room.guild.id)).moments


@pytest.mark.parametrize("name", ["Go", "Stud poker", "A game with a very long name indeed"])
def test_the_card_fits_a_phone_and_five_rows_with_any_number_of_games(name):
    euchre, shortcuts = SPECS["euchre"], [*REGISTRY.shortcuts, *[Shortcut("A plug-in's", "x")] * 9]
    for count in range(25):
        board = with_fields(euchre.board, name=name)
        games = {
            key: replace(euchre, key=key, board=board) for key in ["euchre", *map(str, range(23))][:count]
        }
        card = home.card(Offer(games, ServerSettings()), shortcuts, in_dm=False)
        assert phone.fits(card)
        assert len(card.rows) <= 5
        assert all(0 < len(row) <= 5 for row in card.rows if not isinstance(row, Select))
        ids = [each.custom_id for row in card.rows if not isinstance(row, Select) for each in row]
        in_menu = [each.value for row in card.rows if isinstance(row, Select) for each in row.options]
        assert [each.removeprefix("home:game:") for each in ids if "home:game" in each] + in_menu == list(
            games
        )
        assert {each.custom_id for each in REGISTRY.shortcuts if count or not each.game} < set(ids)


@pytest.mark.parametrize("key", SPECS)
def test_a_games_screen_fits_a_phone(key):
    offer, spec = Offer(SPECS, ServerSettings()), SPECS[key]
    assert phone.fits(
        home.table_game(offer, spec, in_dm=False) if spec.presentation else home.other_game(spec, 1, None)
    )


@pytest.mark.parametrize(
    ("group", "options"), [("club", {"rounds": 1, "hands": 1}), ("league", {"game": "dominoes"})]
)
async def test_open_another_opens_no_sign_up_where_its_tapper_cannot_post(room, group, options):
    cards, room.channel = room.channel, read_only_channel(room)
    staff = [room.person(name, administrator=True) for name in "ABCD"]
    await staff[0].slash(f"{group} open", **options)
    for person in staff[group == "club" :]:
        await person.press("Join")
    await staff[0].press("Start")
    if group == "league":
        await walk(staff[0], room.showing("More"), "More", "End…", "End the league")
    while not room.showing("Standings"):
        await room.mover.move()
    await walk(room.person("Ada"), room.showing("Standings"), "More", "Open another")
    assert not room.showing("Start")
    room.channel = cards
    assert room.showing("Start")


async def test_a_dash_typed_for_a_time_zone_is_refused_in_words(room):
    screen = (await room.person("Mod", manage_guild=True).tap(await pinned(room), "Set up")).response.message
    box = await room.people[0].pick(screen, "Somewhere else")
    assert "not one time zone" in said(await room.people[0].member.submit_modal(box, {"answer": "-"}))


async def test_games_lists_every_game_on_one_page(room):
    listed = await room.person("Ada").slash("games")
    assert all(spec.command in said(listed) for spec in SPECS.values())
    assert not labels(listed.response.message)


async def test_no_language_loses_a_button_of_the_card(room):
    def ids(message):
        return {control.custom_id for control in controls(message)}

    english = ids(await pinned(room))
    for locale in catalogues.locales()[1:]:
        await room.people[0].slash("settings language", language=locale)
        assert ids((await room.people[0].slash("play")).response.message) == english, locale
