"""Tournaments and the cash seat, through the commands and buttons."""

from storage import ledger
from tests.cogs.room import hand_in, labels, said


async def wallets(people):
    return [await person.chips() for person in people]


async def tournament(room, count):
    return await room.seat(room.friends(count), "holdem", format="tournament", buy_in=100)


async def test_leaving_never_calls_a_tournament_off_and_the_last_one_present_wins(room):
    *leavers, last = await tournament(room, 5)
    assert "checks or folds" in said(await leavers[0].slash("table leave"))
    assert "cannot be called off" in said(await last.slash("table end"))
    for person in leavers[1:]:
        farewell = said(await person.slash("table leave"))
    assert "last player left wins" in farewell
    # Level on chips, the four share second place's 175, and the three odd chips go to first.
    assert await wallets([last, *leavers]) == [1228, 943, 943, 943, 943]


async def test_someone_who_has_left_a_tournament_can_come_back(room):
    ada, *_ = await tournament(room, 3)
    await ada.slash("table leave")
    await ada.press("My hand")
    await ada.tap(ada.hand, "I'm back")
    assert len((await room.stored_table(1)).present_seats) == 3


async def test_a_tournament_that_is_called_off_gives_the_fees_back(room):
    people = await tournament(room, 3)
    await room.mover.slash("holdem fold")
    await room.mover.slash("holdem fold")
    for person in people:
        await person.slash("table end")
    assert await wallets(people) == [1000] * 3


async def test_a_tournament_that_is_quarantined_gives_the_fees_back(room):
    people = await tournament(room, 3)
    await room.mover.slash("holdem fold")
    await room.mover.slash("holdem fold")
    await room.runtime.activities.quarantine((await room.stored_table(1)).key)
    assert await wallets(people) == [1000] * 3


async def test_a_tournament_has_no_top_up_no_sitting_out_and_no_late_entry(room):
    ada, *_ = await tournament(room, 3)
    assert "no top-ups" in said(await ada.slash("holdem topup"))
    assert not {"Sit out", "Buy in for 100"} & {*labels(ada.hand), *labels(room.table)}
    assert await ada.chips() == 900


async def a_winner_and_two_losers(room):
    """Each loser is down an ante of 60."""
    people = await room.seat(room.friends(3), "stud", ante=60, betting="no-limit")
    winner = room.mover
    await winner.slash("stud bet")
    for _ in range(2):
        await room.mover.slash("stud fold")
    return winner, *(person for person in people if person is not winner)


async def test_a_returner_is_asked_for_what_they_left_with(room):
    winner, *_ = await a_winner_and_two_losers(room)
    await winner.slash("table leave")
    assert await winner.chips() == 1060
    question = await winner.press("Buy in for 200")
    assert "You left this table with 260 chips" in said(question)
    assert await winner.chips() == 1060
    await winner.tap(winner.hand, "Buy in for 260")
    assert await winner.chips() == 800


async def test_a_top_up_is_bounded_by_the_buy_in_and_the_wallet_and_goes_back_on_leaving(room):
    winner, loser, other = await a_winner_and_two_losers(room)
    assert "under the buy-in of 200" in said(await winner.slash("stud topup"))
    assert "from 1 to 60" in said(await loser.slash("stud topup", amount="61"))
    await other.slash("chips give", member=winner.member, amount="790")
    assert "takes 60 chips, and you have 10" in said(await other.slash("stud topup"))
    await loser.slash("stud topup", amount="5")
    if loser.has_turn:
        await loser.slash("stud check")
    await loser.tap(loser.hand, "Top up 55")
    assert await loser.chips() == 740
    await loser.slash("table leave")
    assert await loser.chips() == 880


async def test_someone_who_sits_out_for_ten_hands_is_cashed_out(room):
    await room.seat(room.friends(3), "holdem", hands=20)
    away = room.mover
    assert "sitting out" in hand_in(await away.tap(away.hand, "Sit out"))
    assert "Deal me in" in labels(away.hand)
    for _ in range(11):
        await room.mover.slash("holdem fold")
    assert await away.chips() == 1000
    assert "Buy in for 200" in labels(away.hand)


async def test_a_tournament_against_computers_is_free_and_ends(room):
    [ada] = await room.seat(room.friends(1), "holdem", format="tournament")
    while room.showing("My hand"):
        await ada.slash("holdem raise", amount="all")
        await ada.slash("holdem bet", amount="all")
        await room.env.settle()
    assert (await room.stored_table(1)).places
    assert await ada.chips() == 1000


async def test_a_tenth_player_is_offered_no_seat(room):
    await room.seat([room.person(f"Player {n}") for n in range(9)], "holdem")
    assert "Buy in" not in " ".join(labels(room.table))


async def test_the_prize_of_someone_who_has_deleted_their_data_goes_to_the_bank(room):
    gone, *leavers, last = await tournament(room, 5)
    await gone.tap((await gone.slash("privacy delete")).response.message, "Delete my data")
    for person in leavers:
        await person.slash("table leave")
    assert await wallets([last, *leavers]) == [1228, 943, 943, 943]
    assert await ledger.faults(room.database) == []
    assert await room.database.value("SELECT sum(balance) FROM accounts WHERE kind != 'bank'") == 4057
