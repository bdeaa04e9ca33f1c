"""What stays in the channel: feats, big spins, shared results, and the series of a rematch."""

import dataclasses

import pytest

from bot.features.games import Feat
from bot.render.drawing.icons import tick
from storage import activities as rows
from storage import badges
from storage.activities import Key
from tests.cogs.old_controls import tap_id
from tests.cogs.room import labels, pictured, said
from tests.games.slots import grids
from tests.games.slots.grids import HOT, Rigged
from tests.registry import SPECS

SHORT = {"players": 2, "hands": 1, "level": "easy"}
FIRST_SEAT = Feat(
    key="first",
    name="First seat",
    how="Sit first",
    line="{name} sat first!",
    done_by=lambda view: [0],
    draw_sign=tick,
)


@pytest.fixture
def every_hand(monkeypatch):
    for game in ("euchre", "stud"):
        monkeypatch.setitem(vars(SPECS[game]), "feats", (dataclasses.replace(FIRST_SEAT, key=game),))


def kept(room):
    return [post for post in room.posts if not post.components]


@pytest.mark.usefixtures("every_hand")
async def test_three_hands_stay_silently_above_the_table_and_the_best_is_on_the_card(room):
    await room.seat(room.friends(2), players=2, hands=4, target=21)
    await room.play_out()
    assert [post.content.splitlines()[-1] for post in kept(room)] == ["Ada sat first!"] * 3
    assert len({pictured(post) for post in kept(room)}) == 3
    assert room.posts[-1] == room.showing("Play again")
    assert all(post.flags.silent for post in room.posts[1:])
    assert "Best moment: First seat, by Ada." in pictured(room.table)
    assert len((await room.stored_table(1)).feats) == 4


@pytest.mark.usefixtures("every_hand")
async def test_the_last_hand_can_stay_above_the_result(room):
    await room.seat(room.friends(2), **SHORT)
    await room.play_out()
    assert room.posts == [*kept(room), room.showing("Play again")]
    assert len(room.posts) == 2


@pytest.mark.usefixtures("every_hand")
@pytest.mark.parametrize(("people", "is_on"), [(1, True), (2, False)])
async def test_nothing_stays_against_computers_or_where_it_is_turned_off(room, people, is_on):
    await room.turn_moments(on=is_on)
    await room.seat(room.friends(people), **SHORT)
    await room.play_out()
    assert len(room.posts) == 1
    assert "Best moment" in pictured(room.table)


@pytest.mark.usefixtures("every_hand")
async def test_a_cash_game_that_ends_during_a_result_does_not_count_that_hand_twice(room):
    await room.restart(pause_seconds=25)
    ada, _ = await room.seat(room.friends(2), "stud")
    while not (await room.stored_table(1)).is_holding:
        await room.mover.move()
    await ada.slash("table leave")
    table = await room.stored_table(1)
    assert (table.is_open, len(table.feats), len(kept(room))) == (False, 1, 1)


@pytest.mark.usefixtures("every_hand", "quick_daily")
async def test_the_daily_deal_has_no_feats_and_cannot_be_shared_as_a_table(room):
    ada = room.person("Ada")
    await ada.slash("euchre daily")
    while ada.has_turn:
        await ada.move()
    table = await room.stored_table(1)
    assert (table.is_open, table.feats) == (False, ())
    await tap_id(ada, "table:1:share")
    assert not [post for post in room.posts if post.attachments]
    assert (await room.stored_table(1)).channel_id == 0


async def test_a_private_result_is_shared_once(room):
    ada = room.person("Ada")
    await tap_id(ada, "play:dominoes")
    while ada.has_turn:
        await ada.move()
    before, hand = room.posts, ada.hand
    await ada.tap(hand, "Share")
    assert "Share" not in labels(ada.hand)
    await tap_id(ada, "table:1:share")
    [result] = (post for post in room.posts if post not in before and post.attachments)
    assert "Ada, " in pictured(result)
    assert "Play again" in labels(result)


async def test_a_result_in_a_dm_has_no_channel_to_be_shared_in(room):
    ada = room.person("Ada")
    await ada.slash("chips balance")
    await ada.slash_in_dm("dominoes start")
    while ada.has_turn:
        await ada.move()
    assert labels(ada.hand) == ["Play again"]


async def test_play_again_carries_the_series_until_the_people_change(room):
    ada, bo, cy = room.friends(3)
    await room.seat([ada, bo], "dominoes", players=2)
    await room.play_out()
    assert "Series" not in room.table.content
    [first] = (await room.stored_table(1)).winners
    await ada.press("Play again")
    assert f"Series: 1–0 to {('Ada', 'Bo')[first]}" in room.showing("Join").content
    await bo.press("Join")
    await room.play_out()
    [second] = (await room.stored_table(2)).winners
    score = f"Series: 2–0 to {('Ada', 'Bo')[first]}" if first == second else "Series: level at 1–1"
    assert score in pictured(room.table)
    await ada.press("Play again")
    await cy.press("Join")
    await room.play_out()
    assert "Series" not in pictured(room.table) + room.table.content


async def test_a_few_big_spins_an_hour_stay_above_the_machine(room):
    ada = room.person("Ada")
    room.runtime.activities.rng = Rigged(*[grids.HOT_TOP] * 5)
    await ada.slash("slots spin", machine=HOT)
    for _ in range(3):
        await ada.press("Spin again")
    line = "🎰 **Ada** won **150 chips** on Triple Red Hot 777, from a bet of 1!"
    assert [post.content for post in kept(room)] == [line] * 3
    assert room.posts == [*kept(room), room.showing("Spin again")]
    assert all(post.flags.silent for post in room.posts[1:])
    await room.wait(3_601)
    await ada.press("Spin again")
    assert (len(kept(room)), await ada.chips()) == (4, 1000 + 5 * 149)


async def test_with_moments_off_a_spin_stays_only_if_its_spinner_shares_it(room):
    ada, bo = room.friends(2)
    await room.turn_moments(on=False)
    room.runtime.activities.rng = Rigged(grids.HOT_TOP)
    await ada.slash("slots spin", machine=HOT)
    await room.restart()
    assert "someone else's" in said(await bo.press("Share"))
    assert kept(room) == []
    await ada.press("Share")
    assert "shared already" in said(await tap_id(ada, "slots:share:1"))
    [shared] = kept(room)
    assert "triple red 7" in pictured(shared)
    assert labels(room.showing("Spin again")) == ["Spin again", "Bet +", "Paytable"]


async def test_a_spin_is_stored_for_sharing_only_until_the_next(room):
    ada = room.person("Ada")
    room.runtime.activities.rng = Rigged(grids.BELLS, grids.LOSS)
    await ada.slash("slots spin", lines=2)
    assert room.showing("Share")
    await ada.press("Spin again")
    assert not room.showing("Share")
    assert [await rows.get(room.database, Key("spin", number)) for number in (1, 2)] == [None, None]


@pytest.mark.parametrize("is_on", [True, False])
async def test_only_a_big_spin_earns_its_badge(room, is_on):
    ada = room.person("Ada")
    await room.turn_moments(on=is_on)
    room.runtime.activities.rng = Rigged(grids.BELLS, grids.HOT_TOP)
    await ada.slash("slots spin", lines=2)
    [(player, bet, won)] = await room.database.rows("SELECT player_id, bet, won FROM spins")
    assert 0 < won < 25 * bet
    assert await badges.of_player(room.database, player) == set()
    await ada.slash("slots spin", machine=HOT)
    assert await badges.of_player(room.database, player) == {"big-spin"}
    assert "Big spin" in pictured((await ada.slash("stats")).response)
