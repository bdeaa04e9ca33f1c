"""Club nights through the real cog."""

import re

import discord
import pytest

from tests.cogs.room import TURN_SECONDS, labels, said


@pytest.fixture
def no_threads(room):
    rule = discord.PermissionOverwrite(create_public_threads=False)
    room.channel = room.guild.create_text_channel("plain", overwrites={room.guild.default_role: rule})


async def signed_up(room, count, **options):
    people = room.friends(count)
    await people[0].slash("club open", **options)
    for person in people[1:]:
        await person.press("Join")
    return people


def tables(room):
    places = [room.channel, *room.channel.threads]
    posts = (m for place in places for m in place.history() if not m.flags.ephemeral)
    # Under a kept moment, the table's title is small print.
    return [m for m in posts if "· table" in m.content and not m.content.startswith("-# ")]


async def play(room, people=None):
    while movers := [person for person in people or room.people if person.has_turn]:
        await movers[0].move()


async def test_a_night_in_threads_tells_people_where_to_sit_and_ends_on_a_podium(room):
    ada, *_ = people = await signed_up(room, 5, rounds=1, hands=1)
    await ada.press("Start")
    assert [thread.name for thread in room.channel.threads] == ["Club night, table 1", "Club night, table 2"]
    posts = [r for thread in room.channel.threads for r in room.requests("POST", f"/{thread.id}/messages")]
    pinged = [int(user) for post in posts for user in post.json["allowed_mentions"]["users"]]
    assert sorted(pinged) == sorted(person.user.id for person in people)
    assert re.match(r"You are at table \d in <#\d+>, with ", said(await ada.press("My place")))
    assert not [c for row in room.mover.hand.components for c in row.children if c.label == "Hint"]
    assert "hand 1 of 1" in ada.hand.attachments[0].description.lower()

    await play(room)
    assert [labels(table) for table in tables(room)] == [["Review"], ["Review"]]
    assert not any("🏆" in table.content for table in tables(room))
    podium = room.showing("My place")
    assert "Club night is over" in podium.content
    assert podium.attachments[0].description.startswith("A podium. Place 1")
    assert len(said(await ada.slash("club standings")).splitlines()) == 1 + 5
    assert "**Club nights** · played 1" in (await ada.slash("stats")).response.content


@pytest.mark.usefixtures("no_threads")
async def test_nothing_public_spoils_a_duplicate_deal_until_the_round_is_over(room):
    people = await signed_up(room, 8, format="duplicate", rounds=1, hands=1)
    await people[0].slash("club start")
    assert not room.channel.threads
    first = [person for person in people if person.member.mention in tables(room)[0].content]
    harmless = re.compile(
        r"\*\*Club night\*\* · round 1 · table \d\n(<@\d+> and <@\d+>( against )?){2}\n"
        r"(0 of 1 hand played\.\n⏳ \*\*\w+\*\* to move · ends <t:\d+:R>"
        r"|The hand has been played\.\nThe result shows when the round is over\.)"
    )
    while True:
        assert [bool(harmless.fullmatch(table.content)) for table in tables(room)] == [True, True]
        assert not any(post.attachments for post in room.posts)
        if not (movers := [person for person in first if person.has_turn]):
            break
        await movers[0].move()
    await room.restart()
    assert harmless.fullmatch(tables(room)[0].content)
    assert not labels(tables(room)[0])
    assert "round" in said(await first[0].slash("euchre review"))
    assert "No round has been scored" in said(await first[0].slash("club standings"))
    assert first[0].hand.attachments

    await play(room)
    assert [(bool(table.attachments), labels(table)) for table in tables(room)] == [(True, ["Review"])] * 2


@pytest.mark.usefixtures("no_threads")
async def test_a_latecomer_takes_a_computers_seat_in_the_next_round(room):
    ada, bo, *_ = await signed_up(room, 4, rounds=2, hands=1)
    late = room.person("Late")
    await ada.slash("club start")
    assert "1st on the waiting list" in said(await late.press("Join"))
    assert "placed after everyone who stayed" in said(await bo.tap(room.showing("My place"), "Leave"))
    assert "from the next round" in said(await late.press("Join"))
    await play(room)
    assert late.member.mention in tables(room)[1].content
    assert re.search(r"`\s?5` Bo · .* \(left\)", said(await ada.slash("club standings")))


async def test_a_night_that_nobody_turns_up_to_plays_its_round_and_ends(room):
    await signed_up(room, 4, rounds=3, hands=4)
    await room.people[0].press("Start")
    for _ in range(8):
        await room.wait(TURN_SECONDS + 1)
    view = (await room.stored_table(1)).view(None)
    assert (view.over, view.last_hand.number) == (True, 4)
    assert "Club night is over" in room.showing("My place").content


async def test_when_a_rounds_time_is_up_the_computer_finishes_it_and_nobody_is_dropped(room):
    await signed_up(room, 4, rounds=2, hands=1)
    await room.people[0].press("Start")
    for _ in range(3):
        await room.wait(TURN_SECONDS - 5)
        await room.play(1)
    await room.wait(300 - 3 * (TURN_SECONDS - 5) + 1)
    assert "round 2 of 2" in room.showing("My place").content
    assert all(person.member.mention in tables(room)[1].content for person in room.people)


async def test_someone_at_another_table_has_their_seat_kept(room):
    ada, bo, *_ = await signed_up(room, 4, rounds=1, hands=4)
    await bo.slash("euchre start")
    await ada.slash("club start")
    assert "The computer is playing for Bo" in tables(room)[0].content
    await bo.slash("table leave")
    await bo.tap(bo.hand, "I'm back")
    assert "The computer is playing" not in tables(room)[0].content


async def test_only_the_organiser_or_a_moderator_runs_a_night(room):
    ada, bo, cy = await signed_up(room, 3)
    assert "at least 4 people" in said(await ada.slash("club start"))
    assert "already has a club night" in said(await bo.slash("club open"))
    await room.person("Di").press("Join")
    assert "organiser or a moderator" in said(await bo.press("Start"))
    assert "organiser or a moderator" in said(await bo.slash("club end"))
    await ada.slash("club start")
    assert "plays all its hands" in said(await cy.slash("table end"))

    moderator = room.person("Moderator", manage_messages=True)
    question = (await moderator.slash("club end")).response.message
    assert "Progressive Euchre · 0 of 4 rounds played" in question.content
    assert room.mover
    await moderator.tap(question, "End the night")
    assert "club night has ended" in tables(room)[0].content
    assert "no round played" in room.posts[0].content
    await bo.slash("club open")
    assert room.showing("Start")


@pytest.mark.parametrize(("options", "cause"), [({"rounds": 13}, "1 to 12"), ({"hands": 0}, "1 to 16")])
async def test_numbers_past_the_limits_are_refused(room, options, cause):
    assert cause in said(await room.person("Ada").slash("club open", **options))


def at_table(room, number):
    return [person for person in room.people if person.member.mention in tables(room)[number].content]


async def play_round(room):
    seated = len(tables(room))
    while len(tables(room)) == seated:
        await room.mover.move()


@pytest.mark.usefixtures("no_threads")
async def test_a_join_or_leave_after_ones_table_has_finished_settles_the_next_round(room):
    await (await signed_up(room, 8, rounds=2, hands=1))[0].slash("club start")
    returner, goer, *_ = first = at_table(room, 0)
    await returner.slash("table leave")
    await play(room, first)
    await returner.press("Join")
    await goer.tap(room.showing("My place"), "Leave")
    await play_round(room)
    assert {*at_table(room, 2), *at_table(room, 3)} == set(room.people) - {goer}


@pytest.mark.usefixtures("no_threads")
async def test_taking_ones_seat_back_undoes_leaving_the_night(room):
    ada, *_ = await signed_up(room, 4, rounds=2, hands=2)
    await ada.slash("club start")
    await ada.tap(room.showing("My place"), "Leave")
    await ada.tap(ada.hand, "I'm back")
    await play_round(room)
    assert ada in at_table(room, 1)


@pytest.mark.usefixtures("no_threads")
async def test_leaving_after_ones_last_hand_costs_no_place(room):
    await (await signed_up(room, 8, rounds=1, hands=1))[0].slash("club start")
    await play(room, first := at_table(room, 0))
    assert "your score stands" in said(await first[0].tap(room.showing("My place"), "Leave"))
    await play(room)
    assert "Club night is over" in room.showing("My place").content
    assert "(left)" not in room.showing("My place").content


async def test_a_long_turn_time_does_not_let_a_no_show_use_up_the_round(room):
    await room.person("Boss", manage_guild=True).slash("settings turn", seconds=600)
    await (await signed_up(room, 4))[0].slash("club start")
    await room.wait(91)
    assert await room.database.value("SELECT count(*) FROM journal WHERE entry LIKE '%timeout%'") == 1


@pytest.mark.usefixtures("no_threads")
async def test_tables_that_share_a_channel_come_down_no_more_often_than_one_would(room):
    ada, *_ = await signed_up(room, 8)
    await ada.slash("club start")

    async def tables_moved_after(lines):
        before = {table.id for table in tables(room)}
        for _ in range(lines):
            await ada.member.send(room.channel, "Hello")
        for person in [person for person in room.people if person.has_turn]:
            await person.move()
        return len({table.id for table in tables(room)} - before)

    assert [await tables_moved_after(12), await tables_moved_after(12)] == [0, 2]


async def test_standings_bring_back_a_deleted_sign_up(room):
    ada, _ = await signed_up(room, 2)
    await room.person("Moderator", manage_messages=True).member.delete(room.posts[0])
    await ada.slash("club standings")
    assert "Ada and Bo" in room.showing("Join").content


async def test_a_deleted_thread_is_made_again_for_the_next_round(room):
    await (await signed_up(room, 4, rounds=2, hands=1))[0].slash("club start")
    await room.env.bot.http.delete_channel(room.channel.threads[0].id)
    await room.env.settle()
    [back] = tables(room)
    assert (back.channel.id, len(back.mentions)) == (room.channel.id, 4)
    assert f"<#{room.channel.id}>" in said(await room.people[0].press("My place"))
    await play_round(room)
    assert "round 2" in room.channel.threads[0].history()[-1].content


async def test_start_answers_that_the_round_is_beginning(room):
    ada, *_ = await signed_up(room, 4)
    assert said(await ada.slash("club start")) == "Round 1 is beginning."
    assert len(tables(room)) == 1


async def test_a_night_that_will_not_load_says_so_and_frees_its_people_and_its_server(room, errors):
    ada, *_ = await signed_up(room, 4)
    await ada.slash("club start")
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = 'torn' WHERE kind = 'night'")
    await room.restart()
    assert errors.pop().startswith("Night 1 will not load")
    assert "could not be loaded" in room.posts[0].content
    assert "could not be loaded" in said(await ada.slash("club standings"))
    assert "The club night has ended." in tables(room)[0].content
    assert not any(person.has_turn for person in room.people)
    await ada.slash("club open")
    assert room.showing("Start")


@pytest.mark.usefixtures("no_threads")
async def test_two_latecomers_get_a_table_and_the_last_round_invites_nobody(room):
    await (await signed_up(room, 4, rounds=2, hands=1))[0].slash("club start")
    late = [room.person("Late"), room.person("Later")]
    await late[0].press("Join")
    assert "1 waiting" in room.showing("My place").content
    assert "seat from the next round" in said(await late[1].press("Join"))
    await play_round(room)
    assert {*at_table(room, 1), *at_table(room, 2)} == set(room.people)
    assert "Latecomers" not in room.showing("My place").content
    assert labels(room.showing("My place")) == ["My place", "Leave", "More"]


@pytest.mark.usefixtures("no_threads")
async def test_two_timeouts_in_the_last_hand_cost_no_place(room):
    ada, *others = await signed_up(room, 4, rounds=1, hands=2)
    await ada.slash("club start")
    while not ada.has_turn:
        await room.mover.move()
    await ada.move()
    while "is over" not in room.showing("My place").content:
        await (room.wait(TURN_SECONDS + 1) if ada.has_turn else play(room, others))
    assert next(seat for seat in (await room.stored_table(1)).seats if seat.player == 1).timed_out
    assert "(left)" not in room.showing("My place").content
    assert "Ada" in (await ada.slash("leaderboard", game="club", period="week")).response.content


@pytest.mark.usefixtures("no_threads")
async def test_deleted_standings_come_back_in_mid_round(room):
    await (await signed_up(room, 4))[0].slash("club start")
    await room.person("Moderator", manage_messages=True).member.delete(room.showing("My place"))
    assert "Join" in labels(room.showing("My place"))


async def test_a_night_outlives_its_organisers_data(room):
    ada, bo = await signed_up(room, 2)
    await ada.tap((await ada.slash("privacy delete")).response.message, "Delete my data")
    assert "Bo or a moderator starts it" in room.showing("Join").content
    await bo.tap((await bo.slash("privacy delete")).response.message, "Delete my data")
    await room.person("Cy").slash("club open")
    assert "Cy or a moderator" in room.showing("Join").content


@pytest.mark.usefixtures("no_threads")
async def test_pairs_choose_each_other_and_stay_together_under_the_house_rules(room):
    await room.person("Boss", manage_guild=True).slash("settings euchre", canadian_loner=True, target=5)
    ada, bo, cy, _ = await signed_up(room, 4, format="pairs", rounds=2, hands=1)
    assert "has not agreed" in said(await ada.slash("club partner", member=bo.member))
    assert "are partners" in said(await bo.pick((await bo.press("Partner")).response.message, "Ada"))
    assert "already have a partner" in said(await cy.slash("club partner", member=ada.member))
    assert "Ada & Bo" in room.showing("Start").content
    await ada.press("Start")
    await play(room)
    for number in (1, 2):
        table = await room.stored_table(number)
        assert table.seat_of(1) ^ 2 == table.seat_of(2)
        assert (table.rules.canadian_loner, table.rules.target > 5) == (True, True)
    assert "Ada and Bo · **" in room.showing("My place").content


async def test_the_sign_up_names_only_the_house_rules_that_are_on(room):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings euchre", canadian_loner=True, ace_no_face=False)
    await boss.slash("club open")
    assert "House rules: Canadian loner\n" in room.showing("Join").content


@pytest.mark.usefixtures("no_threads")
async def test_someone_who_is_dropped_is_told_once_and_can_get_back_in(room):
    ada, bo, cy, _ = await signed_up(room, 4, rounds=3, hands=1)
    await ada.slash("club start")
    await bo.slash("table leave")
    await cy.tap(room.showing("My place"), "Leave")
    await play_round(room)
    await room.restart()
    posts = [each.json for each in room.requests("POST", f"/{room.channel.id}/messages")]
    [call] = (each for each in posts if "you are out" in each["content"])
    assert list(map(int, call["allowed_mentions"]["users"])) == [bo.user.id]
    assert "Tap **Join**" in call["content"]
    await bo.press("Join")
    assert "you are out" not in room.showing("My place").content
    await play_round(room)
    assert bo in at_table(room, 2)


async def test_a_sign_up_whose_channel_is_deleted_comes_to_whoever_asks(room):
    ada, _ = await signed_up(room, 2)
    lost, room.channel = room.channel, room.guild.create_text_channel("games")
    await room.env.bot.get_channel(lost.id).delete()
    await room.env.settle()
    assert f"<#{room.channel.id}>" in said(await ada.slash("club standings"))
    assert "Ada and Bo" in room.showing("Join").content


@pytest.mark.usefixtures("no_threads")
async def test_standings_look_past_any_number_of_nights_that_came_to_nothing(room):
    ada, *_ = await signed_up(room, 4, rounds=1, hands=1)
    await ada.slash("club start")
    await play(room)
    for _ in range(13):
        await ada.slash("club open")
        await ada.tap((await ada.slash("club end")).response.message, "End the night")
    assert "Standings after 1 round" in said(await ada.slash("club standings"))
