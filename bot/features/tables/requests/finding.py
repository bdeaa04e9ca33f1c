"""Works out who is asking and which table they mean, and lists their tables when that is unclear."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import discord

from bot.features.games import Presentation
from bot.features.tables.leaving import NO_SEAT
from bot.features.tables.screens import own_tables
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities, NotLoaded
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.refusal import Refusal
from storage import players, tables
from storage.database import Reader


class Sitting(NamedTuple):
    table: AnyTable
    player: int
    seat: int


async def table_and_player(
    activities: Activities, interaction: discord.Interaction, table_id: int
) -> tuple[AnyTable, int]:
    """Returns the table, and the asker's player id on its server, since a tap in a DM names no server."""
    table: AnyTable = await activities.get(Table, table_id)
    if interaction.guild_id == table.server_id:
        return table, (await interactions.member(activities.database, interaction)).id
    player = await players.find(activities.database, table.server_id, interaction.user.id)
    if interaction.guild_id is not None or player is None:
        raise Refusal(NO_SEAT)
    return table, player.id


async def sittings(activities: Activities, interaction: discord.Interaction) -> list[Sitting]:
    """The asker's seats on this server or, in a DM, on every server. Those they are present in come first."""
    found = []
    for table_id, player in await tables.seats_of_user(activities.database, interaction.user.id):
        try:
            table: AnyTable = await activities.get(Table, table_id)
        except NotLoaded:
            continue
        seat = table.seat_of(player)
        if seat is not None and table.is_open and interaction.guild_id in (None, table.server_id):
            found.append(Sitting(table, player, seat))
    return found


def likeliest(found: list[Sitting], interaction: discord.Interaction) -> list[Sitting]:
    """Returns the seats that a command could mean: those here and those with no channel, or else all."""
    if here := [each for each in found if each.table.channel_id == interaction.channel_id]:
        return not_left(here) + [each for each in found if not each.table.channel_id]
    return not_left(found)


def not_left(found: list[Sitting]) -> list[Sitting]:
    """The seats that their player has not left, or all of them if there is none."""
    return [each for each in found if each.seat in each.table.present_seats or not each.table.state] or found


async def tables_here(activities: Activities, interaction: discord.Interaction) -> list[AnyTable]:
    ids = await tables.open_in_channel(
        activities.database, interaction.guild_id or 0, interaction.channel_id or 0
    )
    found: list[AnyTable] = []
    for table_id in ids:
        with suppress(NotLoaded):
            found.append(await activities.get(Table, table_id))
    return [table for table in found if table.is_open]


async def not_loaded(activities: Activities, table_ids: Iterable[int]) -> list[int]:
    """Returns the ids of the tables whose game is not loaded."""
    missing = []
    for table_id in table_ids:
        try:
            await activities.get(Table, table_id)
        except NotLoaded:
            missing.append(table_id)
    return missing


@dataclass
class Lister:
    database: Reader
    presentations: Mapping[str, Presentation]

    async def send(self, reply: Reply, heading: str, entries: Sequence[own_tables.ListedTable]) -> None:
        people = await players.by_id(self.database, {each for line in entries for each in line.table.players})
        screen = own_tables.screen(heading, entries, people, self.presentations)
        await reply.send(screen, private=not reply.in_dm)
