"""The page on luck counts what was really dealt, and nothing that is still secret."""

import re

import pytest
from msgspec.structs import replace

from bot.features.servers import settings as server_settings
from bot.features.tables.terms import SetDeals
from bot.games.interface import RESULT_PAUSES
from tests.cogs.room import said
from tests.cogs.test_daily import DAY, no_marks, whole_go  # noqa: F401

COLOURS = {"C": "S", "S": "C", "D": "H", "H": "D"}


def counted(number, one, many=None):
    return f"{number} {one if number == 1 else many or one + 's'}"


async def luck(person):
    return said(await person.slash("stats", page="luck"))


async def test_bowers_and_trumps_are_told_only_once_nobody_can_be_playing_them(room):
    ada, bo, *_ = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    table = await room.stored_table(1)
    seat = table.seat_of(1)
    hand, upcard = (
        [str(card) for card in table.state.hand.held[seat]],
        str(table.state.hand.upcard),
    )
    await room.play(4)
    assert "Finish a game" in await luck(ada)
    await room.play_out()

    bowers = {f"J{upcard[1]}", f"J{COLOURS[upcard[1]]}"} - {upcard}
    trumps = sum(card in bowers or card[1] == upcard[1] for card in hand)
    await bo.slash("stats")
    page = said(await ada.press("My luck"))
    # Five of the 23 cards that are not the upcard, six of which are trumps.
    assert f"**{counted(trumps, 'trump')}** in 1 hand\nChance predicts {5 * 6 / 23:.1f}." in page
    held = counted(len(bowers & set(hand)), "bower")
    assert f"**{held}** in 1 hand\nChance predicts {5 * len(bowers) / 23:.1f}." in page
    assert "only your own" in said(await bo.slash("stats", page="luck", member=ada.member))
    today = (await server_settings.load(room.database, room.guild.id)).day(room.runtime.activities.clock())
    for secret in ({"sealed": True}, {"deals": SetDeals("seed", today)}):
        async with room.runtime.activities.batch() as batch:
            await batch.edit(table, terms=replace(table.terms, **secret))
        assert "Finish a game" in await luck(ada)


@pytest.mark.usefixtures("short_search")
async def test_a_daily_deal_counts_once_its_day_is_over(room):
    [ada] = room.friends(1)
    await whole_go(ada)
    assert "Finish a game" in await luck(ada)
    await room.wait(DAY)
    assert "in 5 hands" in await luck(ada)


async def test_sevens_are_counted_for_the_hands_that_one_was_dealt_into(room):
    ada, _, cy = await room.seat(room.friends(3), "stud", players=3, hands=3)
    dealt = {}
    while (table := await room.stored_table(1)).is_open:
        hand = table.state.hand
        dealt[hand.number] = [card.rank for card in hand.cards[table.seat_of(1)]].count(7) >= 2
        if hand.number == 1 and hand.begun and table.seats[table.seat_of(3)].present:
            await cy.slash("table leave")
        else:
            legal = [str(move) for move in table.game.legal(table.view(table.turns[0].seat))]
            await room.mover.move(
                next(
                    (move for move in legal if re.match("check" if hand.number == 1 else "fold", move)), None
                )
            )
    # A pair or better of one rank comes in 8.3% of seven-card hands.
    pairs = counted(sum(dealt.values()), "pair of sevens", "pairs of sevens")
    assert f"**{pairs}** in 3 hands\nChance predicts 0.2." in await luck(ada)
    assert "in 1 hand\n" in await luck(cy)


@pytest.mark.parametrize(("count", "hands_of_stayer"), [(3, "2 hands"), (2, "1 hand")])
async def test_a_hand_that_was_withdrawn_from_unseen_is_not_counted(room, count, hands_of_stayer):
    await room.restart(pause_seconds=20)
    ada, *_, leaver = await room.seat(room.friends(count), "stud", players=count, hands=2)
    while (table := await room.stored_table(1)).is_open:
        if table.is_holding:
            await leaver.slash("table leave")
            await room.wait(RESULT_PAUSES * 20)
        else:
            legal = [str(move) for move in table.game.legal(table.view(table.turns[0].seat))]
            await room.wait(21)
            await room.mover.move("fold" if "fold" in legal else legal[-1])
    assert "in 1 hand\n" in await luck(leaver)
    assert f"in {hands_of_stayer}\n" in await luck(ada)


async def test_a_hand_that_was_undone_is_counted_once(room):
    [ada] = await room.seat(room.friends(1), "stud", hands=2)
    await ada.slash("stud fold")
    await ada.tap(ada.hand, "Undo")
    await room.play_out()
    assert "in 2 hands\n" in await luck(ada)
