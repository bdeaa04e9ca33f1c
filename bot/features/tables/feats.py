"""Notes a table's feats as each hand ends, and picks those whose picture stays in the channel."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.features.games import Feat
from bot.features.servers import settings as server_settings
from bot.features.tables.records import Ending, FeatDone
from bot.features.tables.table import AnyTable
from storage.database import Reader

MOST_KEPT = 3


async def note(database: Reader, before: AnyTable | None, table: AnyTable, feats: Sequence[Feat]) -> AnyTable:
    """Returns the table with the feats of the hand that this change has ended, if it has ended one.

    Deals that others have yet to play have no feats, since a badge or a result card would tell of them.
    """
    # Nobody can move while a result is on screen, so a game that ends then has no new hand.
    ends_a_hand = before and not before.is_holding and _hands_played(table) > _hands_played(before)
    if not ends_a_hand or table.terms.sealed or table.terms.deals:
        return table
    done = [
        FeatDone(feat.key, seat, _doer(table, seat))
        for feat in feats
        for seat in feat.done_by(table.view(None))
    ]
    rarest = next((each.key for each in done if each.player), None)
    if rarest and _has_room(table) and (await server_settings.load(database, table.server_id)).moments:
        hand = _hands_played(table)
        done = [replace(each, kept_hand=hand) if each.key == rarest else each for each in done]
    return replace(table, feats=(*table.feats, *done)) if done else table


def to_keep(table: AnyTable) -> list[FeatDone]:
    """Returns the last finished hand's feat, once for each seat that did it, if that hand's picture stays."""
    return [each for each in table.feats if each.kept_hand == _hands_played(table)]


def _hands_played(table: AnyTable) -> int:
    """Counts the finished hands. `hands_ended` leaves out the one that ends the game."""
    return table.hands_ended + (table.ending is Ending.PLAYED_OUT)


def _doer(table: AnyTable, seat: int) -> int | None:
    """What the computer does in a kept seat is not its owner's doing."""
    return table.seats[seat].player if table.cash_game or table.seats[seat].present else None


def _has_room(table: AnyTable) -> bool:
    """Whether this is a game among people that may keep one more picture."""
    kept = {each.kept_hand for each in table.feats if each.kept_hand}
    return bool(table.channel_id) and len(table.present_seats) > 1 and len(kept) < MOST_KEPT
