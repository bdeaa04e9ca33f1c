"""Private messages: in a DM or a panel, with news, and DMs that are opened ahead of need."""

from asyncio import sleep

from bot.runtime.ports import Unreachable
from storage import players
from tests.runtime.scripted import ADA, ALWAYS, BOB, CY, MOMENT, scripted
from tests.runtime.toy import setting


@scripted
async def test_a_hand_is_kept_wherever_it_was_last_used(club):
    toy = await club.add(people=(ADA,))
    await club.open_panel(toy)
    await club.change(toy, count=1)
    assert (club.panels, club.texts(ADA)) == (["Hand 1"], ["In the channel"])
    await club.tap(toy, club.message(ADA))
    await club.change(toy, count=2)
    assert (club.panels, club.texts(ADA)) == ([], ["Hand 2"])


@scripted
async def test_a_hand_goes_back_to_its_dm_when_its_panels_token_lapses(club):
    toy = await club.add(people=(ADA,))
    await club.open_panel(toy, wait=1_000)
    await club.change(toy, turn=ADA)
    assert club.texts(ADA) == ["Your turn 0"]


@scripted
async def test_someone_who_joins_with_closed_dms_is_told_so_once_and_given_a_panel(club):
    club.chat.closed_dms.add(ADA)
    toy = await club.add()
    joining = club.activities.change(toy, setting, people=(ADA,))
    await club.displays.answer_in_place(club.reply(club.message()), toy, ADA, joining)
    await sleep(MOMENT)
    await club.change(toy, count=1)
    assert club.panels == ["Your DMs are closed", "Hand 1"]


@scripted
async def test_someone_who_has_opened_their_dms_gets_a_hand_at_the_next_table_that_they_join(club):
    club.chat.closed_dms.add(ADA)
    await club.change(await club.add(1, people=(ADA,), channel_id=0), is_over=True)
    club.chat.closed_dms.clear()
    toy = await club.add(2)
    joining = club.activities.change(toy, setting, people=(ADA,))
    await club.displays.answer_in_place(club.reply(club.message()), toy, ADA, joining)
    await sleep(MOMENT)
    assert (club.texts(ADA), club.panels) == (["Hand 0"], [])


@scripted
async def test_a_readers_news_sounds_once_across_restarts(club):
    toy = await club.add(people=(ADA,), channel_id=0)
    await club.change(toy, count=1, letter="your move")
    await club.restart()
    assert (club.texts(ADA), club.sounds) == (["Hand 1"], ["Hand 0", "Hand 1"])


@scripted
async def test_a_turn_is_shown_somewhere_when_its_hand_was_in_another_bot_accounts_dm(club):
    toy = await club.add(people=(ADA,), **club.waiting())
    club.shut_out(ALWAYS, ADA)
    # As another of their tables has found out by now.
    async with club.database.transaction() as transaction:
        await players.set_dm_channel(transaction, ADA, new_dm := 500)
    await club.change(toy, turn=ADA, letter="your move", wait=600)
    assert "Call 0" in club.texts() or club.texts(new_dm) == ["Your turn 0"]


@scripted
async def test_expected_readers_dms_are_opened_once_and_ahead_of_need(club):
    toy = await club.add(expected=(ADA,))
    await club.change(toy, expected=(ADA, BOB))
    assert (club.requests["open_dm"], club.texts(ADA)) == ([ADA, BOB], [])
    await club.restart()
    await club.change(toy, people=(ADA, BOB))
    assert (club.requests["open_dm"], club.texts(ADA), club.texts(BOB)) == ([ADA, BOB], *[["Hand 0"]] * 2)


@scripted
async def test_dms_are_opened_one_at_a_time_and_a_lost_request_is_made_again(club):
    club.delays["open_dm"] = 1
    club.fail("open_dm")
    await club.add(expected=(ADA, BOB, CY), wait=0.5)
    assert len(club.requests["open_dm"]) == 1
    await sleep(10)
    assert set(club.chat.dms_opened) == {ADA, BOB, CY}


@scripted
async def test_a_dm_that_cannot_be_opened_holds_up_no_other(club):
    club.fail("open_dm", error=Unreachable("No such user."))
    await club.add(expected=(ADA, BOB), wait=600)
    assert (len(club.requests["open_dm"]), len(club.chat.dms_opened)) == (2, 1)
