"""`/settings role` and `/chips shop`, through the real bot."""

import json

import discord
import pytest

from bot.features.roles import giving, purchases, screens
from bot.features.servers.settings import RoleOffer
from bot.text.phone import fits
from bot.values.catalogues import locales
from bot.values.language import speaking
from storage import servers
from tests.cogs.room import controls, labels, said
from tests.cogs.test_leaderboard import board, import_strangers

BUY = "High roller · 300 chips"
GIVING = "PUT", "/guilds/*/members/*/roles/*"


@pytest.fixture
async def boss(room):
    return room.person("Boss", manage_guild=True, manage_roles=True)


@pytest.fixture
async def role(room, boss):
    """For sale. A newer role is a lower one."""
    role = room.guild.create_role("High roller")
    assert f"<@&{role.id}> · 300 chips" in said(await boss.slash("settings role", role=role, price=300))
    return role


@pytest.fixture
async def ada(room):
    return room.person("Ada")


async def shop(person):
    return (await person.slash("chips shop")).response.message


def holders(room, role):
    members = room.env.backend.get_guild(room.guild.id).members
    return [
        person.name
        for person in room.people
        if person.user.id in members and role.id in members[person.user.id].role_ids
    ]


async def edit(room, role, **changes):
    room.env.backend.edit_role(room.guild.id, role.id, changes)
    await room.env.settle()


async def test_a_role_is_bought_in_one_tap_and_charged_once(room, role, ada):
    first, second = await shop(ada), await shop(ada)
    assert "is yours, for 300 chips" in said(await ada.tap(first, BUY))
    assert holders(room, role) == ["Ada"]
    assert labels(await shop(ada)) == []
    # A tap that left the phone before the role came does not list it among the tapper's.
    room.env.backend.remove_member_role(room.guild.id, ada.user.id, role.id)
    await ada.tap(second, BUY)
    assert await ada.chips() == 700
    await ada.tap(await shop(ada), BUY)
    assert await ada.chips() == 400


async def test_a_role_that_discord_refuses_is_refunded(room, role, ada):
    room.env.inject_error(*GIVING, status=403, code=50013)
    assert "You have your 300 chips back" in said(await ada.tap(await shop(ada), BUY))
    assert (await ada.chips(), holders(room, role)) == (1000, [])
    assert "refund for a role" in said(await ada.slash("chips history"))


@pytest.mark.parametrize(("gains_power", "ending"), [(False, (700, ["Ada"])), (True, (1000, []))])
async def test_a_purchase_cut_short_ends_as_a_role_or_a_refund(
    room, role, ada, monkeypatch, gains_power, ending
):
    async def crash(activities, discord_port, purchase):
        return purchase

    with monkeypatch.context() as crashing:
        crashing.setattr(purchases, "complete", crash)
        await ada.tap(await shop(ada), BUY)
        await ada.tap(await shop(ada), BUY)
    assert (await ada.chips(), holders(room, role)) == (700, [])
    await edit(room, role, permissions=discord.Permissions(ban_members=gains_power).value)
    await room.restart()
    await room.wait(21)
    assert (await ada.chips(), holders(room, role)) == ending


async def test_nothing_is_bought_at_another_price_or_without_the_chips(room, boss, role, ada):
    first, second = await shop(ada), await shop(ada)
    await boss.slash("settings wallet", member=ada.member, change="-800")
    assert "That takes 300 chips" in said(await ada.tap(first, BUY))
    await boss.slash("settings role", role=role, price=100)
    assert "offer has changed" in said(await ada.tap(second, BUY))
    assert (await ada.chips(), holders(room, role)) == (200, [])


async def test_a_role_that_may_not_be_given_is_refused_with_the_cause(room, boss, role, ada):
    async def refusal(offered, by=boss, **options):
        return said(await by.slash("settings role", role=offered, **(options or {"price": 5})))

    helper = room.guild.create_role("Helper")
    room.guild.create_text_channel(
        "help", overwrites={helper: discord.PermissionOverwrite(manage_messages=True)}
    )
    assert "can moderate (Manage Messages)" in await refusal(helper)
    assert "managed" in await refusal(room.guild.create_role("Booster", managed=True))
    assert "managed" in await refusal(room.guild.default_role)
    assert "takes the Manage Roles" in await refusal(role, room.person("Clerk", manage_guild=True))
    junior = room.person("Junior", manage_guild=True, manage_roles=True)
    assert "not below the highest role" in await refusal(role, junior)
    assert "from 1 to" in await refusal(role, price=0)
    assert "not both" in await refusal(role, price=5, board="chips")

    offered, own = await shop(ada), room.env.bot.get_guild(room.guild.id).me.top_role
    await edit(room, room.guild.roles["Boss"], position=100)
    await edit(room, role, position=99)
    assert "not below my own" in said(await ada.tap(offered, BUY))
    await edit(room, own, permissions=own.permissions.value & ~discord.Permissions.elevated().value)
    assert "Server Settings → Roles" in await refusal(role)
    paused = await shop(ada)
    assert f"Sales are paused.\n-# <@&{role.id}>: I lack Manage Roles" in paused.content
    assert [(each.label, each.disabled) for each in controls(paused)] == [("High roller · paused", True)]
    assert await ada.chips() == 1000


async def test_a_leaders_role_follows_the_gold_medal(room, boss):
    role, (ada, bo) = room.guild.create_role("Richest"), room.friends(2)

    async def after_a_minute():
        await room.wait(61)
        return holders(room, role)

    await ada.chips()
    await boss.slash("settings role", role=role, board="chips")
    await bo.chips()
    assert await after_a_minute() == ["Ada"], "among equals, the holder keeps it"
    await bo.slash("chips daily")
    await room.restart()
    assert await after_a_minute() == ["Bo"]
    await bo.tap((await bo.slash("privacy delete")).response.message, "Delete my data")
    assert await after_a_minute() == ["Ada"]
    assert str(bo.user.id) not in repr(await room.database.rows("SELECT snapshot FROM activities"))
    await boss.slash("settings role", role=role, board="chips", period="week")
    assert await after_a_minute() == [], "nobody has won anything this week"
    await boss.slash("settings role", role=role)
    await after_a_minute()
    assert await room.database.rows("SELECT due FROM activities WHERE kind = 'leaders'") == [(None,)]


async def test_a_role_is_not_sold_once_the_moderators_own_is_deleted(room, role, ada):
    offered = await shop(ada)
    room.env.backend.delete_role(room.guild.id, room.guild.roles["Boss"].id)
    await room.env.settle()
    assert "offer it again" in said(await ada.tap(offered, BUY))
    assert (await ada.chips(), holders(room, role)) == (1000, [])


@pytest.mark.parametrize("is_refunded", [False, True])
async def test_a_leader_who_once_bought_the_role_keeps_it(room, boss, role, ada, is_refunded):
    if is_refunded:
        room.env.inject_error(*GIVING, status=403, code=50013)
    await ada.tap(await shop(ada), BUY)
    await boss.slash("settings role", role=role, board="chips")
    await room.wait(61)
    assert holders(room, role) == ["Ada"]
    await boss.slash("settings role", role=role)
    await room.wait(61)
    assert holders(room, role) == ([] if is_refunded else ["Ada"])


@pytest.mark.parametrize("locale", locales())
def test_the_fullest_shop_fits_a_phone(locale):
    wares = [
        screens.Ware("W" * 100, screens.ShopId(n, 10**9, 0), False) for n in range(screens.MOST_FOR_SALE)
    ]
    with speaking(locale):
        assert fits(screens.shop(wares, 10**10, screens.receipt(refunded(giving.Obstacle.ABOVE_BOT))))
        why = giving.explained(giving.Obstacle.NO_PERMISSION)
        assert fits(screens.shop([ware._replace(obstacle=why) for ware in wares], 10**10))


def refunded(refusal):
    return purchases.Purchase(
        id=1, server_id=1, channel_id=0, player=1, offer=RoleOffer(1, 10**9), refusal=refusal
    )


async def test_a_refund_is_stored_as_a_code_and_an_older_sentence_still_tells_of_one(room, role, ada):
    room.env.inject_error(*GIVING, status=403, code=50013)
    assert "Discord refused" in said(await ada.tap(await shop(ada), BUY))
    stored = await room.database.value("SELECT snapshot FROM activities WHERE kind = 'purchase'")
    assert json.loads(stored)["refusal"] == "refused"
    older = screens.receipt(refunded("Discord refused to give that role."))
    assert older == "That role could not be given. You have your 1,000,000,000 chips back."


async def test_an_offer_that_an_older_release_stored_with_a_title_is_named_by_its_board(room, boss, role):
    await boss.slash("settings role", role=role, board="chips", period="week")
    stored = json.loads(await servers.settings(room.database, room.guild.id))
    assert "title" not in stored["roles"][0]
    stored["roles"][0]["title"] = "As it was"
    async with room.database.transaction() as transaction:
        await servers.save_settings(transaction, room.guild.id, json.dumps(stored))
    listing = said(await boss.slash("settings role", role=room.guild.create_role("Other")))
    assert f"<@&{role.id}> · leads Chips this week" in listing


@pytest.mark.parametrize(("has_landed", "ending"), [(True, (700, ["Ada"])), (False, (1000, []))])
async def test_a_try_that_went_unanswered_before_a_refusal_leaves_the_role_or_the_refund(
    room, role, ada, has_landed, ending
):
    room.env.inject_error(*GIVING, status=503)
    assert "will follow" in said(await ada.tap(await shop(ada), BUY))
    if has_landed:
        room.env.backend.add_member_role(room.guild.id, ada.user.id, role.id)
    room.env.inject_error(*GIVING, status=403, code=50013, times=None)
    await room.wait(21)
    assert (await ada.chips(), holders(room, role)) == ending


@pytest.fixture
async def richest(room, boss):
    """Ada has this role, and Bo is next in line."""
    role, (ada, bo) = room.guild.create_role("Richest"), room.friends(2)
    await ada.slash("chips daily")
    await bo.chips()
    await boss.slash("settings role", role=role, board="chips")
    await room.wait(61)
    assert holders(room, role) == ["Ada"]
    return role, ada, bo


@pytest.mark.parametrize("away", ["a moment", "a minute", "until a board is shown"])
async def test_a_leader_who_leaves_and_rejoins_has_the_role_again(room, richest, away):
    role, ada, bo = richest
    room.guild.remove_member(ada.member)
    if away == "until a board is shown":
        await board(bo)
    if away != "a moment":
        await room.wait(61)
        assert holders(room, role) == ["Bo"]
    room.guild.add_member(ada.user)
    await room.wait(61)
    assert holders(room, role) == ["Ada"]


async def test_imported_people_who_have_left_keep_the_role_from_nobody(room, richest):
    role, ada, _ = richest
    await import_strangers(room, 600)
    await room.wait(61)
    assert holders(room, role) == ["Ada"]
    assert len(room.requests("PUT", f"/roles/{role.id}")) == 1
    # Too far down among the leavers to be looked up, but she shows herself.
    room.guild.remove_member(ada.member)
    await room.wait(61)
    ada.member = room.guild.add_member(ada.user)
    await ada.chips()
    await room.wait(61)
    assert holders(room, role) == ["Ada"]


@pytest.mark.parametrize(("has_landed", "ending"), [(True, (700, ["Ada"])), (False, (1000, []))])
async def test_a_purchase_that_will_not_load_leaves_the_role_or_the_refund(
    room, role, ada, errors, has_landed, ending
):
    room.env.inject_error(*GIVING, status=503)
    await ada.tap(await shop(ada), BUY)
    if has_landed:
        room.env.backend.add_member_role(room.guild.id, ada.user.id, role.id)
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = 'torn' WHERE kind = 'purchase'")
    await room.restart()
    await room.wait(21)
    assert "will not load" in errors.pop()
    await room.wait(21)
    assert (await ada.chips(), holders(room, role)) == ending
