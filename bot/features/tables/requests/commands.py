"""What `/table` does. A command goes to the table that it can only mean, or asks which."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord
from msgspec.structs import replace

from bot.features.games import GameSpec
from bot.features.servers import settings as server_settings
from bot.features.tables import leaving
from bot.features.tables.handler import NOT_LOADED
from bot.features.tables.ids import Action, Command, TableId, WhichId
from bot.features.tables.records import Ending, Stage
from bot.features.tables.requests import finding
from bot.features.tables.requests.finding import Lister, Sitting
from bot.features.tables.requests.gathering import Gathering
from bot.features.tables.screens.leaving import WON, farewell, warning
from bot.features.tables.screens.own_tables import ListedTable
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.ui import interactions, places
from bot.ui.reply import Reply
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen, in_rows
from storage import players, tables
from storage.players import Player

NO_TABLE = Phrase("You are not at a table. `/games` shows what there is to play.")
# On the buttons that ask which table a command is meant for.
_LABELS: dict[Command, Phrase] = {
    "hand": Phrase("Hand", context="button"),
    "show": Phrase("Show", context="table"),
    "leave": Phrase("Leave"),
    "end": Phrase("End", context="table"),
    "invite": Phrase("Invite", context="table"),
    "remove": Phrase("Remove", context="table"),
}


@dataclass
class TableCommands:
    activities: Activities
    displays: Displays
    games: Mapping[str, GameSpec]
    lister: Lister
    gathering: Gathering

    async def list_own(self, reply: Reply) -> None:
        if not (own := await finding.sittings(self.activities, reply.interaction)):
            raise await self._no_table(reply)
        own.sort(key=lambda each: turn.due if (turn := each.table.asked(each.seat)) else float("inf"))
        entries = [
            ListedTable(
                table,
                seat,
                tr(_LABELS["hand"]) if table.state else tr("Lobby", context="button"),
                WhichId(table.id, "hand" if table.state else "show"),
            )
            for table, _, seat in own
        ]
        await self.lister.send(reply, f"## {tr('Your games')}", entries)

    async def hand(self, reply: Reply) -> None:
        own = await finding.sittings(self.activities, reply.interaction)
        await self._run(reply, "hand", [each for each in own if each.table.state] or own)

    async def leave(self, reply: Reply) -> None:
        await self._run(reply, "leave", await finding.sittings(self.activities, reply.interaction))

    async def show(self, reply: Reply) -> None:
        """Brings down the asker's table here, or one whose channel is lost, or this channel's newest."""
        channel_id = interactions.channel_for_table(reply.interaction)
        own = [
            each
            for each in await finding.sittings(self.activities, reply.interaction)
            if each.table.channel_id
        ]
        here = await finding.tables_here(self.activities, reply.interaction)
        in_reach = [
            each for each in own if each.table.channel_id == channel_id or self._is_lost(reply, each.table)
        ]
        if in_reach or (own and not here):
            await self._run(reply, "show", in_reach or own[:1])
        elif not here:
            raise Refusal(tr("There is no table in this channel. `/games` shows how to open one."))
        elif (
            table := max(here, key=lambda each: (each.channel_id == channel_id, each.id))
        ).channel_id != channel_id:
            raise Refusal(tr("That table has moved to {channel}.", channel=f"<#{table.channel_id}>"))
        else:
            await self.displays.answer_in_channel(reply, table)

    async def end(self, reply: Reply) -> None:
        own = await finding.sittings(self.activities, reply.interaction)
        if interactions.is_moderator(reply.interaction):
            # A seat makes a moderator a player like any other, except in someone else's lobby.
            played = {t.id for t, player, _ in own if t.stage is Stage.PLAYING or t.host == player}
            here = [
                t for t in await finding.tables_here(self.activities, reply.interaction) if t.terms.hosted
            ]
            others = [table for table in here if table.id not in played]
            ids = await tables.open_in_channel(
                self.activities.database, reply.interaction.guild_id or 0, reply.channel_id or 0
            )
            missing = await finding.not_loaded(self.activities, ids)
            if (others or missing) and not any(
                table.id in played and table.pace_rules.takes_live_seat for table in here
            ):
                own_here = [table for table in here if table.id in played]
                await reply.send(await self._which_to_end(own_here, others, missing), private=True)
                return
        await self._run(reply, "end", own)

    async def name_someone(self, reply: Reply, command: Command, user: discord.User | discord.Member) -> None:
        """Runs `/table invite` or `/table remove`."""
        asker = await interactions.member(self.activities.database, reply.interaction)
        own = [
            each
            for each in await finding.sittings(self.activities, reply.interaction)
            if not each.table.state
        ]
        if not own:
            raise Refusal(tr("That is for a lobby, and you are in none. `/games` shows how to open one."))
        # Someone who has left the server can still be holding a seat.
        known = (
            await players.find(self.activities.database, asker.server_id, user.id)
            if command == "remove"
            else None
        )
        other = known or await interactions.named(self.activities.database, asker.server_id, user)
        await self._run(reply, command, own, other)

    async def tapped(self, reply: Reply, control: WhichId) -> None:
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        people = await players.by_id(self.activities.database, filter(None, [control.other]))
        other = next((each for each in people.values() if each.server_id == table.server_id), None)
        await self._do(reply, control.command, Sitting(table, player, leaving.own_seat(table, player)), other)

    async def _run(
        self, reply: Reply, command: Command, own: list[Sitting], other: Player | None = None
    ) -> None:
        if not (found := finding.likeliest(own, reply.interaction)):
            raise await self._no_table(reply)
        if len(found) == 1:
            await self._do(reply, command, found[0], other)
            return
        entries = [
            ListedTable(
                table, seat, tr(_LABELS[command]), WhichId(table.id, command, other.id if other else None)
            )
            for table, _, seat in found
        ]
        await self.lister.send(reply, tr("Which game do you mean?"), entries)

    async def _do(self, reply: Reply, command: Command, sitting: Sitting, other: Player | None) -> None:
        table, player, seat = sitting
        match command:
            case "hand" if table.stage is Stage.LOBBY:
                raise Refusal(tr("The game has not begun, so you have no hand yet."))
            case "hand":
                await self.displays.answer_privately(reply, table, player, anew=True)
            case "show":
                await self._show(reply, table)
            case "leave" if table.terms.deals:
                # A second `/table leave`, meant for a table that has just closed, must not cost the day's go.
                await reply.send(warning(table, seat), private=True)
            case "leave" if table.state and seat not in table.present_seats:
                raise Refusal(tr("You have already left that table."))
            case "leave":
                await reply.show_privately(Screen(await leave_table(self.activities, table, player)))
            case "end":
                table = await self.activities.change(table, leaving.ask_to_end, player)
                await reply.show_privately(Screen(_after_asking(table)))
            case "invite" if other:
                await self.gathering.invite(reply, table, player, other)
            case "remove" if other:
                await self.gathering.remove(reply, table, player, other)
            case _:
                raise Refusal(tr("That person is not on this server."))

    async def _show(self, reply: Reply, table: AnyTable) -> None:
        if table.channel_id != reply.channel_id:
            # Otherwise one player could carry a table off to where the others cannot see it.
            if reply.in_dm or not self._is_lost(reply, table):
                where = tr("Your table is in {channel}.", channel=f"<#{table.channel_id}>")
                there = "" if reply.on_private_message else f" {tr('Use this command there.')}"
                await reply.tell(where + there)
                return
            channel_id = interactions.channel_for_table(reply.interaction)
            settings = await server_settings.load(self.activities.database, table.server_id)
            settings.allow_channel(interactions.home_channel(reply.interaction))
            table = await self.activities.change(
                table,
                lambda table, _: replace(
                    table, channel_id=channel_id, parent_channel_id=reply.parent_channel_id, came_from=None
                ),
            )
        await self.displays.answer_in_channel(reply, table)

    async def _no_table(self, reply: Reply) -> Refusal:
        seats = await tables.seats_of_user(self.activities.database, reply.interaction.user.id)
        is_waiting = await finding.not_loaded(self.activities, (table_id for table_id, _ in seats))
        return Refusal(NOT_LOADED if is_waiting else NO_TABLE)

    def _is_lost(self, reply: Reply, table: AnyTable) -> bool:
        """Whether the bot cannot post in the table's channel.

        A table that waits is not in memory and has no errors on record, so Discord's permissions are asked.
        """
        if self.displays.channel_error(table):
            return True
        return not (
            table.pace_rules.takes_live_seat or places.can_post_in(reply.interaction, table.home_channel_id)
        )

    async def _which_to_end(self, own: list[AnyTable], others: list[AnyTable], missing: list[int]) -> Screen:
        """Asks a moderator which table to close, live ones first. A message can have 25 buttons."""
        others = sorted(others, key=lambda table: not table.pace_rules.takes_live_seat)[: 25 - len(own)]
        hosts = await players.by_id(self.activities.database, [table.host for table in others if table.host])
        buttons = [
            *(
                Button(tr("End your {game}", game=self.games[t.game_key].name), str(WhichId(t.id, "end")))
                for t in own
            ),
            *(
                button(
                    t,
                    tr(
                        "End {name}'s {game}",
                        name=names.plain(hosts[t.host].name),
                        game=self.games[t.game_key].name,
                    ),
                    Action.MODERATE,
                    "danger",
                )
                for t in others
                if t.host
            ),
        ]
        for table_id in missing[: 25 - len(buttons)]:
            listed = await tables.get(self.activities.database, table_id)
            assert listed
            buttons.append(
                Button(
                    tr("End {game}, which is not installed", game=listed.game),
                    str(TableId(table_id, Action.MODERATE)),
                    "danger",
                )
            )
        text = tr("As a moderator, you can close a table here. Its game ends with no result.")
        return Screen(text, in_rows(buttons))


def _after_asking(table: AnyTable) -> str:
    if table.is_open:
        return tr("You have asked to end this game. It ends once everyone still playing agrees.")
    return tr(WON) if table.ending is Ending.FORFEIT else tr("The table has closed.")


async def leave_table(activities: Activities, table: AnyTable, player: int) -> str:
    """Takes the player from the table, and returns the words for what came of it."""
    async with activities.batch() as batch:
        before: AnyTable = await batch.get(Table, table.id)
        after = await batch.change(before, leaving.leave, player)
    return farewell(before, after, leaving.own_seat(before, player))
