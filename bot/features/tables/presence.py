"""How many tables a person may be at on one server: one that is live, and a few that wait."""

from bot.features.tables.table import AnyTable, Stage
from bot.values.names import escaped
from bot.values.refusal import Refusal
from storage import daily, players, tables
from storage.database import Transaction

MOST_WAITING = 10


async def store(transaction: Transaction, before: AnyTable | None, table: AnyTable) -> None:
    """Raises `Refusal`, having stored nothing, if anyone would then be at too many."""
    was, now, is_live = _presence(before) if before else {}, _presence(table), table.terms.is_live
    has_changed_pace = before is not None and before.terms.is_live != is_live
    if now == was and not has_changed_pace:
        return
    # Nobody's leaving is refused because it leaves another player alone, with one more game that waits.
    is_left_alone = before is not None and before.stage is Stage.PLAYING and table.terms.alone
    for player, present in now.items():
        if present and not (is_left_alone or table.terms.deals) and (has_changed_pace or not was.get(player)):
            await _must_have_room(transaction, player, is_live=is_live, is_arriving=not was.get(player))
    await tables.set_seats(transaction, table.id, now, is_live=is_live)


async def _must_have_room(transaction: Transaction, player: int, *, is_live: bool, is_arriving: bool) -> None:
    others = await tables.channels_where_present(transaction, player, is_live=is_live)
    # The daily deal takes no place and needs none.
    if len(others) < (1 if is_live else MOST_WAITING + await daily.count_open_goes(transaction, player)):
        return
    where = f"a seat at a live table in <#{others[0]}>" if is_live else f"{MOST_WAITING} games that wait"
    if is_arriving:
        raise Refusal(f"You already have {where}. `/table list` shows yours, and `/table leave` leaves one.")
    name = escaped((await players.by_id(transaction, [player]))[player].name)
    raise Refusal(
        f"{name} already has {where}, so this game cannot {'go live' if is_live else 'wait'} as well."
    )


def _presence(table: AnyTable) -> dict[int, bool]:
    """Someone whose seat is held or kept is not tied to it. A rematch's is not even theirs until they tap."""
    is_playing = table.stage is Stage.PLAYING
    seats = [seat for seat in table.seats if seat.present or is_playing or seat.player in table.invited]
    return {seat.player: seat.present for seat in seats if seat.player is not None and table.is_open}
