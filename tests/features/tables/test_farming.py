"""What spare accounts can and cannot hand to a main one."""

from collections import Counter
from itertools import pairwise
from unittest.mock import patch

import pytest

from bot.features.chips.wallets import Wallet
from bot.features.tables import leaving, lobby, play
from bot.features.tables.effects import Mover
from bot.features.tables.records import Ending
from storage import boards, journal, ledger, personal, players, results, skills, standings
from tests.bench import draft, play_on, running, seat

NOON, DAY = 1_798_459_200, 86_400
MAIN, SPARE = 1, 2


class Farm:
    now = NOON

    async def deal(self, people, game="dominoes", stake=0):
        table = await seat(self.tables, draft(game, {}, stake), *people)
        return await self.tables.change(table, lobby.start, people[0])

    async def moves_by(self, table):
        entries = await journal.entries(self.database, table.id)
        return Counter(
            {p: sum(f'"player":{p},"mover":"person"' in entry for entry in entries) for p in table.players}
        )

    async def hand_over(self, people, moves=3, **how):
        """Once each has chosen that many moves, the first is left alone with the win."""
        table = await self.deal(people, **how)
        while min((await self.moves_by(table)).values()) < moves:
            table = await play_on(self.tables, table, moves=1)
        for player in reversed(people):
            table = await self.tables.change(table, leaving.leave, player)
        assert table.ending is Ending.FORFEIT
        return table

    async def win(self, people):
        """As if after real play, without the wait."""
        with patch.object(play, "MOVES_EACH", 0):
            return await self.hand_over(people, moves=0)

    async def board(self, name):
        rows = await boards.page(self.database, boards.Ladder(1, name, "all"), 0, 9)
        return {row.player_id: row for row in rows}


@pytest.fixture
async def farm(database):
    farm = Farm()
    for user in range(1, 6):
        await players.meet(database, 1, user, f"Player {user}")
    async with running(database, clock=lambda: farm.now) as runtime:
        farm.database, farm.tables = database, runtime.activities
        yield farm


def gain(table, player):
    before, after = table.ratings[player]
    return after - before


@pytest.mark.parametrize("moves", [0, 2])
async def test_a_walk_out_costs_the_leaver_and_gives_only_the_stake(farm, database, moves):
    table = await farm.hand_over([MAIN, SPARE], moves, stake=100)
    assert await ledger.balance(database, ledger.Account(1, "wallet", MAIN)) == 1100
    assert {p: row.score for p, row in (await farm.board("fortune")).items()} == {MAIN: 1100, SPARE: 900}
    assert {p: row.score for p, row in (await farm.board("winnings")).items()} == {SPARE: -100}
    assert list(await farm.board("rating:dominoes")) == [SPARE]
    assert gain(table, SPARE) < 0
    assert not await results.of_player(database, MAIN)
    assert not await skills.get(database, MAIN, "dominoes")


async def test_a_win_after_a_few_turns_each_counts(farm):
    table = await farm.hand_over([MAIN, SPARE], stake=100)
    assert gain(table, MAIN) > 0
    assert (await farm.board("winnings"))[MAIN].score == 100


@pytest.mark.parametrize(("people", "rated"), [([1, 2], {2}), ([1, 2, 3], {1, 2, 3})])
async def test_playing_on_after_a_walk_out_counts_only_against_a_person(farm, people, rated):
    table = await farm.tables.change(await farm.deal(people), leaving.leave, SPARE)
    assert set((await play_on(farm.tables, table)).ratings) == rated


async def test_the_same_people_move_a_rating_less_and_less_until_the_next_day(farm):
    gains = [gain(await farm.win([MAIN, SPARE]), MAIN) for _ in range(5)]
    assert all(0 < later < 0.75 * earlier for earlier, later in pairwise(gains))
    farm.now += DAY
    assert gain(await farm.win([MAIN, SPARE]), MAIN) > 2 * gains[-1]


async def test_a_rating_is_provisional_until_five_games_with_three_other_people(farm):
    async def are_proven(player, rivals):
        return [player not in (await farm.win([player, rival])).provisional for rival in rivals]

    assert await are_proven(MAIN, [2, 2, 3, 3, 2]) == [False] * 5
    assert not (await farm.board("rating:dominoes"))[MAIN].proven
    assert await are_proven(MAIN, [4]) == [True]
    assert await are_proven(5, [2, 3, 4, 4, 4]) == [False] * 4 + [True]


async def test_a_rating_that_an_earlier_version_proved_stays_proven(farm, database):
    async with database.transaction() as transaction:
        await standings.add(transaction, 1, [standings.Credit(MAIN, "rating:dominoes", None, games=5)])
    assert (await farm.win([MAIN, SPARE])).provisional == (SPARE,)


async def comes_back(farm, player):
    """Deletes a player's data, and returns the player that the same person then is."""
    [gone] = (await players.by_id(farm.database, [player])).values()
    async with farm.database.transaction() as transaction:
        await personal.unlink(transaction, gone)
    return (await players.meet(farm.database, 1, gone.user_id, gone.name)).id


async def test_deleting_its_data_makes_a_spare_account_no_new_opponent(farm):
    spare, gains = SPARE, []
    for _ in range(6):
        gains.append(gain(table := await farm.win([MAIN, spare]), MAIN))
        assert MAIN in table.provisional
        spare = await comes_back(farm, spare)
    assert all(later < 0.8 * earlier for earlier, later in pairwise(gains))
    assert gain(await farm.win([MAIN, 3]), MAIN) > 2 * gains[-1]


async def test_a_spin_neither_needs_opponents_nor_stands_in_for_them(farm, database):
    async def win_a_spin():
        async with database.transaction() as transaction:
            wallet = Wallet(transaction, 1, MAIN, farm.now)
            await wallet.receive(
                f"spin {await wallet.balance()}", wallet.bank, 5, ledger.Reason.PAYOUT, "slots"
            )
        return (await farm.board("winnings"))[MAIN].proven

    assert await win_a_spin()
    await farm.win([MAIN, SPARE])
    assert await win_a_spin()
    await farm.hand_over([MAIN, SPARE], stake=100)
    assert not await win_a_spin()


async def fold_to(farm, table, winner):
    """The winner bets all that they may, and the others fold."""
    hand = table.hands_ended
    while table.is_open and table.hands_ended == hand:
        turn = table.turns[0]
        legal = [str(move) for move in table.game.legal(table.view(turn.seat))]
        move = legal[-1] if table.players[turn.seat] == winner else "fold" if "fold" in legal else "check"
        table = await farm.tables.change(table, play.move, turn.seat, turn.decision, move, Mover.PERSON)
    return table


@pytest.mark.parametrize(("people", "is_proven"), [([1, 2], False), ([1, 2, 3], False), ([1, 2, 3, 4], True)])
async def test_chips_folded_to_someone_are_provisional_until_three_opponents(farm, people, is_proven):
    table = await farm.deal(people, "stud")
    while table.is_open:
        table = await fold_to(farm, table, MAIN)
    for board in ("winnings", "winnings:stud"):
        own = (await farm.board(board))[MAIN]
        assert (own.score, own.proven) == (table.nets[MAIN], is_proven)


async def test_stud_is_on_the_boards_hand_by_hand(farm):
    async def scores(board):
        return {player: row.score for player, row in (await farm.board(board)).items()}

    table = await fold_to(farm, await farm.deal([1, 2, 3], "stud"), MAIN)
    ante = table.rules.ante
    assert await scores("winnings:stud") == {1: 2 * ante, 2: -ante, 3: -ante}
    assert await scores("fortune") == {1: 1000 + 2 * ante, 2: 1000 - ante, 3: 1000 - ante}
    # The next hand has been dealt and seen, so leaving folds another ante.
    table = await farm.tables.change(table, leaving.leave, 3)
    assert await scores("winnings:stud") == {1: 2 * ante, 2: -ante, 3: -2 * ante}
    await fold_to(farm, table, 2)
    assert await scores("fortune") == {1: 1000 + ante, 2: 1000 + ante, 3: 1000 - 2 * ante}


async def test_a_stud_table_that_is_set_aside_pays_out_the_hands_that_were_finished(farm, database):
    table = await fold_to(farm, await farm.deal([1, 2], "stud"), MAIN)
    await farm.tables.quarantine(table.key)
    assert await ledger.balances(database, 1, [1, 2]) == {
        1: 1000 + table.rules.ante,
        2: 1000 - table.rules.ante,
    }
