"""Computers that move together, and what a hand offers besides moves."""

import pytest
from msgspec.structs import replace

from bot.features.tables import deadlines, lobby
from bot.games import GAMES
from bot.games.cards import FOUR_SUITS, Rank, pack
from bot.games.euchre.deal import Deal
from tests.cogs.room import controls, labels, moves, said

DAY = 86_400
# simcord lets short timers run by themselves.
PAUSE = 40
CARDS = {str(card): card for card in pack(Rank.NINE, FOUR_SUITS)}
# Seat 0 leads, and holds the five best hearts.
SWEEP = "JH JD AH KH QH", "9S TS JS QS KS", "AS 9C TC JC QC", "KC AC 9D TD QD"


async def only_table(room):
    return await room.stored_table(await room.database.value("SELECT max(id) FROM tables"))


async def deal(room, hands=SWEEP, kitty="9H TH KD AD"):
    """Starts the game again with these cards, dealt by the last seat."""
    held, kitty = (
        tuple(tuple(map(CARDS.get, hand.split())) for hand in hands),
        tuple(map(CARDS.get, kitty.split())),
    )

    def redeal(table, change):
        step = GAMES["euchre"].start(table.rules, change.rng, [Deal(3, held, kitty, kitty[0])])
        return lobby.begin(replace(table, state=None, turns=(), undo_point=None), change, step)

    await room.inside(lambda: _changed(room, redeal))


async def _changed(room, transition):
    await room.runtime.activities.change(await only_table(room), transition)


def offered(person):
    return [control.custom_id.split(":", 3)[3] for control in moves(person.hand)]


async def test_computers_finish_a_trick_together_and_it_stays_to_be_seen(room):
    await room.restart(pause_seconds=PAUSE)
    [ada] = await room.seat(room.friends(1), level="normal")
    await deal(room)
    await ada.move("call H")
    await room.wait(PAUSE)
    await ada.move("play JH")
    before = len(room.env.http_requests)
    assert not (await only_table(room)).state.hand.tricks
    await room.wait(PAUSE * deadlines.MOVE_PAUSES + 1)
    assert len((await only_table(room)).state.hand.tricks) == 1
    assert [each.method for each in room.env.http_requests[before:]] == ["PATCH"] * 2, (
        "the table, and the hand"
    )
    assert all(name in ada.hand.content for name in ("Dot", "Gus", "Kit"))


async def test_a_partners_loner_goes_straight_to_its_result(room):
    await room.restart(pause_seconds=PAUSE)
    [ada] = await room.seat(room.friends(1), level="normal")
    await deal(room, (SWEEP[2], SWEEP[1], SWEEP[0], SWEEP[3]))
    await room.wait(PAUSE)
    await ada.move("pass")
    await room.wait(PAUSE * deadlines.MOVE_PAUSES + 1)
    assert "Gus took all 5 alone" in ada.hand.content


async def test_a_claim_plays_every_card_out_in_sight(room):
    await room.restart(pause_seconds=PAUSE)
    ada, bo, _, di = await room.seat(room.friends(4))
    await deal(room)
    await room.wait(PAUSE)
    await ada.move("call H")
    await di.move()
    await room.wait(PAUSE)
    assert "The rest are mine" not in labels(bo.hand)
    await ada.tap(ada.hand, "The rest are mine")
    seen = set()
    for _ in range(5):
        await room.wait(PAUSE * deadlines.SIGHT_PAUSES if seen else PAUSE * deadlines.MOVE_PAUSES + 1)
        assert not any(person.has_turn for person in room.people)
        assert "any card" not in ada.hand.content
        seen.add(room.table.attachments[0].description)
    assert len(seen) == 5
    assert "took all 5" in bo.hand.content
    await room.wait(4 * PAUSE)
    assert room.mover is bo


async def test_no_claim_is_offered_or_taken_while_a_higher_trump_is_out(room):
    ada, *_, di = await room.seat(room.friends(4))
    await deal(room, ("TH JD AH KH QH", *SWEEP[1:]), "9H JH KD AD")
    await ada.move("call H")
    await di.move()
    assert ada.has_turn
    assert "The rest are mine" not in labels(ada.hand)


async def test_undo_takes_back_the_last_choice_after_a_restart_and_leaves_the_record_and_review_true(room):
    [ada] = await room.seat(room.friends(1), level="normal", hands=1)
    await deal(room)
    assert "Undo" not in labels(ada.hand)
    first = offered(ada)
    await ada.move("call H")
    await room.restart()
    await ada.tap(ada.hand, "Undo")
    assert offered(ada) == first
    assert "Undo" not in labels(ada.hand)
    await ada.move("call H alone")
    await room.play_out()
    assert await room.database.value("SELECT count(*) FROM practice_results") == 0
    assert "no review" not in (await ada.press("Review")).response.content
    assert "no longer" not in said(await ada.slash("euchre review"))


async def test_undo_reaches_back_into_a_finished_hand_past_only_cards(room):
    [ada] = await room.seat(room.friends(1), level="normal")
    await deal(room)
    await ada.move("call H")
    for card in ("JH", "JD", "AH", "KH"):
        await ada.move(f"play {card}")
    assert (await only_table(room)).state.scores[0] == 2
    await ada.tap(ada.hand, "Undo")
    assert offered(ada) == ["play KH", "play QH"]
    await ada.tap(ada.hand, "Score")
    assert "No hand has been finished" in ada.hand.content


@pytest.mark.usefixtures("quick_daily")
async def test_there_is_no_undo_with_company_or_in_the_daily_deal(room):
    ada, bo, cy = room.friends(3)
    await room.seat([ada])
    await ada.move()
    await bo.press("Take a seat")
    await cy.slash("euchre daily")
    await cy.move()
    assert not any(control.label == "Undo" for each in room.people for control in controls(each.hand))


async def test_the_score_page_keeps_only_the_events_that_it_reads(room, monkeypatch):
    [ada] = await room.seat(room.friends(1), level="normal")
    await deal(room)
    await ada.move("call H alone")
    await ada.tap(ada.hand, "The rest are mine")
    monkeypatch.setattr(
        "bot.text.euchre.words.score_sheet", lambda _, events: [f"[{' '.join(e['event'] for e in events)}]"]
    )
    await ada.tap(ada.hand, "Score")
    assert "[hand-ended]" in ada.hand.content


async def test_the_score_is_a_page_of_the_hand_that_keeps_its_moves(room):
    [ada] = await room.seat(room.friends(1), level="normal")
    await deal(room)
    await ada.move("call H alone")
    await ada.tap(ada.hand, "The rest are mine")
    before, count = offered(ada), len(ada.dms)
    await ada.tap(ada.hand, "Score")
    assert "1. You: ♥️ alone, took 5 → Us +4" in ada.hand.content
    assert "Last trick: **You Q♥️ (won)** · Dot" in ada.hand.content
    assert (offered(ada), len(ada.dms)) == (before, count)
    await ada.tap(ada.hand, "Back")
    assert ada.hand.attachments


async def test_auto_play_is_mentioned_at_a_persons_first_only_card_and_never_again(room):
    ada, bo, _, di = await room.seat(room.friends(4))
    for is_first in (True, False):
        await deal(room, ("JH JD AH KH 9S", "QH TS JS QS KS", *SWEEP[2:]))
        await ada.move("call H")
        await di.move()
        assert "auto_play" not in ada.hand.content
        await ada.move("play JH")
        assert ("auto_play" in bo.hand.content) == is_first


async def test_an_opponent_gives_a_day_at_a_time_up_to_a_week_without_a_sound(room):
    ada, bo, cy, _ = await room.seat(room.friends(4), pace="slow")
    await deal(room)
    await room.wait(0.8 * DAY)
    warned = ada.hand.id
    assert "nearly up" in ada.hand.content
    assert "Give time" not in (*labels(ada.hand), *labels(cy.hand))
    first = bo.hand
    await bo.tap(first, "Give time")
    assert (ada.hand.id, "nearly up" in ada.hand.content) == (warned, False)
    for _ in range(5):
        await bo.tap(bo.hand, "Give time")
    assert "Give time" not in labels(bo.hand)
    await room.wait(6.1 * DAY)
    assert ada.has_turn
    assert ada.hand.id != warned, "a second warning"
    await room.wait(0.2 * DAY)
    assert not ada.has_turn


async def test_a_live_table_offers_no_time(room):
    people = await room.seat(room.friends(4))
    assert not any("Give time" in labels(person.hand) for person in people)


async def react(person, message, emote):
    [control] = (each for each in controls(message) if f":react:{emote}" in each.custom_id)
    return await person.tap(message, custom_id=control.custom_id)


async def test_a_reaction_stands_until_the_next_move_with_no_new_picture_turn_or_write(room):
    await room.seat(room.friends(4))
    mover, before = room.mover, await only_table(room)
    other = next(person for person in room.people if person is not mover)
    picture, count = room.table.attachments[0].id, len(room.posts)
    await other.tap(other.hand, "React")
    await react(other, other.hand, "clap")
    assert all(f"👏 {other.name}" in each.content for each in (room.table, other.hand, mover.hand))
    assert (room.table.attachments[0].id, len(room.posts), await only_table(room)) == (picture, count, before)
    await mover.move()
    assert not any("👏" in each.content for each in (room.table, other.hand, mover.hand))


async def test_an_onlooker_reacts_from_the_table_once_every_few_seconds(room):
    await room.seat(room.friends(4))
    guest = room.person("**Guest** @everyone")
    menu = (await guest.press("React")).response.message
    await react(guest, menu, "laugh")
    assert "few seconds" in (await react(guest, menu, "cry")).response.content
    assert "😂 \\*\\*Guest" in room.table.content
    await room.wait(5)
    await react(guest, menu, "cry")
    assert "😭" in room.table.content
    assert "😂" not in room.table.content


async def test_in_the_channel_the_hand_is_the_picture_unless_light_is_preferred(room):
    ada, bo, *_ = await room.seat(room.friends(4))
    await bo.slash("preferences", hand="light")
    for person in (ada, bo):
        await person.press("My hand")
    assert (bool(ada.panels[-1].attachments), bool(bo.panels[-1].attachments)) == (True, False)
