"""The tables' buttons on the home card: one's own games, the open tables, and being called."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import discord

from bot.features.tables import admission
from bot.features.tables.records import Stage
from bot.features.tables.requests.commands import TableCommands
from bot.features.tables.screens import offers
from bot.features.tables.screens.channel import title
from bot.features.tables.screens.parts import channel_url
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities, NotLoaded
from bot.runtime.activity import Activity
from bot.runtime.custom_ids import CustomId
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.language import Phrase, tr
from bot.values.names import escaped
from bot.values.phrases import lines
from bot.values.screen import Button, Link, Screen, in_rows
from bot.values.shortcuts import Shortcut
from storage import calls, messages, players, tables

# The newest are read, and of those so many fit a phone.
MOST_READ, MOST_LISTED = 50, 5


class TablesId(CustomId, frozen=True):
    forms = ("tables:{action}",)

    action: Literal["own", "open", "call", "quiet"]


_CALL_ME = Shortcut(Phrase("Call me"), str(TablesId("call")), order=60)
SHORTCUTS = (
    Shortcut(Phrase("My games"), str(TablesId("own")), order=30, works_in_dms=True),
    Shortcut(Phrase("Open tables"), str(TablesId("open")), order=40),
    _CALL_ME,
)


@dataclass
class TableShortcuts:
    activities: Activities
    commands: TableCommands

    async def tapped(self, reply: Reply, control: TablesId) -> None:
        if control.action == "own":
            await self.commands.list_own(reply)
        elif control.action == "open":
            await reply.send(await self._open_tables(reply), private=True)
        else:
            await self._be_called(reply, on=control.action == "call")

    async def _be_called(self, reply: Reply, *, on: bool) -> None:
        player = await interactions.member(self.activities.database, reply.interaction)
        async with self.activities.database.transaction() as transaction:
            await calls.set_on_call(transaction, player.id, on=on)
        if on:
            text = tr(
                "You will be mentioned when a table here calls for players: at most once in 30 minutes."
            )
            await reply.send(
                Screen(text, ((Button(tr("Stop calling me"), str(TablesId("quiet"))),),)), private=True
            )
        else:
            await reply.update(Screen(tr("You will no longer be called to tables here.")))

    async def _open_tables(self, reply: Reply) -> Screen:
        database, found = self.activities.database, list[AnyTable]()
        for table_id in await tables.newest_open(database, reply.interaction.guild_id or 0, MOST_READ):
            with suppress(NotLoaded):
                table: AnyTable = await self.activities.get(Table, table_id)
                if table.is_open and not table.terms.private and _can_see(reply.interaction, table):
                    found.append(table)
        if not found:
            text = lines(
                tr("No table is open just now. Tap a game and then **With friends** to open one."),
                f"-# {tr('Or be mentioned when someone wants players:')}",
            )
            return Screen(text, ((Button(tr(_CALL_ME.label), _CALL_ME.custom_id),),))
        found.sort(key=lambda table: (not _has_room(table), table.stage is not Stage.LOBBY))
        said, links = [f"## {tr('Open tables')}"], []
        for number, table in enumerate(found[:MOST_LISTED], 1):
            presentation = self.commands.games[table.game_key].presentation
            assert presentation
            people = await players.by_id(database, table.present_players[:1])
            host = "".join(f" · {escaped(person.name)}" for person in people.values())
            said += [
                f"`{number}` {title(table, presentation)}{host}",
                f"-# {_state(table)} · <#{table.channel_id}>",
            ]
            label = tr("Sit down") if _has_room(table) else tr("Watch", context="table")
            links.append(Link(f"{number} · {label}", await link_to(self.activities, table)))
        return Screen(lines(*said), in_rows(links))


async def link_to(activities: Activities, activity: Activity) -> str:
    """Returns the address of an activity's public message or, while it has none, of its channel."""
    channel = channel_url(activity)
    message_id = await messages.public_id(activities.database, activity.key)
    return f"{channel}/{message_id}" if message_id else channel


def _can_see(interaction: discord.Interaction, table: AnyTable) -> bool:
    if table.channel_id == interaction.channel_id:
        return True
    server, member = interaction.guild, interaction.user
    channel = server.get_channel_or_thread(table.channel_id) if server else None
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    return isinstance(member, discord.Member) and channel.permissions_for(member).view_channel


def _free_seats(table: AnyTable) -> int:
    return sum(admission.is_free(table, seat) for seat in range(len(table.seats))) * table.terms.hosted


def _has_room(table: AnyTable) -> bool:
    return _free_seats(table) > 0 if table.stage is Stage.LOBBY else any(offers.ways_in(table))


def _state(table: AnyTable) -> str:
    if table.stage is Stage.LOBBY:
        return tr("{n} seat free", "{n} seats free", n=_free_seats(table))
    return tr("Playing, with room for you") if _has_room(table) else tr("Playing", context="table")
