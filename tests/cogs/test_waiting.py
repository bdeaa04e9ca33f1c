"""Nobody waits for ever, and how games end early."""

from tests.cogs.room import TURN_SECONDS, labels, links, said


async def test_a_slow_player_gets_one_reminder_which_goes_when_they_move(room):
    await room.seat(room.friends(4))
    slow = room.mover
    await room.wait(19)
    assert len(slow.dms) == 1
    await room.wait(50)
    hand, reminder = slow.dms
    assert [user.id for user in reminder.mentions] == [slow.user.id]
    assert f"/{hand.id}>)" in reminder.content
    await slow.move()
    assert len(slow.dms) == 1


async def test_the_reminder_comes_to_the_channel_for_someone_who_plays_there(room):
    await room.seat(room.friends(4))
    slow = room.mover
    await slow.press("My hand")
    await room.wait(21)
    assert slow.member.mention in room.showing("Open my hand").content
    await slow.press("Open my hand")
    await slow.move()
    assert len(room.posts) == 1


async def test_after_two_timeouts_the_computer_keeps_the_seat_until_its_owner_is_back(room):
    await room.seat(room.friends(4))
    idle = room.mover
    await room.wait(TURN_SECONDS + 1)
    assert f"{idle.name} ran out of time" in room.table.content
    while not idle.has_turn:
        await room.play(1)
    await room.wait(TURN_SECONDS + 1)
    assert f"The computer is playing for {idle.name}" in room.table.content
    await room.play(6)
    assert not idle.has_turn
    assert "I'm back" in said(await idle.slash("euchre bid", call="pass"))

    await idle.tap(idle.hand, "I'm back")
    assert "The computer is playing" not in room.table.content
    while not idle.has_turn:
        await room.play(1)


async def test_a_move_of_ones_own_wipes_out_a_missed_turn(room):
    [ada] = await room.seat(room.friends(1))
    for _ in range(2):
        await room.wait(TURN_SECONDS + 1)
        await ada.move()
    assert room.showing("My hand")


async def test_downtime_costs_nobody_their_turn(room):
    await room.seat(room.friends(4))
    mover = room.mover
    await room.runtime.tasks.stop()
    await room.wait(3600)
    await room.restart()
    await room.wait(TURN_SECONDS - 5)
    assert room.mover is mover
    await room.wait(6)
    assert f"{mover.name} ran out of time" in room.table.content


async def test_nobody_runs_out_of_time_while_the_gateway_is_down(room):
    await room.seat(room.friends(4))
    await room.gateway("shard_disconnect")
    await room.wait(TURN_SECONDS * 3 - 2)
    await room.gateway("shard_resumed")
    await room.wait(TURN_SECONDS - 1)
    assert "ran out of time" not in room.table.content
    await room.wait(2)
    assert "ran out of time" in room.table.content


async def test_a_table_that_everyone_has_walked_away_from_ends(room):
    await room.seat(room.friends(2))
    for _ in range(6):
        await room.wait(TURN_SECONDS + 1)
    assert "Everyone left" in room.table.content
    assert [len(person.dms) for person in room.people] == [1, 1]


async def test_someone_who_left_may_sit_elsewhere_but_not_in_two_places(room):
    ada, bo = await room.seat(room.friends(2))
    await ada.press("Leave")
    await ada.slash("euchre start")
    assert "already have a seat" in said(await ada.tap(ada.hand, "I'm back"))
    assert "has closed" in said(await bo.slash("table end")), "hosting has passed to Bo"


async def test_leaving_a_game_among_people_asks_first_and_forfeits(room):
    ada, *_ = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    await ada.tap((await ada.press("Leave")).response.message, "Stay")
    assert "The computer is playing" not in room.table.content
    await ada.tap((await ada.press("Leave")).response.message, "Leave the game")
    await room.play_out()
    assert "Ada left, and forfeited" in room.table.content
    assert "Ada" not in next(line for line in room.table.content.splitlines() if "🏆" in line)


async def test_the_last_side_may_take_the_win(room):
    ada, bo, _, di = await room.seat(room.friends(4))
    await bo.slash("table leave")
    assert "Take the win" not in labels(room.table)
    await di.slash("table leave")
    assert "Only the last side" in said(await bo.press("Take the win"))
    await ada.press("Take the win")
    assert "Ada and Cy win!" in room.table.content


async def test_the_last_side_is_given_the_win_on_leaving(room):
    ada, bo, _, di = await room.seat(room.friends(4))
    await bo.slash("table leave")
    await di.slash("table leave")
    assert "you win" in said(await ada.slash("table leave"))
    assert "Ada and Cy win!" in room.table.content


async def test_a_game_among_people_ends_only_if_all_present_agree(room):
    ada, bo, cy, di = await room.seat(room.friends(4))
    await ada.slash("table end")
    await bo.press("Agree to end")
    await cy.tap(cy.hand, "Agree to end")
    assert "Ada, Bo and Cy would like to end" in room.table.content
    await di.slash("table leave")
    assert "agreed to end" in room.table.content
    assert "🏆" not in room.table.content


async def test_a_moderator_ends_a_game_only_from_outside_it(room):
    seated = room.person("Seated", manage_messages=True)
    await room.seat([seated, *room.friends(3)])
    assert "asked to end" in said(await seated.slash("table end"))
    assert "not at a table" in said(await room.person("Onlooker").slash("table end"))

    moderator = room.person("Moderator", manage_messages=True)
    await moderator.tap((await moderator.slash("table end")).response.message, "End Seated's Euchre")
    assert "A moderator closed this table" in room.table.content


async def test_opponents_cannot_turn_a_proposal_to_end_into_a_draw_by_leaving(room):
    ada, bo, cy = await room.seat(room.friends(3), variant="cut-throat")
    await ada.slash("table end")
    await bo.slash("table leave")
    await cy.slash("table leave")
    await ada.press("Take the win")
    assert "Ada wins!" in room.table.content


async def test_a_player_who_closes_their_dms_in_mid_game_is_reminded_in_the_channel(room):
    await room.seat(room.friends(4))
    room.mover.close_dms()
    await room.wait(21)
    assert room.mover.member.mention in room.showing("Open my hand").content


async def test_hands_follow_a_waiting_table_that_is_brought_down(room):
    ada, bo = await room.seat(room.friends(2), "dominoes", pace="slow")
    for person in (ada, bo):
        await person.more()
    moved = (await ada.slash("table show")).response.message
    for person in (ada, bo):
        assert not links(person.hand), "the page with the old link has gone"
        [link] = links(await person.more())
        assert link.endswith(f"/{moved.id}")
