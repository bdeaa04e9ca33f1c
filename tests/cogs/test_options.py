"""The host's menus in a lobby."""

import pytest

from bot.games.euchre.variants.catalogue import VARIANTS
from tests.cogs.room import labels, picks, pictured, said


async def change(host, option, value):
    """Gives the answer to the last tap."""
    menus = (await host.press("Options")).response.message
    if not any(menu.placeholder.startswith(option) for menu, _ in picks(menus)):
        menus = (await host.pick(menus, f"{option}:")).response.message
    return await host.pick(menus, value)


def values(message):
    return [option for menu, option in picks(message) if not menu.custom_id.endswith(":all")]


async def test_the_host_changes_every_kind_of_option_and_the_game_is_played_so(room):
    [ada] = room.friends(1)
    await ada.slash("euchre start")
    for option, value in (
        ("Natural trump", "On"),
        ("Variant", "Benny"),
        ("Hands", "2"),
        ("Computers", "Easy"),
        ("Pace", "Relaxed"),
        ("Stake", "25 chips"),
        ("Who may join", "Only"),
    ):
        await change(ada, option, value)
    lobby = room.showing("Join").content
    assert all(
        each in lobby for each in ("Benny", "Natural", "2 hands", "Easy", "Relaxed", "25 chips", "Private")
    )
    await ada.press("Start")
    rules = (await room.stored_table(1)).state.rules
    assert (rules.variant, rules.natural_trump, rules.hands, rules.level) == ("benny", True, 2, "easy")


async def test_every_variant_is_explained_and_only_those_that_seat_everyone_are_offered(room):
    ada, *others = room.friends(3)
    await ada.slash("euchre start")
    offered = values((await ada.press("Options")).response.message)
    assert {option.value for option in offered if option.description} == set(VARIANTS)
    stale = (await ada.press("Options")).response.message
    for other in others:
        await other.press("Join")
    offered = values((await ada.press("Options")).response.message)
    assert {option.value for option in offered} == {k for k, v in VARIANTS.items() if v.seating.most >= 3}
    assert "at most 2 players" in said(await ada.pick(stale, str(VARIANTS["twelve-card"].name)))
    assert (await room.stored_table(1)).rules.variant == "standard"


async def test_the_standard_game_comes_first_and_then_the_forms_for_those_who_have_come(room):
    ada, *others = room.friends(3)
    await ada.slash("euchre start")
    assert values((await ada.press("Options")).response.message)[0].value == "standard"
    for other in others:
        await other.press("Join")
    usual, *rest = (option.value for option in values((await ada.press("Options")).response.message))
    for_three = {key for key, each in VARIANTS.items() if each.seating.least <= 3 <= each.seating.most}
    assert (usual, set(rest[: len(for_three)])) == ("standard", for_three)


async def test_a_menu_that_no_longer_goes_with_the_variant_is_refused(room):
    [ada] = room.friends(1)
    await ada.slash("euchre start")
    menus = (await ada.press("Options")).response.message
    stale = (await ada.pick(menus, "Canadian loner:")).response.message
    await change(ada, "Variant", str(VARIANTS["double-deck"].name))
    version = (await room.stored_table(1)).version
    assert "does not go with" in said(await ada.pick(stale, "On"))
    assert (await room.stored_table(1)).version == version


async def test_only_the_host_has_the_options(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start")
    await bo.press("Join")
    assert "Only the host" in said(await bo.press("Options"))


@pytest.mark.parametrize(("option", "value"), [("Stake", "100 chips"), ("Pace", "Live")])
async def test_whoever_is_seated_confirms_a_higher_stake_or_a_quicker_pace(room, option, value):
    ada, bo = room.friends(2)
    await ada.slash("dominoes start", stake=10, pace="slow")
    await bo.press("Join")
    await change(ada, option, value)
    assert "Bo (yet to join)" in pictured(room.showing("Join"))
    assert f"<@{bo.user.id}> Ada has raised" in room.posts[-2].content
    assert "held for you" in said(await bo.slash("table list"))
    assert "has gone up" in room.showing("Join").content
    assert "practice game" in room.showing("Join").content
    await bo.press("Join")
    await ada.slash("table invite", member=room.person("Cy").member)
    assert "has gone up" not in room.showing("Join").content
    await ada.press("Start")
    assert await bo.chips() == (900 if option == "Stake" else 990)


async def test_a_lower_stake_needs_no_confirming(room):
    ada, bo = room.friends(2)
    await ada.slash("dominoes start", stake=100)
    await bo.press("Join")
    await change(ada, "Stake", "10 chips")
    await ada.press("Start")
    assert await bo.chips() == 990


async def test_join_for_a_lowered_stake_does_not_pay_the_stake_that_a_restore_brings_back(room):
    ada, bo = room.friends(2)
    await ada.slash("dominoes start", stake=900, players=2)
    [backup] = await room.database.rows("SELECT version, snapshot FROM activities WHERE kind = 'table'")
    await change(ada, "Stake", "10 chips")
    async with room.database.transaction() as transaction:
        # The lobby's message keeps the button that was drawn for 10 chips.
        await transaction.run("UPDATE activities SET version = ?, snapshot = ? WHERE kind = 'table'", *backup)
    room.runtime.activities._cache.clear()
    answer = await bo.press("Join")
    assert await bo.chips() == 1000
    assert "Look at it again" in said(answer)


async def test_a_stake_is_held_to_the_servers_limit_and_the_hosts_wallet(room):
    host, bo = room.person("Host", manage_guild=True), room.person("Bo")
    await host.slash("settings chips", largest_stake=100)
    await host.slash("chips give", member=bo.member, amount="940")
    await host.slash("dominoes start")
    assert "you have 60" in said(await change(host, "Stake", "100 chips"))
    assert [each.value for each in values((await change(host, "Stake", "50 chips")).response.message)][
        -1
    ] == "100"


@pytest.mark.parametrize(
    ("people", "opened", "form"),
    [
        (3, "standard", "three-hand-dummy"),
        (5, "six-suit", "call-partner"),
        (6, "call-partner", "thirty-four-card"),
    ],
)
async def test_the_lobby_recommends_a_form_for_those_who_have_come(room, people, opened, form):
    ada, *others = room.friends(people)
    await ada.slash("euchre start", variant=opened)
    for other in others:
        await other.press("Join")
    await ada.press(f"Play {VARIANTS[form].name}")
    assert not any(label.startswith("Play ") for label in labels(room.showing("Join")))
    await ada.press("Start")
    table = await room.stored_table(1)
    assert (table.rules.variant, len(table.seats), table.terms.counts) == (form, people, True)
