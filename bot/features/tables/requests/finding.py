"""Who is asking, and which table they mean."""

from typing import NamedTuple

import discord

from bot.features.tables.leaving import NO_SEAT
from bot.features.tables.table import AnyTable, Stage
from bot.refusal import Refusal
from bot.ui.bot import Club
from bot.ui.failures import missing_permissions
from storage import players, tables
from storage.players import Player


class Sitting(NamedTuple):
    table: AnyTable
    player: int
    seat: int


async def member(club: Club, interaction: discord.Interaction) -> Player:
    if interaction.guild_id is None:
        raise Refusal("That works in a server's channel, not in a DM.")
    return await players.meet(
        club.database, interaction.guild_id, interaction.user.id, interaction.user.display_name
    )


async def named(club: Club, server_id: int, user: discord.User | discord.Member) -> Player:
    """Someone whose wallet a command names."""
    if user.bot:
        raise Refusal("A bot has no wallet. Name a person on this server.")
    if not isinstance(user, discord.Member):
        raise Refusal("That person is not on this server, and chips never leave it.")
    return await players.meet(club.database, server_id, user.id, user.display_name)


async def tapper(club: Club, interaction: discord.Interaction, table: AnyTable) -> int:
    """A tap in a DM names no server, so the table's own is used."""
    if interaction.guild_id == table.server_id:
        return (await member(club, interaction)).id
    player = await players.find(club.database, table.server_id, interaction.user.id)
    if interaction.guild_id is not None or player is None:
        raise Refusal(NO_SEAT)
    return player.id


async def sittings(club: Club, interaction: discord.Interaction) -> list[Sitting]:
    """The asker's seats on this server or, in a DM, on every server. Those they are present in come first."""
    found = []
    for table_id, player in await tables.seats_of_user(club.database, interaction.user.id):
        table = await club.tables.get(table_id)
        seat = table.seat_of(player)
        if (
            seat is not None
            and table.stage is not Stage.ENDED
            and interaction.guild_id in (None, table.server_id)
        ):
            found.append(Sitting(table, player, seat))
    return found


async def sitting(club: Club, interaction: discord.Interaction) -> Sitting:
    found = await sittings(club, interaction)
    if not found:
        raise Refusal("You are not at a table. `/games` shows what there is to play.")
    if len({each.table.server_id for each in found if each.seat in each.table.present}) > 1:
        raise Refusal("You are at tables on several servers. Use this command on the one that you mean.")
    return found[0]


def channel_for_table(interaction: discord.Interaction) -> int:
    """This channel, if a table can be kept up to date in it."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("Tables are in servers, not in DMs. Use this command in a server's channel.")
    in_thread = isinstance(interaction.channel, discord.Thread)
    if missing := missing_permissions(interaction.app_permissions, in_thread=in_thread):
        raise Refusal(missing.replace("that channel", "this channel"))
    return interaction.channel_id


def home_channel(interaction: discord.Interaction) -> int:
    """The channel that settings know this place by: for a thread, the one that it is in."""
    channel = interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id or 0


def is_moderator(interaction: discord.Interaction) -> bool:
    permissions = interaction.permissions
    return permissions.administrator or permissions.manage_guild or permissions.manage_messages
