"""Chooses the channel in which a table or a sign-up opens."""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.features.servers.settings import ServerSettings
from bot.runtime.activity import Activity
from bot.runtime.displays import Displays
from bot.ui import interactions, places
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal


class Venue(NamedTuple):
    channel_id: int
    # Of a thread.
    parent_channel_id: int | None = None

    @property
    def home_channel_id(self) -> int:
        return self.parent_channel_id or self.channel_id


def here(reply: Reply) -> Venue:
    """Returns the channel of a command. Refuses if a table could not be kept up to date in it."""
    return Venue(interactions.channel_for_table(reply.interaction), reply.parent_channel_id)


def nearest(reply: Reply, settings: ServerSettings) -> Venue:
    """Returns the channel of a tap or, if no table can be there, the first that will do."""
    try:
        settings.allow_channel(interactions.home_channel(reply.interaction))
        must_be_able_to_post(reply)
    except Refusal:
        server, member = reply.interaction.guild, reply.interaction.user
        if server and isinstance(member, discord.Member):
            for channel in server.text_channels:
                if channel.permissions_for(member).send_messages and places.can_post_in(
                    reply.interaction, channel.id
                ):
                    with suppress(Refusal):
                        settings.allow_channel(channel.id)
                        return Venue(channel.id)
        raise
    return here(reply)


def must_be_able_to_post(reply: Reply) -> None:
    """Refuses unless both the bot and the tapper can post here. A pinned card may be where few can."""
    interactions.channel_for_table(reply.interaction)
    if not interactions.may_post(reply.interaction):
        raise Refusal(tr("You cannot post in this channel. Mention me in one where you can."))


async def show_sign_up(displays: Displays, reply: Reply, event: Activity) -> None:
    """Answers with a new sign-up, or with the channel that it has gone to."""
    if reply.channel_id == event.channel_id:
        await displays.answer_in_channel(reply, event)
    else:
        await reply.tell(tr("The sign-up is open in {channel}.", channel=f"<#{event.channel_id}>"))
