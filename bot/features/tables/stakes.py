"""The chips at a table: held in its escrow from the start, and all paid out by its end."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from bot.features.chips.wallets import Short, Wallet
from bot.features.leaderboards import standings
from bot.features.tables import play
from bot.features.tables.effects import BuyIn, Payout
from bot.features.tables.records import Stage
from bot.features.tables.table import AnyTable
from bot.games.interface import Outcome
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.refusal import Refusal
from storage import ledger, players
from storage.database import Transaction
from storage.ledger import Account, Reason
from storage.standings import in_play


class Escrow:
    """Moves chips for one version of a table, which is what makes each transfer's key unique."""

    def __init__(self, transaction: Transaction, table: AnyTable, now: float) -> None:
        self._transaction, self._table, self._now = transaction, table, now
        self._account = Account(table.server_id, "escrow", table.id)
        self._keys = (f"table:{table.id}:{table.version}:{number}" for number in count())

    def wallet(self, player: int) -> Wallet:
        return Wallet(self._transaction, self._table.server_id, player, self._now)

    async def hold(self, player: int, chips: int) -> None:
        await self.wallet(player).pay(
            next(self._keys), self._account, chips, Reason.BET, self._table.game_key
        )

    async def pay(self, player: int, chips: int, reason: Reason = Reason.PAYOUT) -> None:
        await self.wallet(player).receive(
            next(self._keys), self._account, chips, reason, self._table.game_key
        )

    async def share(self, weights: Mapping[int, int], reason: Reason) -> None:
        """Empties the escrow. Odd chips go to the first players."""
        held = await ledger.balance(self._transaction, self._account) or 0
        shares = {player: held * weight // sum(weights.values()) for player, weight in weights.items()}
        odd_chips = held - sum(shares.values())
        for place, (player, chips) in enumerate(shares.items()):
            await self.pay(player, chips + (place < odd_chips), reason)

    async def refund(self) -> None:
        """Gives back each stake, or each stack as of the last hand's end. It needs no snapshot."""
        holdings = await in_play(self._transaction, self._account)
        await self.share({player: chips for player, chips in holdings.items() if chips > 0}, Reason.REFUND)

    async def count_holdings(self, before: AnyTable | None) -> None:
        """Puts a cash game's wins and losses on the boards, as each hand ends and as people leave."""
        table = self._table
        if before and before.state is not None and (holdings := _holdings(table)) != _holdings(before):
            await standings.settle(self._transaction, self._account, holdings, self._now, table.game_key)

    async def nets(self) -> dict[int, int]:
        deposits = await ledger.deposits(self._transaction, self._account)
        return {player: -chips for player, chips in deposits.items()}


async def settle(
    transaction: Transaction, before: AnyTable | None, table: AnyTable, change: TransitionContext
) -> AnyTable:
    """Makes the transfers that a change calls for. Raises `Refusal` if a wallet falls short."""
    if not table.is_for_chips or (before and not before.is_open):
        return table
    escrow = Escrow(transaction, table, change.now)
    if before is None or before.stage is Stage.LOBBY:
        await _take_seats(transaction, escrow, before, table)
    if table.state is None:
        return table
    for bought in change.each(BuyIn):
        await escrow.hold(bought.player, bought.chips)
    for player, chips in change.each(Payout):
        await escrow.pay(player, chips)
    if table.stage is not Stage.ENDED:
        await escrow.count_holdings(before)
        return table
    await _empty(escrow, table)
    nets = await escrow.nets()
    if table.cash_game and table.places:
        # The game ranks seats. A seat may have changed hands, and the winner may have none.
        places = dict(zip(nets, Outcome.by_highest(list(nets.values())).places, strict=True))
        table = replace(table, places=tuple(places[player] for player in table.players))
    return replace(table, nets=nets)


def prizes(pool: int, percentages: Sequence[int], places: Sequence[int]) -> dict[int, int]:
    """Shares a tournament's fees by seat. Those who tie share their places' prizes. Odd chips go to first."""
    ranked = sorted(range(len(places)), key=lambda seat: places[seat])
    won = {}
    for seat in ranked:
        ahead, level = sum(place < places[seat] for place in places), places.count(places[seat])
        won[seat] = pool * sum(percentages[ahead : ahead + level]) // (100 * level)
    won[ranked[0]] += pool - sum(won.values())
    return won


def _holdings(table: AnyTable) -> dict[int, int]:
    """The chips that each player has in a cash game. A pot changes hands only when it is won or left."""
    owed = table.cash_game.call_off(table.state) if table.cash_game else ()
    return {table.players[each.seat]: each.chips for each in owed if not table.is_out_of_chips(each.seat)}


async def _take_seats(
    transaction: Transaction, escrow: Escrow, before: AnyTable | None, table: AnyTable
) -> None:
    """Checks a wallet when its owner joins or the price goes up, and charges every wallet at the deal."""
    is_dearer = not (before and before.is_for_chips and before.price >= table.price)
    for player in set(table.present_players) - set(
        before.present_players if before and not is_dearer else ()
    ):
        await escrow.wallet(player).must_cover(table.price)
    if table.state is None:
        return
    for player in table.players:
        try:
            await escrow.hold(player, table.price)
        except Short as short:
            name = escaped((await players.by_id(transaction, [player]))[player].name)
            why = tr(
                "{name} no longer has the {chips} chips that this table takes, "
                "so it cannot start until they have them or leave.",
                name=name,
                chips=table.price,
            )
            raise Refusal(f"{why} {short.daily.advice_to_others()}") from None


async def _empty(escrow: Escrow, table: AnyTable) -> None:
    reason = Reason.WALKOVER if play.is_walkover(table) else Reason.PAYOUT
    # With no computers at the table, `players` has one entry for each seat.
    if game := table.cash_game:
        for payment in () if table.places else game.call_off(table.state):
            await escrow.pay(table.players[payment.seat], payment.chips, Reason.REFUND)
    elif table.tournament and table.places:
        shares = table.tournament.prizes(table.rules)
        for seat, chips in prizes(table.price * len(table.seats), shares, table.places).items():
            await escrow.pay(table.players[seat], chips, reason)
    elif table.places:
        await escrow.share({table.players[seat]: 1 for seat in table.winners}, reason)
    else:
        await escrow.refund()
