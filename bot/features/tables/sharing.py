"""Sharing a private game's result. The table is given a channel, and the runtime then posts it once."""

from msgspec.structs import replace

from bot.features.tables.records import Ending
from bot.features.tables.table import AnyTable
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal


def may_be_shared(table: AnyTable) -> bool:
    """An occasion, such as the daily deal, shares its own results, since others may yet play its cards."""
    return table.ending is Ending.PLAYED_OUT and not (table.channel_id or table.terms.occasion)


def share(
    table: AnyTable, change: TransitionContext, player: int, channel_id: int, parent_channel_id: int | None
) -> AnyTable:
    if player not in table.players:
        raise Refusal(tr("Only someone who played a game can share it."))
    if table.channel_id and not table.is_open:
        return table
    if not may_be_shared(table):
        raise Refusal(tr("That game has no result to share."))
    return replace(table, channel_id=channel_id, parent_channel_id=parent_channel_id, is_shared=True)
