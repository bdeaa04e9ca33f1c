"""Whoever was not there is told, once and with a sound: of an ending, a proposal to end, and a removal."""

import pytest

from tests.cogs.room import labels
from tests.cogs.test_paces import DAY, mentions, sounds, waiting_for


class Ear:
    """The DMs that have made a sound for someone since it last listened."""

    def __init__(self, person):
        self.person, self.known = person, set(sounds(person))

    def heard(self):
        new = set(sounds(self.person)) - self.known
        self.known |= new
        return [message.content for message in self.person.dms if message.id in new]


async def two_at(room, pace="slow"):
    return waiting_for(await room.seat(room.friends(2), players=2, pace=pace, stick_the_dealer=True))


@pytest.mark.parametrize("pace", ["live", "relaxed", "slow"])
async def test_the_end_of_a_game_sounds_unless_it_is_live(room, pace):
    friends = await room.seat(room.friends(2), "stud", pace=pace, hands=1)
    folder, winner = waiting_for(friends)
    ears = Ear(folder), Ear(winner)
    await folder.slash_in_dm("stud check")
    ears[0].heard(), ears[1].heard()
    await winner.move("bet 10")
    ears[0].heard(), ears[1].heard()
    await folder.move("fold")
    await room.restart()
    assert ears[0].heard() == []
    assert ["You win" in text for text in ears[1].heard()] == [True] * (pace != "live")


async def test_with_dms_closed_the_end_is_a_mention_that_leads_to_the_hand(room):
    friends = room.friends(2)
    friends[1].close_dms()
    ada, bo = await room.seat(friends, players=2, pace="slow")
    await bo.slash("table end")
    await ada.slash("table end")
    [call] = mentions(room, bo)
    assert "your game is over" in call.content
    assert "agreed to end" in (await bo.tap(call, "Open my hand")).response.content


@pytest.mark.parametrize("on_turn", [False, True])
async def test_a_proposal_to_end_sounds_once_and_its_withdrawal_does_not(room, on_turn):
    mover, waiter = await two_at(room)
    asker, asked = (waiter, mover) if on_turn else (mover, waiter)
    own, ear = Ear(asker), Ear(asked)
    for _ in range(2):
        await asker.slash("table end")
        [text] = ear.heard()
        assert f"{asker.name} would like to end" in text
        assert "Agree to end" in labels(asked.hand)
        await room.restart()
        await asker.slash("table end")
        await asker.press("Play on")
        assert ear.heard() == own.heard() == []


async def test_a_proposal_is_not_told_again_after_a_turn_that_ran_out(room):
    mover, waiter = await two_at(room)
    await waiter.slash("table end")
    await room.wait(DAY - 60)
    ear = Ear(mover)
    await room.wait(61)
    assert ear.heard() == []


async def test_with_dms_closed_a_proposal_is_a_mention_while_it_stands(room):
    mover, waiter = await two_at(room)
    waiter.close_dms()
    await mover.slash("table end")
    [call] = mentions(room, waiter)
    assert f"{mover.name} would like to end" in call.content
    await mover.press("Play on")
    assert not mentions(room, waiter)


async def test_an_agreed_end_sounds_for_the_proposer_alone(room):
    asker, asked = await two_at(room)
    await asker.slash("table end")
    ears = Ear(asker), Ear(asked)
    await asked.press("Agree to end")
    assert [len(ear.heard()) for ear in ears] == [1, 0]


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("pace", ["live", "slow"])
async def test_those_at_a_table_that_a_moderator_closes_are_told(room, pace, has_begun):
    [ada], moderator = room.friends(1), room.person("Mod", manage_messages=True)
    await ada.slash("euchre start", pace=pace)
    if has_begun:
        await ada.press("Start")
    ear, question = Ear(ada), (await moderator.slash("table end")).response.message
    await moderator.tap(question, labels(question)[0])
    [text] = ear.heard()
    assert "A moderator closed" in text


@pytest.mark.parametrize(("pace", "is_told"), [("live", False), ("slow", True)])
async def test_those_who_joined_a_slow_lobby_are_told_that_it_expired(room, pace, is_told):
    ada, bo, cy = room.friends(3)
    await ada.slash("euchre start", pace=pace)
    await bo.press("Join")
    await ada.slash("table invite", member=cy.member)
    await room.wait(3 * DAY + 1)
    for person in (ada, bo):
        assert ["Nobody started" in dm.content for dm in person.dms] == [True] * is_told
        assert len(sounds(person)) == is_told
    assert not cy.dms


async def test_a_host_who_closes_a_slow_lobby_is_the_only_one_not_told(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start", pace="slow")
    await bo.press("Join")
    await ada.slash("table end")
    assert "The host closed" in bo.hand.content
    assert (len(sounds(ada)), len(sounds(bo))) == (0, 1)


async def test_someone_who_is_removed_is_told_how_to_get_back_in_each_time(room):
    ada, bo = room.friends(2)
    await ada.slash("dominoes start", players=3)
    ear = Ear(bo)
    for _ in range(2):
        await bo.press("Join")
        await ada.slash("table remove", member=bo.member)
        [text] = ear.heard()
        assert "removed you" in text
        assert "table invite" in text
        await room.restart()
        await ada.slash("table invite", member=bo.member)
        assert "invited back" in bo.hand.content
        assert ear.heard() == []


async def test_a_removal_is_not_told_again_when_the_game_is_played_and_played_again(room):
    ada, bo = room.friends(2)
    await ada.slash("dominoes start", players=3)
    await bo.press("Join")
    await ada.slash("table remove", member=bo.member)
    ear = Ear(bo)
    await ada.press("Start")
    assert "table invite" not in bo.hand.content
    await room.play_out()
    await ada.press("Play again")
    assert ear.heard() == []


async def test_with_dms_closed_a_removal_is_one_mention_and_nothing_else(room):
    ada, bo = room.friends(2)
    bo.close_dms()
    await ada.slash("euchre start")
    await bo.press("Join")
    await ada.slash("table remove", member=bo.member)
    [call] = mentions(room, bo)
    assert "removed you" in call.content
    assert not bo.panels
