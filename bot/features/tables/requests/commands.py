"""What `/table` does."""

from msgspec.structs import replace

from bot import names
from bot.features.servers import settings as server_settings
from bot.features.tables import leaving
from bot.features.tables.requests import finding
from bot.features.tables.requests.buttons import farewell
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable, Stage
from bot.refusal import Refusal
from bot.screen import Screen
from bot.ui import answers
from bot.ui.bot import Club
from bot.ui.custom_ids import Action
from bot.ui.reply import Reply
from storage import players


async def hand(club: Club, reply: Reply) -> None:
    table, player, _ = await finding.sitting(club, reply.interaction)
    if table.stage is Stage.LOBBY:
        raise Refusal("The game has not begun, so you have no hand yet.")
    await answers.with_new_hand(club, reply, table, player)


async def show(club: Club, reply: Reply) -> None:
    """Brings the asker's table down, or for an onlooker this channel's newest."""
    channel_id = finding.channel_for_table(reply.interaction)
    own = [each.table for each in await finding.sittings(club, reply.interaction)]
    here = await _tables_here(club, reply)
    table = next(iter([t for t in own if t.channel_id == channel_id] or own or here[::-1]), None)
    if table is None:
        raise Refusal("There is no table in this channel. `/games` shows how to open one.")
    if table.channel_id != channel_id:
        # Otherwise one player could carry a table off to where the others cannot see it.
        if not club.publisher.display(table).message.trouble:
            raise Refusal(f"Your table is in <#{table.channel_id}>. Use this command there.")
        settings = await server_settings.load(club.database, table.server_id)
        settings.allow_channel(finding.home_channel(reply.interaction))
        table = await club.tables.change(table.id, lambda table, _: replace(table, channel_id=channel_id))
    await answers.with_new_table_message(club, reply, table)


async def leave(club: Club, reply: Reply) -> None:
    table, player, seat = await finding.sitting(club, reply.interaction)
    if seat not in table.present:
        raise Refusal("You have already left that table.")
    await reply.tell(farewell(await club.tables.change(table.id, leaving.leave, player)))


async def end(club: Club, reply: Reply) -> None:
    interaction = reply.interaction
    if finding.is_moderator(interaction):
        own = await finding.sittings(club, interaction)
        # A seat makes a moderator a player like any other, except in someone else's lobby.
        played = {
            table.id for table, player, _ in own if table.stage is Stage.PLAYING or table.host == player
        }
        here = [table for table in await _tables_here(club, reply) if not table.fixture]
        if here and not played & {table.id for table in here}:
            await reply.send(await _which_to_end(club, here), private=True)
            return
    table, player, _ = await finding.sitting(club, interaction)
    table = await club.tables.change(table.id, leaving.ask_to_end, player)
    if table.stage is Stage.ENDED:
        await reply.tell("The table has closed.")
    else:
        await reply.tell("You have asked to end this game. It ends once everyone at the table agrees.")


async def _tables_here(club: Club, reply: Reply) -> list[AnyTable]:
    server_id, channel_id = reply.interaction.guild_id, reply.interaction.channel_id
    here = await club.tables.in_channel(server_id, channel_id) if server_id and channel_id else []
    return [table for table in here if table.stage is not Stage.ENDED]


async def _which_to_end(club: Club, tables: list[AnyTable]) -> Screen:
    """The oldest 25, which is all the buttons that a message can have."""
    tables = tables[:25]
    hosts = await players.by_id(club.database, [table.host for table in tables if table.host])
    buttons = [
        button(
            table,
            f"End {names.plain(hosts[table.host].name)}'s {club.listings[table.game_key].name}",
            Action.MODERATE,
            "danger",
        )
        for table in tables
        if table.host
    ]
    rows = tuple(tuple(buttons[first : first + 5]) for first in range(0, len(buttons), 5))
    return Screen("As a moderator, you can close a table here. Its game ends with no result.", rows)
