"""A moment stays at most once, above one live message, whatever is lost on the way."""

from asyncio import sleep

import pytest

from bot.runtime.ports import Unreachable
from bot.values.refusal import Refusal
from storage.errors import StorageError
from tests.runtime.scripted import ALWAYS, MOMENT, scripted


@scripted
async def test_the_message_stays_and_a_silent_one_goes_on_below(club):
    toy = await club.add()
    first = club.message()
    await club.change(toy, count=1, moment="Wow")
    await club.change(toy, count=2)
    await club.restart()
    await club.change(toy, count=3)
    await club.bring_down(toy)
    assert (club.texts(), club.messages()[0], club.sounds) == (["Wow", "3"], first, ["0"])


@scripted
async def test_moments_whose_updates_merge_each_stay_in_order(club):
    toy = await club.add()
    club.delays["edit"] = 1
    for count, moment in enumerate((None, "One", None, "Two", None), 1):
        await club.change(toy, count=count, moment=moment, wait=0)
    await sleep(15)
    assert club.texts() == ["One", "Two", "5"]


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("verb", ["edit", "post"])
@scripted
async def test_a_lost_request_is_made_good(club, verb, arrives, crashes):
    toy = await club.add()
    club.fail(verb, ALWAYS if crashes else 1, arrives=arrives)
    await club.change(toy, count=1, moment="Wow")
    await (club.restart() if crashes else sleep(MOMENT))
    assert (club.texts(), club.sounds) == (["Wow", "1"], ["0"])


@pytest.mark.parametrize("arrives", [False, True])
@pytest.mark.parametrize("verb", ["edit", "post"])
@scripted
async def test_a_moment_that_passes_during_a_crash_leaves_one_live_message(club, verb, arrives):
    toy = await club.add()
    club.fail(verb, ALWAYS, arrives=arrives)
    await club.change(toy, count=1, moment="Wow")
    await club.change(toy, count=2, moment=None, wait=0)
    await club.restart()
    assert (club.texts(), club.sounds) == (["2"], ["0"])


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("seconds", [0, 0.05, 0.102, 0.15, 0.205, 0.21, 0.215, 0.3])
@scripted
async def test_a_crash_at_any_point_neither_doubles_nor_loses_it(club, seconds, is_over):
    toy = await club.add()
    await club.change(toy, count=1, moment="Wow", is_over=is_over, wait=seconds)
    await club.restart()
    assert club.texts() == ["Wow", "Over" if is_over else "1"]


@scripted
async def test_a_short_rate_limit_only_delays_it(club):
    toy = await club.add()
    club.limit(4)
    await club.change(toy, count=1, moment="Wow", wait=10)
    assert club.texts() == ["Wow", "1"]


@scripted
async def test_it_is_given_up_if_a_long_limit_would_leave_the_channel_without_the_activity(club):
    toy = await club.add()
    # The tap's token can still edit, but nothing can be posted.
    await club.tap(toy, club.message())
    club.limit(300)
    await club.change(toy, count=1, moment="Wow")
    assert club.texts() == ["1"]
    await sleep(400)
    assert club.texts() == ["1"]


@scripted
async def test_it_is_given_up_where_the_bot_may_edit_and_not_post(club):
    toy = await club.add()
    club.fail("post", ALWAYS, error=Unreachable("I may not post there."))
    await club.change(toy, count=1, moment="Wow")
    assert club.texts() == ["1"]


@scripted
async def test_a_token_that_has_lapsed_does_not_stop_it(club):
    toy = await club.add()
    await club.tap(toy, club.message(), wait=1_000)
    await club.change(toy, count=1, moment="Wow")
    assert club.texts() == ["Wow", "1"]


@scripted
async def test_a_tap_that_was_on_its_way_does_not_overwrite_it(club):
    toy = await club.add()
    reply = club.reply(club.message())
    toy = await club.change(toy, count=1, moment="Wow")
    await club.displays.answer_in_place(reply, toy)
    await sleep(MOMENT)
    assert club.texts() == ["Wow", "1"]


@pytest.mark.parametrize("is_over", [False, True])
@scripted
async def test_a_tap_after_a_restart_does_not_overwrite_it(club, is_over):
    toy = await club.add()
    await club.change(toy, count=1, moment="Wow", is_over=is_over)
    await club.restart()
    await club.tap(toy, club.messages()[0])
    assert club.texts() == ["Wow", "Over" if is_over else "1"]


@scripted
async def test_a_deleted_message_is_replaced_without_a_second_keepsake(club):
    toy = await club.add()
    await club.change(toy, count=1, moment="Wow")
    await club.delete(club.messages()[-1])
    await club.restart()
    await club.change(toy, count=2)
    assert club.texts() == ["Wow", "2"]


@scripted
async def test_a_late_tap_on_an_ended_activity_does_not_keep_its_last_moment_again(club):
    toy = await club.add()
    await club.change(toy, moment="Wow", is_over=True)
    await club.restart()
    await club.tap(toy, club.messages()[-1])
    assert club.texts() == ["Wow", "Over"]


@scripted
async def test_a_takeover_that_a_full_disk_stops_does_not_keep_the_moment_again(club):
    toy = await club.add()
    club.delays["post"] = 1
    await club.change(toy, moment="Wow", is_over=True, wait=0.5)
    club.faults.disk_is_full = True
    await sleep(MOMENT)
    with pytest.raises(StorageError):
        async with club.displays.taking_over(toy.key, club.reply(club.messages()[-1])):
            pass
    club.faults.disk_is_full = False
    await sleep(30)
    assert club.texts() == ["Wow", "Over"]


@pytest.mark.parametrize("when", ["half left", "left", "restarted"])
@scripted
async def test_a_kept_message_cannot_be_taken_over(club, when):
    toy = await club.add()
    reply = club.reply(club.message())
    club.fail("post", ALWAYS if when == "half left" else 0)
    await club.change(toy, moment="Wow", is_over=True)
    if when == "restarted":
        await club.restart()
        reply = club.reply(club.messages()[0])
    with pytest.raises(Refusal, match="staying in the channel"):
        async with club.displays.taking_over(toy.key, reply):
            pass
    club.mend()
    await sleep(30)
    assert club.texts() == ["Wow", "Over"]
