"""The "Share" button on a private game's result."""

from bot.features.servers import settings as server_settings
from bot.features.tables import sharing
from bot.features.tables.requests import venues
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply


async def share(
    activities: Activities, displays: Displays, reply: Reply, table: AnyTable, player: int
) -> None:
    """Posts the result in the channel of the tap, if that is one where a table could be."""
    venues.must_be_able_to_post(reply)
    settings = await server_settings.load(activities.database, table.server_id)
    settings.allow_channel(interactions.home_channel(reply.interaction))
    shared = activities.change(table, sharing.share, player, *venues.here(reply))
    await displays.answer_privately(reply, table, player, shared)
