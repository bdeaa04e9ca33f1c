"""The stand-in, as discord.py finds it."""

import asyncio

import discord
import pytest

from bot.practice import emojis, world
from bot.practice.errors import Declined
from bot.practice.records import CHANNEL_ID, SERVER_ID
from tests.practice.showcase import held, open_thread, picture, png, refusal, showcase_in, view_of
from tests.wire.driver import control

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_options_arrive_typed(server, guest):
    server.player("Ann")
    reply = await guest.run("cards deal", suit="hearts", count=5, face="up", twice="true", to="Ann")
    assert reply.content == "hearts 5 up True Ann"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "needs suit"),
        ({"suit": "x", "count": "6"}, "count is at most 5"),
        ({"suit": "x", "count": "0"}, "count is at least 1"),
        ({"suit": "x", "count": "many"}, "count takes a whole number"),
        ({"suit": "x", "face": "sideways"}, "face is one of: up, down"),
        ({"suit": "x", "to": "Nobody"}, "to is one of: Guest"),
        ({"suit": "x", "colour": "red"}, "no option called colour"),
    ],
)
async def test_bad_options_never_reach_the_bot(server, guest, options, reason):
    with pytest.raises(Declined, match=reason):
        await guest.run("cards deal", **options)
    assert server.posts() == []


async def test_autocomplete_tolerates_unfinished_options(guest):
    answer = await guest.client.command("cards deal", {"suit": "de", "count": "lots"}, focused="suit")
    assert answer.choices == [{"name": "Spades", "value": "spades"}]


async def test_only_the_first_player_manages_and_only_in_the_server(server, guest):
    assert (await guest.run("manage")).content == "May manage: True"
    with pytest.raises(Declined, match="not a command that Ann can use here"):
        await server.player("Ann").run("manage")
    with pytest.raises(Declined, match="not a command"):
        await guest.run("manage", in_dm=True)


async def test_a_command_in_a_dm_is_answered_there_alone(server, guest):
    reply = await guest.run("counter", in_dm=True)
    assert guest.dms() == [reply]
    with pytest.raises(Declined, match="gone"):
        await server.player("Ann").tap("Count", reply)


async def test_a_tap_replaces_the_picture_and_its_file(server, guest):
    before = await guest.run("counter")
    after = await guest.tap("Count")
    assert (after.id, [each.description for each in after.pictures]) == (before.id, ["1 taps"])
    assert not server.world.folder.file(before.pictures[0].id).exists()
    assert server.world.folder.file(after.pictures[0].id).read_bytes().startswith(b"\x89PNG")


async def test_a_modal_comes_back_filled_in(server, guest):
    message = await guest.run("counter")
    opened = await guest.client.tap(message.id, control(message, "Bet").custom_id)
    await guest.client.submit(opened.modal, {"amount": "1k", "remark": "gulp"}, message_id=message.id)
    assert [post.content for post in server.posts()] == ["Bet 1k gulp"]


async def test_a_deferred_private_reply_stays_private(server, bot, guest, channel):
    interaction, waiting = await held(bot, guest)
    receipt = await interaction.response.defer(ephemeral=True, thinking=True)
    assert receipt.is_thinking()
    assert (await waiting).message_id == str(receipt.message_id)
    await interaction.followup.send("Your cards")
    second = await interaction.followup.send("More", ephemeral=True, wait=True)
    await second.edit(content="Fewer")
    assert [message.content for message in guest.messages()] == ["Your cards", "Fewer"]
    assert server.player("Ann").messages() == []
    assert await refusal(channel.get_partial_message(second.id).edit(content="x")) == (404, 10008)
    await interaction.delete_original_response()
    assert [message.content for message in guest.messages()] == ["Fewer"]


async def test_a_token_reaches_only_its_own_messages_and_lapses(server, bot, guest, channel):
    other = await channel.send("Not yours")
    interaction, waiting = await held(bot, guest)
    await interaction.response.send_message("Mine")
    await waiting
    assert await refusal(interaction.followup.edit_message(other.id, content="x")) == (404, 10008)
    server.world.skip(15 * 60 + 1)
    assert await refusal(interaction.edit_original_response(content="x")) == (401, 50027)


async def test_a_late_answer_is_refused_and_the_person_is_told(server, bot, guest):
    server.network.answer_seconds = 0.01
    interaction, waiting = await held(bot, guest)
    with pytest.raises(Declined, match="did not answer"):
        await waiting
    assert await refusal(interaction.response.send_message("Sorry")) == (404, 10062)


async def test_a_nonce_posts_once(server, channel):
    first, again = [await channel.send("Table", nonce="table-1") for _ in range(2)]
    assert (again.id, len(server.posts())) == (first.id, 1)


async def test_an_edit_appends_files_unless_it_lists_them(server, bot, channel):
    message = await channel.send(file=picture("first"))
    await message.edit(content="Words")
    await message.add_files(picture("second"))
    assert [each.description for each in server.posts()[0].pictures] == ["first", "second"]
    await message.edit(attachments=[])
    assert server.posts()[0].pictures == []


async def test_refusals_carry_discords_codes(server, bot, guest, channel):
    gone = await channel.send("Soon gone")
    await gone.delete()
    assert await refusal(gone.edit(content="x")) == (404, 10008)
    assert await refusal(bot.get_partial_messageable(404).send("x")) == (404, 10003)
    assert await refusal(channel.send("x" * 2001)) == (400, 50035)
    assert await refusal(channel.send("")) == (400, 50006)
    dm = await bot.create_dm(discord.Object(guest.person.id))
    server.world.allow_dms(guest.person, False)
    assert await refusal(dm.send("Your cards")) == (403, 50007)


async def test_a_missing_route_says_where_to_add_it(channel, caplog):
    assert await refusal(channel.create_invite()) == (404, 0)
    assert "bot/practice/rest.py" in caplog.text


async def test_the_bot_hears_of_chat_and_deletions_but_not_the_words(bot, guest):
    heard, deleted = (asyncio.create_task(bot.wait_for(e)) for e in ("message", "raw_message_delete"))
    said = guest.client.say("Hello")
    guest.client.delete(said.id)
    assert ((await heard).author.display_name, (await heard).content) == ("Guest", "")
    assert (await deleted).message_id == int(said.id)


async def test_a_reply_names_who_asked_for_it(bot, guest):
    heard = asyncio.create_task(bot.wait_for("message"))
    await guest.run("counter")
    assert (await heard).interaction_metadata.user.display_name == "Guest"


async def test_members_are_found_by_id(server, bot):
    ann = server.player("Ann").person
    found = await bot.get_guild(int(SERVER_ID)).query_members(user_ids=[int(ann.id), 404])
    assert [member.display_name for member in found] == ["Ann"]


async def test_a_mention_pings_only_when_allowed(server, guest, channel):
    await channel.send(f"<@{guest.person.id}>", allowed_mentions=discord.AllowedMentions.none())
    only_guest = discord.AllowedMentions(users=[discord.Object(guest.person.id)])
    await channel.send(f"<@{guest.person.id}> <@404>", allowed_mentions=only_guest)
    assert [post.pinged_ids for post in server.posts()] == [[], [guest.person.id]]


def inside(thread, server, name):
    return server.player(name).inside(str(thread.id)).client


async def test_a_thread_holds_its_own_chat_commands_taps_and_private_replies(server, bot, guest, channel):
    thread = await open_thread(channel, "Table 1")
    ann = inside(thread, server, "Ann")
    heard = asyncio.create_task(bot.wait_for("message"))
    said = ann.say("Hello")
    assert (await heard).channel.name == "Table 1"
    guest.client.delete(said.id)

    waiting = asyncio.create_task(ann.command("hold", {}))
    interaction = await bot.held.get()
    assert (interaction.channel.id, interaction.channel.parent_id) == (thread.id, channel.id)
    await interaction.response.send_message("Your cards", ephemeral=True)
    await waiting
    await ann.command("counter", {})
    await guest.tap("Count")
    await (await thread.send("Soon gone")).delete()
    await (await thread.send("Dealing")).edit(content="Dealt")
    seen = [(int(each.channel_id), each.content) for each in server.player("Ann").messages()]
    assert seen == [(thread.id, "Your cards"), (thread.id, "Tapped 1"), (thread.id, "Dealt")]
    assert [each.content for each in guest.messages()] == ["Tapped 1", "Dealt"]


async def test_the_manager_decides_whether_the_bot_makes_threads(server, bot, guest, channel):
    with pytest.raises(Declined, match="Only the server's manager"):
        server.player("Ann").client.allow_threads(False)
    for allowed in (True, False):
        updated = asyncio.create_task(bot.wait_for("guild_channel_update"))
        guest.client.allow_threads(allowed)
        await updated
        assert channel.permissions_for(channel.guild.me).create_public_threads is allowed
    assert await refusal(open_thread(channel, "Table 1")) == (403, 50013)
    interaction, waiting = await held(bot, guest)
    await interaction.response.defer()
    await waiting
    assert not interaction.app_permissions.create_public_threads


async def test_a_bot_that_starts_later_finds_the_threads_and_its_permissions(server):
    async with showcase_in(server) as bot:
        channel = bot.get_channel(int(CHANNEL_ID))
        assert await refusal(open_thread(channel, "x" * 101)) == (400, 50035)
        assert await refusal(channel.create_thread(name="Private")) == (403, 50013)
        await open_thread(channel, "Table 1")
    server.world.allow_threads(False)
    async with showcase_in(server) as bot:
        [thread] = bot.get_channel(int(CHANNEL_ID)).threads
        may = thread.permissions_for(thread.guild.me)
    assert (thread.name, may.send_messages_in_threads, may.create_public_threads) == ("Table 1", True, False)


async def test_the_oldest_thread_makes_way_with_its_messages(server, bot, channel, monkeypatch):
    monkeypatch.setattr(world, "MOST_THREADS", 1)
    oldest = await open_thread(channel, "Table 1")
    ann = inside(oldest, server, "Ann")
    waiting = asyncio.create_task(ann.command("hold", {}))
    interaction = await bot.held.get()
    await interaction.response.send_message("Dealing")
    await waiting
    created = asyncio.create_task(bot.wait_for("thread_create", check=lambda new: new.id != oldest.id))
    await open_thread(channel, "Table 2")
    assert channel.guild.get_thread((await created).id).name == "Table 2"
    assert len(channel.threads) == 1
    assert await refusal(oldest.send("x")) == await refusal(interaction.followup.send("x")) == (404, 10003)
    with pytest.raises(Declined, match="thread is gone"):
        ann.say("Hello?")
    assert server.world.messages == {}


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_taps_token_reaches_the_tapped_message_as_its_original(server, bot, guest, channel, deferred):
    table = await channel.send("Table")
    heard = asyncio.create_task(bot.wait_for("interaction"))
    waiting = asyncio.create_task(guest.client.tap(str(table.id), "unrouted"))
    tap = await heard
    await (tap.response.defer() if deferred else tap.response.edit_message(content="Dealing"))
    await waiting
    assert (await tap.original_response()).id == table.id
    await tap.edit_original_response(content="Dealt")
    assert [(int(post.id), post.content) for post in server.posts()] == [(table.id, "Dealt")]
    await tap.delete_original_response()
    assert await refusal(tap.edit_original_response(content="x")) == (404, 10008)


async def test_a_public_deferral_is_filled_in_and_is_then_a_channel_message(server, bot, guest, channel):
    interaction, waiting = await held(bot, guest)
    await interaction.response.defer(thinking=True)
    await waiting
    assert [post.thinking for post in server.posts()] == [True]
    spin = await interaction.edit_original_response(attachments=[picture("reels")])
    await channel.get_partial_message(spin.id).edit(content="You win")
    assert [(post.thinking, post.content, len(post.pictures)) for post in server.posts()] == [
        (False, "You win", 1)
    ]


async def test_a_silent_post_stays_silent(server, channel):
    await channel.send("Loud")
    quiet = await channel.send("Quiet", silent=True)
    assert (await quiet.edit(content="Still quiet")).flags.suppress_notifications
    assert [post.silent for post in server.posts()] == [False, True]


async def test_an_archived_thread_refuses_edits_until_a_post_reopens_it(bot, channel):
    thread = await open_thread(channel, "Table 1")
    table, spare = await thread.send("Table"), await thread.send("Spare")
    assert (await thread.edit(archived=True)).archived
    assert await refusal(table.edit(content="x")) == await refusal(thread.edit(name="x")) == (400, 50083)
    await spare.delete()
    await thread.send("Again")
    await table.edit(content="Dealt")
    assert not (await bot.fetch_channel(thread.id)).archived
    assert await refusal(thread.edit(locked=True)) == await refusal(channel.edit(name="x")) == (403, 50013)


async def test_a_message_has_one_thread_with_its_own_id(channel):
    lobby = await channel.send("Lobby")
    assert (await lobby.create_thread(name="Table 1")).id == lobby.id
    assert await refusal(lobby.create_thread(name="Table 2")) == (400, 160004)


async def test_emojis_are_checked_kept_and_needed_by_controls(server, bot, channel, monkeypatch):
    def create(name, image=None):
        return bot.create_application_emoji(name=name, image=image or png())

    ace, king = await create("AS"), await create("k" * 32, png().ljust(256 * 1024))
    for name in ("AS", "A", "k" * 33, "A-S", "ÅS"):
        assert await refusal(create(name)) == (400, 50035)
    for image in (png().ljust(256 * 1024 + 1), png()[:12]):
        assert await refusal(create("QS", image)) == (400, 50035)
    monkeypatch.setattr(emojis, "MOST_EMOJIS", 2)
    assert await refusal(create("QS")) == (400, 30008)
    await king.delete()
    assert await refusal(king.delete()) == (404, 10014)
    assert await bot.fetch_application_emojis() == [ace]
    assert list(world.World(server.world.folder).emojis) == [str(ace.id)]

    sent = await channel.send(view=view_of(discord.ui.Button(emoji=ace), discord.ui.Button(emoji="🎲")))
    menu = discord.ui.Select(options=[discord.SelectOption(label="King", emoji=king)])
    for gone, path in ((discord.ui.Button(emoji=king), "emoji"), (menu, "options.0.emoji")):
        with pytest.raises(discord.HTTPException, match=f"(?s)50035.*components.0.{path}.id: Invalid emoji"):
            await sent.edit(view=view_of(gone))
