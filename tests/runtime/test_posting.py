"""An activity ends up with one message, whatever is lost on the way."""

from asyncio import sleep

import pytest

from bot.runtime.messages.channel import BURIED_UNDER
from bot.values.screen import Screen
from storage.errors import StorageError
from tests.runtime.scripted import ADA, ALWAYS, MOMENT, scripted
from tests.simulation.chat import CHANNEL, OTHER_CHANNEL


async def unheard(club, **fields):
    """A toy whose post has arrived, and is yet to be tried again."""
    club.fail("post", arrives=True)
    toy = await club.add(wait=0.2, **fields)
    assert club.texts() == ["0"]
    return toy


@pytest.mark.parametrize("crashes", [False, True])
@scripted
async def test_a_post_whose_answer_was_lost_is_found_and_brought_up_to_date(club, crashes):
    toy = await unheard(club)
    first = club.message()
    await club.change(toy, count=1, wait=0)
    await (club.restart() if crashes else sleep(MOMENT))
    assert (club.messages(), club.texts()) == ([first], ["1"])


@scripted
async def test_a_nonce_that_leads_to_a_deleted_message_gives_way_to_a_new_one(club):
    await unheard(club)
    club.chat.messages.clear()
    await sleep(MOMENT)
    assert club.texts() == ["0"]


@scripted
async def test_a_nonce_that_is_answered_with_a_deleted_messages_id_is_followed_by_a_new_post(club):
    await unheard(club)
    club.delays["edit"] = 1
    await sleep(0.5)
    club.chat.messages.clear()
    await sleep(MOMENT)
    assert club.texts() == ["0"]


@pytest.mark.parametrize("replaces_one", [False, True])
@scripted
async def test_a_lost_post_leaves_no_twin_after_its_channel_has_refused_the_bot(club, replaces_one):
    if replaces_one:
        toy = await club.add()
        club.fail("post", arrives=True)
        await club.bring_down(toy, wait=0.2)
    else:
        toy = await unheard(club)
    club.shut_out(30)
    await club.change(toy, count=1, wait=90)
    assert club.texts() == ["1"]


@scripted
async def test_a_lost_post_gives_way_to_one_in_another_channel(club):
    await club.change(await unheard(club), channel_id=OTHER_CHANNEL)
    assert (club.texts(), club.texts(OTHER_CHANNEL)) == ([], ["0"])


@scripted
async def test_a_lost_post_that_is_tapped_is_kept(club):
    toy = await unheard(club)
    await club.tap(toy, tapped := club.message())
    assert club.messages() == [tapped]


@scripted
async def test_a_lost_post_is_no_twin_of_a_commands_answer(club):
    toy = await unheard(club)
    lost = club.message()
    await club.displays.answer_in_channel(club.reply(), toy)
    await sleep(MOMENT)
    assert club.message() is not lost


async def tapped_while_posts_fail(club):
    toy = await unheard(club)
    club.fail("post", ALWAYS)
    await club.tap(toy, club.message())
    return toy


@scripted
async def test_a_nonce_that_leads_to_an_adopted_message_spares_it_after_a_restart(club):
    await tapped_while_posts_fail(club)
    tapped = club.message()
    await club.restart()
    assert club.messages() == [tapped]


@pytest.mark.parametrize("restarts", [False, True])
@scripted
async def test_a_nonce_that_leads_to_a_finished_activitys_message_spares_it(club, restarts):
    await club.change(await tapped_while_posts_fail(club), is_over=True)
    await club.restart() if restarts else club.mend()
    await sleep(60)
    assert club.texts() == ["Over"]


@scripted
async def test_a_crash_after_each_of_two_new_posts_leaves_one_message(club):
    toy = await club.add()
    for _ in range(2):
        club.fail("post", ALWAYS, arrives=True)
        await club.bring_down(toy, wait=0.2)
        await club.restart(wait=10)
    assert club.texts() == ["0"]


@scripted
async def test_one_that_waits_finishes_coming_down_its_channel_after_a_crash(club):
    toy = await club.add(**club.waiting())
    old = club.message()
    club.fail("post", ALWAYS, arrives=True)
    await club.bring_down(toy)
    await club.restart()
    assert club.message() is not old


@scripted
async def test_a_buried_message_comes_down_silently_at_its_next_change(club):
    toy = await club.add()
    old = club.message()
    for count, lines in enumerate((BURIED_UNDER - 1, 1), 1):
        assert club.message() is old
        for _ in range(lines):
            club.displays.count_chat(CHANNEL, 0)
        await club.change(toy, count=count)
    assert (club.message() is old, club.texts(), club.sounds) == (False, ["2"], ["0"])


@scripted
async def test_news_sounds_once_through_a_lost_answer_and_restarts(club):
    toy = await club.add()
    club.fail("post", arrives=True)
    await club.change(toy, count=1, headline="soon", wait=0.2)
    for _ in range(2):
        await club.restart()
    assert (club.texts(), club.sounds) == (["1"], ["0", "1"])


@pytest.mark.parametrize("arrived", [True, False])
@scripted
async def test_a_commands_answer_is_looked_for_after_a_crash(club, arrived):
    await club.runtime.tasks.stop()
    reply, toy = club.reply(), await club.add()
    async with club.database.transaction() as transaction:
        await club.displays.reserve_answer(transaction, toy, reply)
    if arrived:
        await reply.send(Screen("0"), private=False)
    await club.restart()
    assert (club.texts(), len(club.requests["post"])) == (["0"], 0 if arrived else 1)


@pytest.mark.parametrize("is_private", [False, True])
@scripted
async def test_an_answer_on_a_full_disk_is_stored_once_there_is_room(club, is_private):
    toy = await club.add(people=(ADA,))
    club.faults.disk_is_full = True
    with pytest.raises(StorageError):
        await (club.open_panel(toy) if is_private else club.displays.answer_in_channel(club.reply(), toy))
    answer = max(club.chat.messages)
    await sleep(5)
    club.faults.disk_is_full = False
    await sleep(10)
    await club.restart()
    await club.change(toy, count=1)
    assert club.chat.messages[answer].screen.text == ("Hand 1" if is_private else "1")
    assert club.texts() == ["1"]


@scripted
async def test_a_message_that_an_edit_finds_gone_is_posted_again(club):
    toy = await club.add()
    club.chat.messages.clear()
    await club.change(toy, count=1)
    assert club.texts() == ["1"]


@pytest.mark.parametrize("waits", [False, True])
@scripted
async def test_a_deleted_message_comes_back_once_a_version(club, waits):
    toy = await club.add(**club.waiting() if waits else {})
    for count in range(2):
        await club.change(toy, count=count)
        await club.delete(club.message())
        assert club.texts() == [str(count)]
        await club.delete(club.message())
        assert club.texts() == []


@scripted
async def test_a_waiting_ones_deleted_message_comes_back_through_a_crash(club):
    await club.add(**club.waiting())
    club.fail("post", ALWAYS)
    await club.delete(club.message())
    await club.restart()
    assert club.texts() == ["0"]


@scripted
async def test_a_token_that_has_lapsed_gives_way_to_a_plain_edit(club):
    toy = await club.add()
    await club.tap(toy, tapped := club.message(), wait=1_000)
    await club.change(toy, count=1)
    assert (club.messages(), club.texts()) == ([tapped], ["1"])
