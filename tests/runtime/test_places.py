"""Channels and DMs that refuse the bot."""

from asyncio import sleep

import pytest

from bot.runtime.ports import ChannelGone, Unreachable
from tests.runtime.scripted import ADA, ALWAYS, BOB, DAY, scripted
from tests.simulation.chat import CHANNEL, OTHER_CHANNEL, SHUT_OUT


@scripted
async def test_a_channel_that_refuses_one_message_rests_a_minute_for_all_and_no_other_does(club):
    toys = [await club.add(number) for number in (1, 2, 3)]
    toys.append(await club.add(4, channel_id=OTHER_CHANNEL))
    club.shut_out(1)
    for toy in toys:
        await club.change(toy, count=1)
    await sleep(50)
    assert (club.texts(), club.texts(OTHER_CHANNEL), club.refusals) == (["0"] * 3, ["1"], 1)
    await sleep(5)
    assert club.texts() == ["1"] * 3


@scripted
async def test_a_message_that_is_refused_twice_in_one_update_tries_a_lost_channel_as_seldom_as_any(club):
    toy = await club.add(**club.waiting())
    club.fail("post", ALWAYS, error=Unreachable(SHUT_OUT))
    await club.delete(club.message())
    await sleep(DAY)
    await club.bring_down(toy)
    tries, counts = len(club.requests["post"]), []
    # The tries are after one minute, five more and thirty more.
    for seconds in (100, 300, 1_900, DAY):
        await sleep(seconds)
        counts.append(len(club.requests["post"]) - tries)
    assert counts == [1, 2, 3, 3]


@scripted
async def test_a_rest_is_no_longer_for_a_clock_that_is_put_back(club):
    toy = await club.add()
    club.shut_out(10)
    await club.change(toy, count=1)
    club.step_clock(-DAY)
    await sleep(60)
    assert club.texts() == ["1"]


@scripted
async def test_hands_tell_of_a_lost_channel_until_it_is_back(club):
    toy = await club.add(people=(ADA,))
    club.shut_out(10)
    await club.change(toy, count=1)
    assert (club.texts(ADA), club.displays.channel_error(toy)) == (["Hand 1, no table"], SHUT_OUT)
    await sleep(60)
    assert (club.texts(ADA), club.displays.channel_error(toy)) == (["Hand 1"], None)


@scripted
async def test_a_table_that_has_a_token_goes_on_by_it_and_finds_out_without_it_that_the_channel_is_back(club):
    toy = await club.add(people=(ADA,))
    club.shut_out(10)
    await club.change(toy, count=1)
    await club.tap(toy, club.message())
    await club.change(toy, count=2)
    assert (club.texts(), club.texts(ADA)) == (["2"], ["Hand 2, no table"])
    await sleep(60)
    assert club.texts(ADA) == ["Hand 2"]


@scripted
async def test_a_channel_that_takes_only_edits_keeps_its_message_current(club):
    toy = await club.add()
    club.fail("post", ALWAYS, error=Unreachable("No posts."))
    await club.bring_down(toy)
    await club.change(toy, count=1)
    assert (club.texts(), club.displays.channel_error(toy)) == (["1"], None)


@scripted
async def test_news_that_comes_while_posts_rest_is_announced_after_the_rest(club):
    toy, other = await club.add(1, **club.waiting()), await club.add(2, count=9)
    club.fail("post", error=Unreachable("No posts."))
    await club.bring_down(other)
    await club.change(toy, count=1, headline="soon", wait=600)
    assert club.sounds == ["0", "9", "1"]


@pytest.mark.parametrize("how", ["command", "try again"])
@scripted
async def test_a_rest_ends_when_someone_asks_for_the_table(club, how):
    toy, other = await club.add(1), await club.add(2)
    club.shut_out(1)
    await club.change(other, count=1)
    if how == "command":
        await club.displays.answer_in_channel(club.reply(), toy)
    else:
        club.displays.try_again(toy)
    await sleep(5)
    assert sorted(club.texts()) == ["0", "1"]


@scripted
async def test_steps_go_on_unseen_in_a_channel_that_is_lost(club):
    club.shut_out(ALWAYS)
    toy = await club.add(steps=4)
    assert ((await club.current(toy)).count, club.history) == (4, [])


@scripted
async def test_a_late_tap_on_a_finished_table_is_not_told_that_the_channel_is_lost(club):
    toy = await club.add(people=(ADA,))
    await club.change(toy, is_over=True)
    club.shut_out(10)
    await club.add(2)
    await club.open_panel(toy)
    assert club.panels == ["Last hand 0"]


async def put_away_unshown(club):
    """A waiting toy whose change a channel refused, and which has given that channel up."""
    toy = await club.add(people=(ADA,), **club.waiting())
    club.shut_out(2_400)
    await club.change(toy, count=1, wait=2_500)
    assert (club.texts(), club.texts(ADA)) == (["0"], ["Hand 1, no table"])
    return toy


@scripted
async def test_one_that_waits_in_a_lost_channel_is_shown_at_the_next_start(club):
    await put_away_unshown(club)
    await club.restart()
    assert (club.texts(), club.texts(ADA)) == (["1"], ["Hand 1"])


@scripted
async def test_one_that_waits_in_a_lost_channel_tries_it_again_when_its_hand_is_tapped(club):
    await club.tap(await put_away_unshown(club), club.message(ADA))
    assert (club.texts(), club.texts(ADA)) == (["1"], ["Hand 1"])


@scripted
async def test_one_that_waits_in_a_lost_channel_is_shown_once_another_gets_through(club):
    await put_away_unshown(club)
    await club.add(2, count=9)
    assert (club.texts(), club.texts(ADA)) == (["1", "9"], ["Hand 1"])


@scripted
async def test_an_end_that_comes_while_its_server_is_unavailable_is_shown_when_that_is_back(club):
    toy = await club.add()
    club.outage("server", 200)
    await club.change(toy, is_over=True, wait=205)
    assert club.texts() == ["Over"]


@scripted
async def test_a_rest_ends_with_its_servers_outage(club):
    toy = await club.add()
    club.outage("server", 10)
    await club.change(toy, count=1, wait=12)
    assert club.texts() == ["1"]


@scripted
async def test_a_deleted_channel_is_never_asked_again(club):
    toy = await club.add()
    club.fail("edit", error=ChannelGone())
    for count in (1, 2):
        await club.change(toy, count=count, wait=7_200)
        club.displays.try_again(toy)
    await sleep(5)
    assert club.requests["edit"] == [CHANNEL]


@scripted
async def test_closed_dms_are_tried_once_an_hour_for_all_of_a_persons_tables(club):
    club.chat.closed_dms.add(ADA)
    toys = [await club.add(number, people=(ADA, BOB), letter="first") for number in (1, 2, 3)]
    await sleep(3_000)
    await club.change(toys[0], letter="second")
    assert club.refusals == 1
    club.chat.closed_dms.clear()
    await sleep(600)
    await club.change(toys[0], count=1, letter="third")
    assert club.texts(ADA) == ["Hand 1"]
