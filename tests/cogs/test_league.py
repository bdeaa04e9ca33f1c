"""Leagues through the real cog."""

import json
import re

import pytest
from discord.utils import snowflake_time

from tests.cogs.room import as_read, labels, said

HOUR, DAY = 3_600, 86_400


async def started(room, count, game="dominoes", **options):
    people = room.friends(count)
    await people[0].slash("league open", game=game, **options)
    if game == "euchre":
        for one, other in zip(people[::2], people[1::2], strict=True):
            assert "has not agreed" in said(
                await one.slash("league join", partner=other.member, name=f"*{one.name}s*")
            )
            await other.press("Join")
    else:
        for person in people:
            await person.press("Join")
    await people[0].slash("league start")
    return people


async def play(room):
    while any(person.has_turn for person in room.people):
        await room.mover.move()


async def standings(person):
    return said(await person.slash("league standings"))


async def confirm(person, command, label, **options):
    return await person.tap((await person.slash(command, **options)).response.message, label)


async def leave(person):
    await confirm(person, "league leave", "Leave the league")


async def fixtures(person):
    return said(await person.slash("league fixtures"))


def moments(text, style):
    return [int(each) for each in re.findall(rf"<t:(\d+):{style}>", text)]


def calls(room):
    """The users whom each new message in the channel has mentioned with a sound."""
    posts = room.requests("POST", f"/{room.channel.id}/messages")
    return [set(map(int, users)) for each in posts if (users := each.json["allowed_mentions"].get("users"))]


async def test_the_command_offers_the_documented_forms_in_order(room):
    [game, _] = room.env.bot.tree.get_command("league").get_command("open").parameters
    assert [(choice.value, choice.name) for choice in game.choices] == [
        ("euchre", "Euchre, in pairs"),
        ("dominoes", "Dominoes, singly"),
        ("two-hand-dummy", "Two-Hand Dummy, singly"),
        ("twelve-card", "Twelve-Card Euchre, singly"),
        ("eleven-card", "Eleven-Card Euchre, singly"),
        ("eleven-card-five", "Eleven-Card, Five in Hand, singly"),
    ]


async def test_a_fixture_is_private_counts_once_and_brings_a_title_that_can_be_corrected(room):
    ada, bo = await started(room, 2)
    lobby = (await bo.slash("league play")).response.message
    assert (labels(lobby), lobby.mentions[0].id) == (["Join", "Leave", "Rules"], ada.user.id)
    stranger = room.person("Stranger")
    assert "private" in said(await stranger.press("Join"))
    assert "Only the host" in said(await bo.slash("table invite", member=stranger.member))
    for command in ("league play", "league leave"):
        assert "not in this league" in said(await stranger.slash(command))
    await ada.press("Join")
    await room.restart()
    await play(room)
    table = await room.stored_table(1)
    winner, loser = (ada, bo) if table.places[table.seat_of(1)] == 0 else (bo, ada)
    assert f"` 1` {winner.name} · **2** · 1W 0D 0L" in await standings(ada)
    assert "League champion** · 1 title" in (await winner.slash("stats")).response.content

    assert "organiser or a moderator" in said(
        await bo.slash("league result", winner=bo.member, loser=ada.member)
    )
    await ada.slash("league result", winner=loser.member, loser=winner.member)
    [message] = (post for post in room.posts if "Fixtures" in labels(post))
    assert f"**{loser.name}** beat {winner.name} · set by the organiser" in message.content
    assert "champion" not in (await winner.slash("stats")).response.content
    export = json.loads(await (await ada.slash("privacy export")).response.attachments[0].read())
    assert export[0]["leagues"][0]["fixtures"][0]["result"]["how"] == "ruled"


@pytest.mark.parametrize(
    ("stays", "line"), [(True, "**Bo** beat Ada · unplayed"), (False, "no result · unplayed")]
)
async def test_an_unplayed_fixture_goes_to_the_side_that_waited_for_it(room, stays, line):
    ada, bo = await started(room, 2)
    await bo.slash("league play", pace="live")
    if not stays:
        await bo.slash("table leave")
    await room.wait(7 * DAY + 1)
    assert line in said(await ada.slash("league fixtures"))
    assert (await room.stored_table(1)).state is None


async def test_a_pair_fields_a_substitute_for_a_partner_who_has_deleted_their_data(room):
    ada, bo, cy, di = await started(room, 4, "euchre", hands=6)
    await ada.slash("league play")
    await di.tap((await di.slash("privacy delete")).response.message, "Delete my data")
    assert "already playing" in said(await cy.slash("league substitute", member=bo.member))
    await cy.slash("league substitute", member=(ed := room.person("Ed")).member)
    await cy.press("Join")
    await cy.slash("table leave")
    for person in (bo, ed, cy):
        await person.slash("league play")
    table = await room.stored_table(1)
    assert (table.seat_of(1) ^ 2, table.terms.counts, table.rules.hands) == (table.seat_of(2), True, 2)
    assert len(table.present_seats) == 4
    text = await standings(ada)
    assert r"\*Adas\* (Ada & Bo)" in text
    assert "Cys" not in text


async def test_a_game_that_has_begun_plays_on_past_its_week_and_counts(room):
    ada, bo = await started(room, 2)
    await room.wait(7 * DAY - 3600)
    await ada.slash("league play")
    await bo.press("Join")
    await room.wait(7200)
    assert "waiting for the last games" in room.showing("Fixtures").content
    await play(room)
    assert "won by" in room.showing("Fixtures").content


async def test_bad_entries_are_refused(room):
    ada, bo, cy = room.friends(3)
    assert "only for Euchre" in said(await ada.slash("league open", game="dominoes", hands=3))
    await ada.slash("league open", game="euchre")
    assert "already has a league" in said(await bo.slash("league open", game="dominoes"))
    assert "for pairs" in said(await ada.press("Join"))
    assert "your own partner" in said(await ada.slash("league join", partner=ada.member))
    assert "at most 20" in said(await ada.slash("league join", partner=bo.member, name="x" * 21))
    await ada.slash("league join", partner=bo.member)
    assert "entered, as Ada & Bo" in said(await bo.slash("league join", partner=ada.member))
    assert "already have a partner" in said(await cy.slash("league join", partner=bo.member))
    assert "at least 2 pairs" in said(await ada.slash("league start"))
    assert "has not begun" in said(await ada.slash("league play"))


async def test_a_substitute_who_deletes_their_data_gives_the_seat_back(room):
    ada, bo, cy, di = await started(room, 4, "euchre")
    await ada.slash("league substitute", member=(ed := room.person("Ed")).member)
    await cy.slash("league play")
    await ed.tap((await ed.slash("privacy delete")).response.message, "Delete my data")
    assert "stands in" not in said(await bo.slash("league fixtures"))
    for person in (ada, bo, di):
        await person.press("Join")
    assert room.showing("My hand")


async def test_a_substitute_keeps_the_seat_unless_its_owner_can_have_it_back(room):
    ada, bo, *_ = await started(room, 4, "euchre")
    await ada.slash("league substitute", member=room.person("Ed").member)
    await ada.slash("league substitute", member=ada.member)
    assert "Ed stands in" in said(await ada.slash("league fixtures"))
    await ada.slash("league substitute", member=bo.member)
    assert "stands in" not in said(await ada.slash("league fixtures"))
    await leave(bo)
    assert "have left the league" in said(await ada.slash("league substitute", member=bo.member))


async def test_someone_who_leaves_the_league_is_not_dealt_in_from_its_lobby(room):
    ada, bo, cy, di = await started(room, 4, "euchre")
    await ada.slash("league play")
    await bo.press("Join")
    await leave(bo)
    for person in (cy, di):
        await person.press("Join")
    assert "private" in said(await bo.press("Join"))
    assert (await room.stored_table(1)).state is None


async def test_leaving_in_mid_game_says_that_the_game_goes_on(room):
    ada, bo = await started(room, 2)
    await ada.slash("league play")
    await bo.press("Join")
    assert "has begun plays on" in said(await bo.slash("league leave"))


async def test_a_league_that_has_lost_its_channel_plays_only_where_tables_are_allowed(room):
    ada, _ = await started(room, 2)
    games, chat = (room.guild.create_text_channel(name) for name in ("games", "chat"))
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings channel", channel=games, kind="tables", allow="here")
    await room.env.bot.get_channel(room.channel.id).delete()
    await room.env.settle()
    assert f"are played in <#{games.id}>" in said(await ada.slash("league play", channel=chat))
    assert "Join" in labels((await ada.slash("league play", channel=games)).response.message)


async def test_a_fixture_is_shown_with_its_opponent_and_real_deadline_everywhere(room):
    ada, bo = await started(room, 2)
    ends = snowflake_time(room.channel.id).timestamp() + 7 * DAY
    await room.wait(7 * DAY - 3 * HOUR)
    seated = said(await ada.slash("league play", channel=room.guild.create_text_channel("chat")))
    lobby, league = room.showing("Join").content, room.showing("Fixtures").content
    for text in (lobby, league, seated, await fixtures(bo)):
        assert moments(text, "f") == [pytest.approx(ends, abs=5)]
        assert "waited more" in text
    assert moments(said(await bo.slash("table list")), "f") == moments(lobby, "R") == moments(lobby, "f")
    assert "Against **Bo**" in seated
    assert "Ada **against** Bo" in lobby or "Bo (yet to join) **against** Ada" in lobby
    assert re.search(r"<@\d+> v <@\d+>", league)


async def test_a_lobby_keeps_its_fixtures_deadline_when_downtime_moves_it(room):
    ada, _ = await started(room, 2)
    await room.wait(5 * DAY)
    await ada.slash("league play")
    [before] = moments(room.showing("Join").content, "f")
    await room.runtime.tasks.stop()
    await room.wait(DAY)
    await room.restart()
    await room.wait(HOUR)
    [after] = moments(room.showing("Join").content, "f")
    assert [after] == moments(room.showing("Fixtures").content, "f")
    assert after >= before + DAY


async def test_a_later_fixture_has_its_own_weeks_deadline_and_an_early_wait_earns_nothing(room):
    ada, bo, cy = await started(room, 3)
    ends = snowflake_time(room.channel.id).timestamp() + 7 * DAY
    own = (await fixtures(ada)).partition("**Yours**")[2]
    later, week = next(
        (person, number)
        for number, line in enumerate(own.strip().splitlines())
        for person in (bo, cy)
        if number and person.name in line
    )
    assert moments(own, "d")[-1] > ends + 6 * DAY
    await room.wait(week * 7 * DAY - 3 * DAY + HOUR)
    await ada.slash("league play", opponent=later.member)
    assert moments(room.showing("Join").content, "f") == [pytest.approx(ends + week * 7 * DAY, abs=5)]
    await room.wait(4 * DAY)
    await later.slash("league play", opponent=ada.member)
    await room.wait(7 * DAY)
    assert f"**{later.name}** beat Ada · unplayed" in await fixtures(ada)


async def test_those_who_have_not_begun_are_reminded_once_a_day_before_the_week_ends(room):
    ada, *_ = people = await started(room, 4)
    await room.wait(6 * DAY - HOUR)
    [opponent] = set((await ada.slash("league play")).response.message.mentions)
    await next(each for each in people if each.user.id == opponent.id).press("Join")
    before = len(calls(room))
    await room.wait(2 * HOUR)
    await room.restart()
    await room.wait(12 * HOUR)
    assert calls(room)[before:] == [{each.user.id for each in people} - {ada.user.id, opponent.id}]
    assert "Last day to begin" in room.showing("Fixtures").content


async def test_a_ten_minute_lobby_does_not_cancel_the_walkover_of_a_three_day_one(room):
    ada, bo = await started(room, 2)
    await ada.slash("league play")
    await room.wait(3 * DAY + 1)
    await bo.slash("league play", pace="live")
    await room.wait(4 * DAY)
    assert "**Ada** beat Bo · unplayed" in await fixtures(bo)
    assert "no game was played" in room.showing("Fixtures").content
    assert "champion" not in (await ada.slash("stats")).response.content


async def test_a_title_is_provisional_until_its_holder_has_played_three_other_people(room):
    ada, bo, cy, di = room.friends(4)
    await ada.slash("league open", game="dominoes")
    for person in (ada, bo):
        await person.press("Join")
    await ada.slash("league start")
    for person in (ada, bo):
        await person.slash("league play")
    await play(room)
    await ada.slash("league result", winner=ada.member, loser=bo.member)
    assert "1 title, provisional" in (await ada.slash("stats")).response.content
    await room.seat([ada, cy, di], "dominoes", players=3)
    await play(room)
    assert re.search("1 title$", (await ada.slash("stats")).response.content, re.MULTILINE)


async def test_a_game_that_is_handed_over_at_once_gives_no_title(room):
    ada, bo = await started(room, 2)
    for person, command in (
        (ada, "league play"),
        (bo, "league play"),
        (bo, "table leave"),
        (ada, "table leave"),
    ):
        await person.slash(command)
    assert "**Ada** beat Bo · forfeited" in await fixtures(bo)
    assert "champion" not in (await ada.slash("stats")).response.content


async def test_a_partner_who_has_left_has_no_seat_and_their_substitute_is_mentioned(room):
    ada, bo, cy, di = await started(room, 4, "euchre")
    await leave(bo)
    lobby = (await cy.slash("league play")).response.message
    assert {each.id for each in lobby.mentions} == {ada.user.id, di.user.id}
    assert ("Bo" in lobby.content, labels(lobby)) == (False, ["Join", "Leave", "Rules"])
    assert "empty seat needs `/league substitute`" in as_read(lobby.content)
    assert "needs a substitute" in await fixtures(ada)
    call = (await ada.slash("league substitute", member=(ed := room.person("Ed")).member)).response
    assert ([each.id for each in call.message.mentions], call.ephemeral) == ([ed.user.id], False)
    assert re.search(r"Against .*Cy & Di.* begin by <t:", call.content)
    await ed.tap(call.message, "Play")
    for person in (ada, di):
        await person.press("Join")
    assert room.showing("My hand")


async def test_play_seats_nobody_at_a_pace_that_they_did_not_ask_for(room):
    ada, bo = await started(room, 2)
    await ada.slash("league play", pace="live")
    assert "already has a **Live** lobby" in said(await bo.press("Play"))
    assert "already in its **Live** lobby" in said(await ada.slash("league play", pace="relaxed"))
    assert (await room.stored_table(1)).state is None
    await bo.press("Join")
    assert room.showing("My hand")


async def test_a_result_with_no_round_asks_which_of_two_fixtures_and_can_be_taken_back(room):
    ada, bo, cy, di, *_ = people = await started(room, 6)
    for number, winner in enumerate(people):
        for loser in people[number + 1 :]:
            await ada.slash("league result", winner=winner.member, loser=loser.member)
    question = (await ada.slash("league result", winner=di.member, loser=ada.member)).response.message
    assert re.fullmatch(r"Round \d of 5,Semi-finals,Cancel", ",".join(labels(question)))
    assert "Semi-final: Ada v Di" in room.showing("Fixtures").content
    ruling = (await ada.tap(question, "Semi-finals")).response.message
    assert ruling.content == "**Semi-finals**\n**Di** beat Ada · set by the organiser"
    await ada.slash("league result", winner=bo.member, loser=cy.member, round=6)
    assert "Final: Bo v Di" in room.showing("Fixtures").content
    await ada.tap(ruling, "Take it back")
    assert "Semi-final: Ada v Di" in room.showing("Fixtures").content
    assert "Final: Bo" not in room.showing("Fixtures").content
    await ada.slash("league result", winner=bo.member, loser=cy.member, round=6, outcome="undo")
    assert "Semi-final: Bo v Cy" in room.showing("Fixtures").content


async def test_a_ruling_asks_before_it_closes_a_table(room):
    ada, bo = await started(room, 2)
    for person in (ada, bo):
        await person.slash("league play")
    question = (await ada.slash("league result", winner=ada.member, loser=bo.member)).response.message
    assert "closes its table" in question.content
    assert room.showing("My hand")
    await ada.tap(question, "Round 1 of 1")
    assert not room.showing("My hand")


async def test_taking_back_the_last_ruling_reopens_a_league_unless_another_has_opened(room):
    ada, bo, cy = await started(room, 3)
    for person, other in ((ada, bo), (bo, ada)):
        await person.slash("league play", opponent=other.member)
    await play(room)
    await ada.slash("league result", winner=cy.member, loser=ada.member)
    last = {"winner": cy.member, "loser": bo.member}
    ruling = (await ada.slash("league result", **last)).response.message
    assert "champion" in (await cy.slash("stats")).response.content
    await ada.tap(ruling, "Take it back")
    assert "champion" not in (await cy.slash("stats")).response.content
    assert "Play" in labels(room.showing("Fixtures"))
    ruling = (await ada.slash("league result", **last)).response.message
    await bo.slash("league open", game="dominoes")
    assert "Another league" in said(await ada.tap(ruling, "Take it back"))


async def test_ending_names_the_league_and_asks(room):
    ada, bo = await started(room, 2)
    await bo.slash("league play")
    assert "**Dominoes league** · Round 1 of 1 · 1 table open" in said(await ada.slash("league end"))
    await confirm(ada, "league end", "Keep it")
    assert room.showing("Play")
    await confirm(ada, "league end", "End the league")
    assert "ended early" in room.showing("Fixtures").content
    assert not room.showing("Join")


async def test_leaving_asks_and_a_question_from_the_sign_up_does_not_leave_for_good(room):
    ada, bo = room.friends(2)
    await ada.slash("league open", game="dominoes")
    for person in (ada, bo):
        await person.press("Join")
    early = (await bo.slash("league leave")).response.message
    await ada.slash("league start")
    assert "already begun" in said(await bo.tap(early, "Leave the league"))
    assert re.match(r"(?s)\*\*Dominoes league.*cannot come back", said(await bo.slash("league leave")))
    assert "(left)" not in await standings(ada)
    await leave(bo)
    assert "Bo (left)" in await standings(ada)


async def test_a_pairs_name_goes_from_old_leagues_with_its_owners_data_and_nothing_is_posted(room):
    ada, bo, *_ = await started(room, 4, "euchre")
    await confirm(ada, "league end", "End the league")
    await ada.slash("league open", game="dominoes")
    posts = [each.id for each in room.posts]
    await confirm(bo, "privacy delete", "Delete my data")
    await room.restart()
    assert [each.id for each in room.posts] == posts
    old = said(await ada.press("Standings"))
    assert ("Adas" in old, "Cys" in old) == (False, True)


async def test_a_sign_up_whose_channel_is_deleted_comes_to_whoever_asks(room):
    [ada] = room.friends(1)
    await ada.slash("league open", game="dominoes")
    lost, room.channel = room.channel, room.guild.create_text_channel("games")
    await room.env.bot.get_channel(lost.id).delete()
    await room.env.settle()
    assert f"<#{room.channel.id}>" in said(await ada.slash("league standings"))
    assert room.showing("Start")
