"""Where two features meet: tournaments and the boards, Undo and a cash seat, given time and leagues."""

from bot.features.tables.effects import standing_entries
from storage import badges, journal, results
from tests.cogs.old_controls import tap_id
from tests.cogs.room import controls, labels, said
from tests.cogs.test_hand_controls import DAY, react
from tests.cogs.test_league import started
from tests.cogs.test_poker_night import a_winner_and_two_losers, tournament, wallets


async def go_all_in(person):
    await person.slash("holdem raise", amount="all")


async def wins(room):
    return {each.player_id: each.won for each in await results.of_table(room.database, 1)}


async def test_a_tournament_handed_over_unplayed_gives_the_fees_but_no_win_badge_or_winnings(room):
    main, spare = await tournament(room, 2)
    await spare.slash("table leave")
    assert await wallets([main, spare]) == [1100, 900]
    assert await wins(room) == {2: False}
    assert "Too soon" in room.table.content
    assert not await badges.of_player(room.database, 1)
    winnings = "SELECT player_id, score FROM standings WHERE board = 'winnings' AND period = 'all'"
    assert await room.database.rows(winnings) == [(2, -100)]


async def test_second_place_in_a_tournament_has_a_prize_and_is_no_win(room):
    people = await tournament(room, 5)
    for _ in range(4):
        await room.mover.slash("holdem fold")
    stacks = [each.stack + each.staked for each in (await room.stored_table(1)).state.hand.players]
    second = people[stacks.index(max(stacks))]
    first = next(person for person in people if person is not second)
    for person in (each for each in people if each is not first):
        await person.slash("table leave")
    assert await wallets([first, second]) == [1225, 1075]
    assert [player for player, won in (await wins(room)).items() if won] == [people.index(first) + 1]


async def test_leaving_a_tournament_does_not_take_an_all_in_back_for_the_sake_of_second_place(room):
    for person in (await tournament(room, 5))[2:]:
        await person.slash("table leave")
    await go_all_in(leaver := room.mover)
    await leaver.slash("table leave")
    assert await leaver.chips() == 900


async def test_the_hand_that_knocks_out_the_last_rival_present_is_shown_and_has_its_feat(room):
    *_, away = await tournament(room, 3)
    await away.slash("table leave")
    await go_all_in(room.mover)
    await room.mover.slash("holdem call")
    table = await room.stored_table(1)
    assert not table.is_open
    assert "blinds" not in room.table.content.lower()
    assert table.view(None).table.showdown
    assert "holdem_huge_pot" in [each.key for each in table.feats]


async def test_someone_who_is_out_of_a_tournament_cannot_hold_it_up_by_giving_time(room):
    people = await room.seat(room.friends(3), "holdem", format="tournament", pace="slow")
    await go_all_in(room.mover)
    await room.mover.slash("holdem fold")
    await room.mover.slash("holdem call")
    table = await room.stored_table(1)
    [out] = (person for seat, person in enumerate(people) if table.is_out_of_chips(seat))
    [waiting] = (person for person in people if person not in (out, room.mover))
    assert "Give time" in labels(waiting.hand)
    assert "Give time" not in labels(out.hand)


async def test_given_time_does_not_outlast_a_fixtures_week(room):
    people = await started(room, 2)
    await room.wait(3.5 * DAY)
    await people[0].slash("league play", pace="slow")
    await people[1].press("Join")
    [giver] = (person for person in people if not person.has_turn)
    while "Give time" in labels(giver.hand):
        await giver.tap(giver.hand, "Give time")
    assert [turn.extensions for turn in (await room.stored_table(1)).turns] == [2]


async def test_undo_strikes_a_top_up_from_the_journal_with_the_choice_before_it(room):
    [ada] = await room.seat(room.friends(1), "stud", ante=20)
    await ada.slash("stud fold")
    await ada.slash("stud topup", amount="5")
    await ada.tap(ada.hand, "Undo")
    entries = await journal.entries(room.database, 1)
    assert any('"top up"' in entry for entry in entries)
    assert [each.move for each in standing_entries(entries) if each.mover == "person"] == []


async def test_a_reaction_goes_with_its_players_data(room):
    people = await room.seat(room.friends(4))
    gone = next(person for person in people if not person.has_turn)
    await gone.tap(gone.hand, "React")
    await react(gone, gone.hand, "clap")
    await gone.tap((await gone.slash("privacy delete")).response.message, "Delete my data")
    assert f"👏 {gone.name}" not in room.table.content


async def test_an_onlookers_reaction_goes_with_their_data_too(room):
    await room.seat(room.friends(4))
    guest = room.person("Guest")
    await react(guest, (await guest.press("React")).response.message, "clap")
    assert "👏 Guest" in room.table.content
    await guest.tap((await guest.slash("privacy delete")).response.message, "Delete my data")
    assert "Guest" not in room.table.content


async def test_a_tenth_player_with_a_stale_buy_in_is_refused_and_keeps_their_chips(room):
    *eight, ninth, tenth = (room.person(f"Player {n}") for n in range(10))
    await room.seat(eight, "holdem")
    [stale] = (each.custom_id for each in controls(room.table) if each.label == "Buy in for 200")
    await ninth.press("Buy in for 200")
    assert "the table is full" in said(await tap_id(tenth, stale))
    assert await wallets([ninth, tenth]) == [800, 1000]


async def test_an_amount_that_is_not_allowed_moves_no_chip(room):
    await room.seat(room.friends(3), "holdem")
    before = (await room.stored_table(1)).state
    for amount in ("3", "201", "-4", "0", "lots"):
        assert "🚫" in said(await room.mover.slash("holdem raise", amount=amount))
    assert (await room.stored_table(1)).state == before


async def test_a_top_up_or_a_return_past_the_wallet_moves_no_chip(room):
    winner, loser, other = await a_winner_and_two_losers(room)
    await winner.slash("table leave")
    await winner.press("Buy in for 200")
    for person, chips in ((winner, "810"), (loser, "790")):
        await person.slash("chips give", member=other.member, amount=chips)
    before = await room.stored_table(1)
    assert "you have 250" in (await winner.tap(winner.hand, "Buy in for 260")).response.content
    assert "you have 10" in said(await loser.slash("stud topup"))
    assert (await room.stored_table(1), await wallets([winner, loser])) == (before, [250, 10])
