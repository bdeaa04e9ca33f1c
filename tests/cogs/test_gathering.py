"""Finding players: calls, invitations, private tables, and taking a computer's seat."""

import re

import pytest

from storage import servers
from tests.cogs.room import TURN_SECONDS, hand_in, labels, said


def pinged(result):
    assert not result.response.ephemeral
    return {user.id for user in result.response.message.mentions}


async def test_a_call_mentions_twenty_of_those_who_asked_once_in_half_an_hour(room):
    host, quiet, sorry = room.friends(3)
    await host.slash("euchre start", pace="slow")
    assert "Nobody else here has asked" in said(await host.press("Call players"))
    keen = [room.person(f"Keen {number}") for number in range(22)]
    for person in (host, sorry, *keen):
        await person.slash("table notify")
    await sorry.slash("table notify", on=False)
    assert "Only the host" in said(await quiet.press("Call players"))

    first = pinged(await host.press("Call players"))
    assert len(first) == 20
    assert "Join" in labels(room.posts[-1])
    await room.restart()
    await quiet.slash("dominoes start", pace="slow")
    assert "just been called" in said(await quiet.press("Call players"))
    await quiet.slash("table leave")
    await room.wait(1_801)
    assert first | pinged(await host.press("Call players")) == {each.user.id for each in keen}


async def test_an_invitation_mentions_someone_and_holds_their_seat(room):
    ada, bo, cy = room.friends(3)
    await ada.slash("dominoes start", players=2)
    assert pinged(await ada.slash("table invite", member=bo.member)) == {bo.user.id}
    assert "already have a seat" in said(await ada.slash("table invite", member=bo.member))
    assert "Every seat is taken or held" in said(await ada.slash("table invite", member=cy.member))
    assert "being held" in said(await cy.press("Join"))
    await bo.press("Join")
    assert room.showing("My hand")


@pytest.mark.parametrize("way", ["Leave", "table leave", "privacy delete", "leaving the server"])
async def test_a_held_seat_is_freed(room, way):
    ada, bo, cy = room.friends(3)
    await ada.slash("dominoes start", players=2)
    await ada.slash("table invite", member=bo.member)
    if way == "Leave":
        await bo.press(way)
    elif way == "leaving the server":
        room.guild.remove_member(bo.member)
        await ada.slash("table remove", member=bo.user)
    elif labels(answer := (await bo.slash(way)).response.message):
        await bo.tap(answer, "Delete my data")
    await cy.press("Join")
    assert room.showing("My hand")


async def test_a_bot_or_an_outsider_cannot_be_invited(room):
    [ada] = room.friends(1)
    await ada.slash("euchre start")
    bot = room.guild.add_member(room.env.create_user("robot", bot=True))
    assert "is a bot" in said(await ada.slash("table invite", member=bot))
    assert "not on this server" in said(
        await ada.slash("table invite", member=room.env.create_user("stranger"))
    )
    assert (await room.stored_table(1)).version == 1


async def test_a_private_table_admits_only_the_invited_even_to_its_rematch(room):
    ada, bo, cy = room.friends(3)
    await ada.slash("stud start", private=True, hands=2)
    assert "Call players" not in labels(room.showing("Join"))
    assert "private" in said(await cy.press("Join"))
    await ada.slash("table invite", member=bo.member)
    await bo.press("Join")
    assert "Only the host" in said(await bo.slash("table invite", member=cy.member))
    await ada.press("Start")
    assert labels(room.table) == ["My hand", "React", "Rules", "Leave"]
    await room.play_out()
    assert "private" in said(await cy.press("Play again"))
    await bo.press("Play again")
    await ada.press("Join")
    assert len((await room.stored_table(2)).present_seats) == 2


async def test_the_host_removes_someone_who_stays_out_until_invited(room):
    ada, bo, cy = room.friends(3)
    await ada.slash("euchre start")
    await bo.press("Join")
    assert "Only the host" in said(await bo.slash("table remove", member=ada.member))
    assert "no seat" in said(await ada.slash("table remove", member=cy.member))
    await ada.slash("table remove", member=bo.member)
    assert "Bo" not in room.showing("Join").content
    assert "removed you" in said(await bo.press("Join"))
    await ada.slash("table invite", member=bo.member)
    await bo.press("Join")
    assert len((await room.stored_table(1)).present_seats) == 2


async def test_an_onlooker_partners_a_lone_player_and_the_game_becomes_live(room):
    ada, bo = room.friends(2)
    await room.seat([ada], pace="slow")
    assert hand_in(await bo.press("Take a seat"))
    table = await room.stored_table(1)
    assert table.present_seats == (0, 2)
    assert "live table" in said(await ada.slash("dominoes start"))
    await room.wait(TURN_SECONDS + 1)
    assert "ran out of time" in room.table.content


async def test_a_lone_game_is_open_only_while_its_player_is_there(room):
    ada, bo = room.friends(2)
    await room.seat([ada])
    offer = room.table
    await room.wait(301)
    await room.restart()
    assert "Take a seat" not in labels(room.table)
    await ada.move()
    assert "Take a seat" in labels(room.table)
    await ada.slash("dominoes start")
    assert re.search("Ada already has a seat at a live table", said(await bo.tap(offer, "Take a seat")))
    assert (await room.stored_table(1)).terms.alone


async def test_a_private_practice_game_offers_no_seat(room):
    await room.seat(room.friends(1), private=True)
    assert "Take a seat" not in labels(room.table)


async def test_an_invitation_that_was_declined_can_be_taken_back(room):
    ada, bo = room.friends(2)
    await ada.slash("euchre start", private=True)
    await ada.slash("table invite", member=bo.member)
    await bo.press("Leave")
    await ada.slash("table remove", member=bo.member)
    assert "removed you" in said(await bo.press("Join"))


async def test_an_invitation_and_a_threads_name_are_in_the_servers_language(room):
    async with room.database.transaction() as transaction:
        await servers.save_settings(transaction, room.guild.id, '{"language": "de"}')
    ada, bo, cy = room.friends(3)
    await cy.slash("dominoes start")
    await cy.press("Start")
    await ada.slash("dominoes start", players=2)
    invitation = (await ada.slash("table invite", member=bo.member)).response.message
    assert "Tippe unten auf **Mitspielen**." in invitation.content
    assert "already have a seat" in said(await ada.slash("table invite", member=bo.member))
    await bo.press("Mitspielen")
    [thread] = room.channel.threads
    assert ", Tisch " in thread.name
