"""Where a table cannot be kept, and where commands are offered."""

import pytest

from tests.cogs import places
from tests.cogs.room import said


@pytest.mark.parametrize(("go_there", "cause"), places.CAUSES.items())
async def test_a_wrong_place_is_refused_with_its_cause_and_costs_nothing(room, go_there, cause):
    ada = room.person("Ada")
    await go_there(room)
    for command in ("euchre start", "stud start", "club open", "slots spin"):
        assert cause in said(await ada.slash(command))
    assert await room.database.rows("SELECT kind FROM activities") == [("stocktake",)]
    assert await ada.chips() == 1000


async def test_a_voice_chat_with_connect_takes_a_table(room):
    ada = room.person("Ada")
    await places.voice_chat(room, connect=True)
    await ada.slash("euchre start")
    assert room.showing("Join")


async def test_a_private_thread_takes_a_table_until_the_bot_is_taken_out(room):
    ada = room.person("Ada")
    await places.private_thread(room, with_bot=True)
    assert not (await ada.slash("euchre start")).response.ephemeral

    removal = {"id": room.channel.id, "guild_id": room.guild.id, "removed_member_ids": [room.env.bot.user.id]}
    room.env.backend.emit("THREAD_MEMBERS_UPDATE", removal | {"member_count": 1})
    await room.env.settle()
    assert "not in this private thread" in said(await ada.slash("slots spin"))


async def test_a_server_that_has_not_been_heard_from_is_not_blamed_on_the_thread(room):
    ada = room.person("Ada")
    await places.private_thread(room)
    room.env.bot.get_guild(room.guild.id).unavailable = True
    assert "not yet told me" in said(await ada.slash("euchre start"))


async def test_what_belongs_to_a_server_is_not_offered_in_dms(room):
    tree = room.env.bot.tree
    contexts = {command.name: command.to_dict(tree)["contexts"] for command in tree.get_commands()}
    assert [contexts[name] for name in ("leaderboard", "stats", "settings")] == [[0]] * 3
    assert contexts["privacy"] == [0, 1]
