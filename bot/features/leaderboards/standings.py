"""What a transfer, a result and a finished spin add to the boards, in the transaction that stores them."""

import sys
from collections.abc import Iterable, Mapping

from bot.features.badges.catalogue import FIRST_WIN, NIGHT_WON
from bot.features.badges.earning import award
from bot.features.servers import settings as server_settings
from storage import boards, ledger, results, standings
from storage.database import Reader, Transaction
from storage.ledger import Account, Reason, Transfer
from storage.results import Result
from storage.spins import FinishedSpin
from storage.standings import Credit

RATED_GAMES_TO_PROVE = 5
PEOPLE_TO_PROVE = 3
_WON_OR_LOST = (Reason.BET, Reason.PAYOUT, Reason.REFUND)


async def count_transfer(transaction: Transaction, transfer: Transfer) -> None:
    source, target, chips = transfer.source, transfer.target, transfer.chips
    credits = []
    for own, other, change in ((source, target, -chips), (target, source, chips)):
        if own.kind != "wallet":
            continue
        credits.append(_fortune(own.owner, change))
        if other.kind == "escrow":
            credits.append(await _through_escrow(transaction, other, own.owner, change))
        elif transfer.reason in _WON_OR_LOST:
            day = await _day(transaction, source.server_id, transfer.at)
            credits += [Credit(own.owner, board, day, change) for board in _winnings(transfer.game)]
    await standings.add(transaction, source.server_id, credits)
    if source.kind == "escrow" and not await ledger.balance(transaction, source):
        is_won = transfer.reason is not Reason.WALKOVER
        await settle(transaction, source, {}, transfer.at, transfer.game, counts_gains=is_won)


async def count_grants(transaction: Transaction, server_id: int, transfers: Iterable[Transfer]) -> None:
    """Adds to fortunes some transfers between the bank and wallets, which are neither won nor lost."""
    credits = [
        _fortune(own.owner, change)
        for each in transfers
        for own, change in ((each.source, -each.chips), (each.target, each.chips))
        if own.kind == "wallet"
    ]
    await standings.add(transaction, server_id, credits)


async def settle(
    transaction: Transaction,
    escrow: Account,
    holdings: Mapping[int, int],
    at: float,
    game: str | None,
    *,
    counts_gains: bool = True,
) -> None:
    """Counts what each player has won or lost in an escrow since it was last settled.

    `holdings` are the chips in it that are now each player's.
    """
    server_id, booked = escrow.server_id, await standings.in_play(transaction, escrow)
    day = await _day(transaction, server_id, at)
    for player in sorted(booked.keys() | holdings.keys()):
        had, has = booked.get(player, 0), holdings.get(player, 0)
        if has:
            await standings.set_in_play(transaction, escrow, player, has)
        else:
            await standings.clear_in_play(transaction, escrow, player)
        net = has - had if counts_gains else min(0, has - had)
        # Breaking even puts nobody on a board.
        moved = _winnings(game) if net else {}
        credits = [Credit(player, board, day, net) for board in moved]
        await standings.add(transaction, server_id, [_fortune(player, has - max(0, had)), *credits])
        for board, played in moved.items():
            has_met = await results.has_met(transaction, player, played, PEOPLE_TO_PROVE)
            await standings.set_proven(transaction, player, board, proven=has_met)


async def count_results(transaction: Transaction, server_id: int, ended: Iterable[Result]) -> None:
    """Counts results that are already stored. Only meeting enough people ends being provisional."""
    for result in ended:
        player, game = result.player_id, result.game
        day = await _day(transaction, server_id, result.at)
        proven = [
            board
            for board, played in _winnings(game).items()
            if await results.has_met(transaction, player, played, PEOPLE_TO_PROVE)
        ]
        credit = Credit(player, boards.winnings(game), day, games=1, wins=result.won)
        if result.gain is not None:
            needed = RATED_GAMES_TO_PROVE if credit.board in proven else sys.maxsize
            credit = credit._replace(board=boards.rating(game), score=result.gain, games_to_prove=needed)
        await standings.add(transaction, server_id, [credit])
        for board in proven:
            await standings.set_proven(transaction, player, board, proven=True)


async def count_night(
    transaction: Transaction, server_id: int, at: float, points: Mapping[int, int], places: Mapping[int, int]
) -> None:
    day = await _day(transaction, server_id, at)
    credits = [
        Credit(each, boards.CLUB, day, points[each], games=1, wins=places[each] == 1) for each in points
    ]
    await standings.add(transaction, server_id, credits)
    winners = [each for each in points if places[each] == 1]
    # It takes someone to beat, who turned up.
    for player in winners if len(winners) < len(points) else ():
        await award(transaction, player, [FIRST_WIN.key, NIGHT_WON.key])


async def count_spin(transaction: Transaction, spin: FinishedSpin) -> None:
    """Counts a finished spin, in the period when it was bought. Its chips are counted as transfers."""
    day = await _day(transaction, spin.server_id, spin.at)
    played = Credit(spin.player, boards.winnings("slots"), day, games=1, wins=spin.won > 0, best=spin.won)
    await standings.add(transaction, spin.server_id, [played])


async def _through_escrow(transaction: Transaction, escrow: Account, player: int, change: int) -> Credit:
    """Books chips into or out of an escrow. They stay in their owner's fortune until settled."""
    before = (await standings.in_play(transaction, escrow)).get(player, 0)
    await standings.set_in_play(transaction, escrow, player, before - change)
    # Someone who has had more out than they put in owns none of what is left.
    return _fortune(player, max(0, before - change) - max(0, before))


def _fortune(player: int, chips: int) -> Credit:
    return Credit(player, boards.FORTUNE, day=None, score=chips)


def _winnings(game: str | None) -> dict[str, str | None]:
    """The boards that a game's chips count on, each with the game that it is for. None is every game."""
    return {boards.ALL_WINNINGS: None} | ({boards.winnings(game): game} if game else {})


async def _day(database: Reader, server_id: int, at: float) -> int:
    return (await server_settings.load(database, server_id)).day(at)
