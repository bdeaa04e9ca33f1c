"""What a transfer, a result and a finished spin add to the boards, in the transaction that stores them."""

from collections.abc import Iterable

from storage import boards, standings
from storage.database import Transaction
from storage.ledger import Account, Reason, Transfer
from storage.results import Result
from storage.spins import FinishedSpin
from storage.standings import Credit

RATED_GAMES_TO_PROVE = 5
_WON_OR_LOST = (Reason.BET, Reason.PAYOUT, Reason.REFUND)


async def count_transfer(transaction: Transaction, transfer: Transfer) -> None:
    source, target, chips = transfer.source, transfer.target, transfer.chips
    credits = []
    for own, other, change in ((source, target, -chips), (target, source, chips)):
        if own.kind != "wallet":
            continue
        credits.append(_fortune(own.owner, change))
        if other.kind == "escrow":
            credits += await _through_escrow(transaction, transfer, other, own.owner, change)
        elif transfer.reason in _WON_OR_LOST:
            credits += _winnings(own.owner, change, transfer)
    await standings.add(transaction, source.server_id, credits)


async def count_results(transaction: Transaction, server_id: int, results: Iterable[Result]) -> None:
    await standings.add(transaction, server_id, [_game_played(result) for result in results])


async def count_spin(transaction: Transaction, spin: FinishedSpin) -> None:
    """In the period when it was bought. Its chips are counted as transfers."""
    played = Credit(spin.player, boards.winnings("slots"), spin.at, games=1, wins=spin.won > 0, best=spin.won)
    await standings.add(transaction, spin.server_id, [played])


async def _through_escrow(
    transaction: Transaction, transfer: Transfer, escrow: Account, player: int, change: int
) -> list[Credit]:
    """Chips in an escrow stay in their owner's fortune, and are won or lost only once it is empty."""
    in_play = await standings.in_play(transaction, escrow)
    before = in_play.get(player, 0)
    after = in_play[player] = before - change
    # Someone who has had more out than they put in owns none of what is left.
    credits = [_fortune(player, max(0, after) - max(0, before))]
    if sum(in_play.values()):
        await standings.set_in_play(transaction, escrow, player, after)
        return credits
    await standings.clear_in_play(transaction, escrow)
    for owner, lost in in_play.items():
        credits += [_fortune(owner, -max(0, lost)), *_winnings(owner, -lost, transfer)]
    return credits


def _fortune(player: int, chips: int) -> Credit:
    return Credit(player, boards.FORTUNE, at=None, score=chips)


def _winnings(player: int, chips: int, transfer: Transfer) -> list[Credit]:
    """Breaking even puts nobody on a board."""
    names = [boards.ALL_WINNINGS, boards.winnings(transfer.game)] if transfer.game else [boards.ALL_WINNINGS]
    return [Credit(player, board, transfer.at, score=chips) for board in names if chips]


def _game_played(result: Result) -> Credit:
    played = Credit(result.player_id, boards.winnings(result.game), result.at, games=1, wins=result.won)
    if result.gain is None:
        return played
    return played._replace(
        board=boards.rating(result.game), score=result.gain, games_to_prove=RATED_GAMES_TO_PROVE
    )
