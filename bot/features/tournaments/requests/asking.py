"""What the requests of nights and leagues share: who is asking, and where."""

import discord
import msgspec

from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.features.tables.requests import venues
from bot.features.tournaments.tournament import T, Tournament
from bot.runtime.activities import Activities
from bot.runtime.activity import A
from bot.runtime.custom_ids import UNKNOWN
from bot.ui import interactions, internals, places
from bot.ui.reply import Reply
from bot.values.language import Phrase
from bot.values.refusal import Refusal
from storage.database import Database

UNCHANGED = Phrase("Nothing has changed.")
_NOT_THEIRS = {
    "night": Phrase("Only the night's organiser or a moderator can do that."),
    "league": Phrase("Only the league's organiser or a moderator can do that."),
}

User = discord.User | discord.Member


async def player(database: Database, reply: Reply, tournament: Tournament) -> int:
    asker = await interactions.member(database, reply.interaction)
    if asker.server_id != tournament.server_id:
        raise Refusal(UNKNOWN)
    return asker.id


async def runs(database: Database, reply: Reply, tournament: Tournament) -> bool:
    is_organiser = await player(database, reply, tournament) == tournament.organiser
    return is_organiser or interactions.is_moderator(reply.interaction)


async def must_run(database: Database, reply: Reply, tournament: Tournament) -> None:
    if not await runs(database, reply, tournament):
        raise Refusal(_NOT_THEIRS[tournament.kind])


def picked_user(reply: Reply) -> User:
    """Returns whoever was picked from a menu of members."""
    if (user := internals.picked_user(reply.interaction, reply.entered)) is None:
        raise Refusal(UNKNOWN)
    return user


def picked(reply: Reply, value_type: type[T]) -> T:
    """Returns the value that was picked from a menu of ours."""
    try:
        return msgspec.convert(reply.entered, value_type, strict=False)
    except msgspec.ValidationError:
        raise Refusal(UNKNOWN) from None


def venue(reply: Reply, settings: ServerSettings) -> venues.Venue:
    """Returns where a sign-up opens. A button, unlike a command, can be where its tapper may not post."""
    return venues.nearest(reply, settings) if reply.tapped_id else venues.here(reply)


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
