"""Nights and leagues by button, and in the server's own form of Euchre."""

import re

import discord
import pytest
from msgspec.structs import replace

from tests.cogs.room import all_pages, controls, labels, picks, said
from tests.cogs.test_club import play, signed_up
from tests.cogs.test_league import DAY, fixtures, started


async def more(person):
    result = await person.press("More")
    assert result.response.ephemeral
    return result.response.message


async def follow(person, *steps):
    """Opens "More", and then taps or picks each label in turn. Returns the last answer."""
    message = await more(person)
    for step in steps:
        message = (
            await (person.tap if step in labels(message) else person.pick)(message, step)
        ).response.message
    return message


async def pick_member(person, message, other, placeholder=""):
    [menu] = (
        each
        for each in controls(message)
        if each.type is discord.ComponentType.user_select and placeholder in each.placeholder
    )
    return person.room.answered(await person.member.select(message, [other.member], custom_id=menu.custom_id))


async def write(person, label, text):
    box = await person.tap(await more(person), label)
    return said(person.room.answered(await person.member.submit_modal(box, {"answer": text})))


async def test_a_night_is_set_up_paired_ended_and_opened_again_by_taps(room):
    ada, bo, *_ = await signed_up(room, 4)
    assert not controls(await more(bo))
    await follow(ada, "Pairs", "2 rounds", "1 hand")
    assert re.search(r"Pairs Euchre\n2 rounds of 1 hand", room.showing("Start").content)
    ed = room.person("Ed")
    assert "has not agreed" in said(await pick_member(ada, (await ada.press("Partner")).response.message, ed))
    assert "are partners" in said(await pick_member(ed, (await ed.press("Partner")).response.message, ada))
    stale = await follow(ada, "Duplicate")
    assert "&" not in room.showing("Start").content
    await ada.press("Start")
    assert "has begun" in said(await ada.pick(stale, "3 rounds"))
    while "round 2" not in room.showing("More").content:
        await room.mover.move()
    assert "Standings after 1 round" in (await follow(bo, "Standings")).content
    assert "End it for everyone?" in (await follow(ada, "End…")).content
    await follow(ada, "End…", "End the night")
    assert len((await all_pages(bo, await bo.press("Standings"))).split("`")) == 1 + 2 * 5
    await follow(bo, "Open another")
    assert re.search(r"Duplicate Euchre\n2 rounds of 1 hand", room.showing("Start").content)


async def test_a_weekly_night_is_scheduled_started_and_stopped_by_taps(room):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("club open", format="pairs")
    assert "cannot read that day" in await write(boss, "Hold it weekly", "7pm")
    assert "cannot read that time" in await write(boss, "Hold it weekly", "Friday")
    assert "**Fridays at 19:00**" in await write(boss, "Hold it weekly", "Every Fri. at 7pm")
    await follow(boss, "End…", "End the night")
    while not room.showing("Join"):
        await room.wait(DAY / 2)
    assert "Start now" not in labels(await more(boss))
    for person in room.friends(2):
        await person.press("Join")
    assert "Round 1 is beginning" in (await follow(boss, "Start now")).content
    question = await follow(boss, "Stop a weekly night")
    assert "**Fridays at 19:00** · Pairs" in question.content
    assert "no longer a club night" in said(await boss.tap(question, "Fridays at 19:00"))


async def test_controls_under_more_check_a_moderators_permission_again(room):
    ada, _ = await signed_up(room, 2)
    boss = room.person("Boss", manage_guild=True)
    night = await more(boss)
    await ada.slash("league open", game="dominoes")
    for person in room.people[:2]:
        await person.press("Join")
    await ada.press("Start")
    league, results = await more(boss), await follow(boss, "Set a result")
    await room.env.bot.http.edit_member(room.guild.id, boss.user.id, roles=[])
    assert "Manage Server" in said(await boss.tap(night, "Hold it weekly"))
    for answer in (
        await boss.pick(night, "Pairs"),
        await boss.tap(night, "End…"),
        await boss.tap(league, "End…"),
        await boss.tap(league, "Set a result"),
        await boss.pick(results, picks(results)[0][1].label),
    ):
        assert "organiser or a moderator" in said(answer)


async def test_pairs_enter_name_themselves_substitute_and_play_by_taps(room):
    ada, bo, cy, di, ed = room.friends(5)
    await ada.slash("league open", game="euchre")
    choice = (await ada.press("Join")).response.message
    assert "your own partner" in said(await pick_member(ada, choice, ada))
    assert "has not agreed" in said(await pick_member(ada, choice, bo))
    await bo.press("Join")
    for asker in (cy, ed):
        await pick_member(asker, (await asker.press("Join")).response.message, di)
    choice = (await di.press("Join")).response.message
    assert "Cy has asked for you" in choice.content
    assert "entered, as Cy & Di" in said(await pick_member(di, choice, cy))
    assert "entered, as Bowers (Ada & Bo)" in await write(bo, "Name our pair", "Bowers")
    assert "Another pair has that name" in await write(cy, "Name our pair", "bowers")
    await ada.press("Start")
    assert labels(await more(ed)) == ["Standings"]

    call = await pick_member(cy, await follow(cy, "Substitute"), ed, "In place of Di")
    assert [each.id for each in call.response.message.mentions] == [ed.user.id]
    assert not picks(await more(di))
    await follow(di, "Substitute", "Di plays after all")
    assert "stands in" not in await fixtures(ada)
    await follow(ada, "Live")
    for person in (bo, cy, di):
        await person.press("Join")
    table = await room.stored_table(1)
    assert (table.terms.pace, len(table.present_seats)) == ("live", 4)


async def test_a_later_fixture_is_played_early_and_a_league_left_and_ended_by_taps(room):
    ada, bo, *_ = await started(room, 4)
    later = [option.label for menu, option in picks(await more(ada)) if "Another" in menu.placeholder][-1]
    lobby = await follow(ada, later, "Relaxed")
    assert ("round 3 of 3" in lobby.content, [each.display_name for each in lobby.mentions]) == (
        True,
        [later],
    )
    assert "cannot come back" in (await follow(bo, "Leave…")).content
    await follow(bo, "Leave…", "Leave the league")
    assert "Bo (left)" in (await follow(ada, "Standings")).content
    await follow(ada, "End…", "End the league")
    assert "ended early" in room.showing("Standings").content
    await follow(bo, "Open another")
    assert "Dominoes league" in room.showing("Start").content


async def test_the_organiser_sets_a_result_and_takes_it_back_by_taps(room):
    ada, *_ = await started(room, 3)
    listed = await follow(ada, "Set a result", "Later round")
    [(_, fixture)] = picks(listed)
    one, other = fixture.label.split(" v ")
    steps = "Set a result", "Later round", fixture.label
    ruling = await follow(ada, *steps, f"Win for {other}")
    assert ruling.content == f"**Round 2 of 3**\n**{other}** beat {one} · set by the organiser"
    assert "drew with" in (await follow(ada, *steps, "Draw")).content
    await follow(ada, *steps, "Take it back")
    assert "organiser" not in await fixtures(ada)


async def test_a_result_by_tap_warns_of_a_table_even_one_that_opened_after_the_question(room):
    ada, bo = await started(room, 2)
    [(_, fixture)] = picks(await follow(ada, "Set a result"))
    early = await follow(ada, "Set a result", fixture.label)
    await bo.press("Play")
    assert "closes its table" in said(await ada.tap(early, "Win for Ada"))
    assert "closes its table" in (await follow(ada, "Set a result", fixture.label)).content
    assert room.showing("Join")


@pytest.mark.parametrize("night_format", ["progressive", "duplicate"])
async def test_a_night_plays_the_form_that_its_sign_up_named_whatever_is_set_later(room, night_format):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings euchre", variant="Bird", target=1)
    ada, *_ = await signed_up(room, 4, format=night_format, rounds=1, hands=2)
    await boss.slash("settings euchre", variant="railroad")
    name = f"{night_format.capitalize()} Benny"
    assert name in room.showing("Start").content
    await ada.press("Start")
    assert name in room.showing("My place").content
    await play(room)
    table = await room.stored_table(1)
    assert (table.rules.variant, table.state.hand_number) == ("benny", 2)
    assert re.search(f"is over\n-# {name}", room.showing("My place").content)


async def test_a_league_plays_the_form_and_target_that_it_opened_with(room):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings euchre", variant="benny", target=21)
    ada, *_ = await started(room, 4, "euchre")
    await boss.slash("settings euchre", variant="guernsey", target=5)
    assert "Benny league" in room.showing("Fixtures").content
    assert "Game to 21" in (await more(ada)).content
    await follow(ada, "Live")
    rules = (await room.stored_table(1)).rules
    assert (rules.variant, rules.target, rules.hands) == ("benny", 21, None)


async def test_a_week_ends_however_long_a_fixtures_turn_has_been_given(room):
    ada, *_ = people = await started(room, 4)
    [opponent] = (await ada.press("Play")).response.message.mentions
    await next(each for each in people if each.user.id == opponent.id).press("Join")

    def give_a_month(table, _):
        return replace(table, turns=tuple(replace(turn, due=turn.due + 30 * DAY) for turn in table.turns))

    await room.runtime.activities.change(await room.stored_table(1), give_a_month)
    await room.restart()
    for number in (2, 3):
        await room.wait(7 * DAY + 1)
        assert f"Round {number} of 3" in room.showing("Fixtures").content
    assert "playing on" in await fixtures(ada)
    await room.wait(7 * DAY)
    assert "waiting for the last games" in room.showing("Fixtures").content
    await play(room)
    assert "won by" in room.showing("Fixtures").content
