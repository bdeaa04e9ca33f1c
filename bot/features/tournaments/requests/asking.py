"""What the requests of nights and leagues share: who is asking, and where."""

from bot.features.servers import settings as server_settings
from bot.features.tournaments.tournament import Tournament
from bot.runtime.activities import Activities
from bot.runtime.activity import A
from bot.runtime.custom_ids import UNKNOWN
from bot.ui import interactions, places
from bot.ui.reply import Reply
from bot.values.refusal import Refusal
from storage.database import Database

UNCHANGED = "Nothing has changed."


async def player(database: Database, reply: Reply, tournament: Tournament) -> int:
    asker = await interactions.member(database, reply.interaction)
    if asker.server_id != tournament.server_id:
        raise Refusal(UNKNOWN)
    return asker.id


async def must_run(database: Database, reply: Reply, tournament: Tournament) -> None:
    is_organiser = await player(database, reply, tournament) == tournament.organiser
    if not (is_organiser or interactions.is_moderator(reply.interaction)):
        raise Refusal(f"Only the {tournament.kind}'s organiser or a moderator can do that.")


async def within_reach(activities: Activities, reply: Reply, activity: A) -> A:
    """Moves a sign-up or a lobby whose channel is lost to the asker's, if tables are allowed there."""
    if reply.channel_id == activity.channel_id or places.can_post_in(
        reply.interaction, activity.home_channel_id
    ):
        return activity
    here = interactions.channel_for_table(reply.interaction)
    settings = await server_settings.load(activities.database, activity.server_id)
    settings.allow_channel(interactions.home_channel(reply.interaction))
    return await activities.change(
        activity,
        lambda current, _: current.moved(here, reply.parent_channel_id) if current.is_open else current,
    )
