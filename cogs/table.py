"""`/table`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tables.handler import Tables
from bot.features.tables.ids import (
    AskId,
    MoveId,
    OptionsId,
    PageId,
    PlayId,
    ReactId,
    RulesId,
    TableId,
    WhichId,
)
from bot.features.tables.privacy import TABLE_DATA
from bot.features.tables.requests.buttons import Buttons
from bot.features.tables.requests.commands import TableCommands
from bot.features.tables.requests.extras import Extras
from bot.features.tables.requests.finding import Lister
from bot.features.tables.requests.gathering import Gathering, OptionsRequests
from bot.features.tables.requests.moves import Moves
from bot.features.tables.requests.rulebook import Rulebook
from bot.features.tables.requests.shortcuts import SHORTCUTS, TableShortcuts, TablesId
from bot.features.tables.requests.starting import Starting
from bot.features.tables.screens.all import TableScreens
from bot.ui.reply import respond
from bot.wiring import Club


class TableCog(commands.Cog):
    table = app_commands.Group(name="table", description="The tables that you are at")

    def __init__(self, requests: TableCommands) -> None:
        self.requests = requests

    @table.command(name="list", description="Your games, with those that wait for you first")
    async def list_own(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.list_own)

    @table.command(description="Mention someone, and hold a seat for them in your lobby")
    @app_commands.describe(member="Whom to invite")
    async def invite(self, interaction: discord.Interaction, member: discord.User) -> None:
        await respond(interaction, self.requests.name_someone, "invite", member)

    @table.command(description="As the host, take someone out of your lobby")
    @app_commands.describe(member="Whom to remove")
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        await respond(interaction, self.requests.name_someone, "remove", member)

    @table.command(description="Be mentioned when a table on this server wants players")
    @app_commands.describe(on="False stops it (default: true)")
    async def notify(self, interaction: discord.Interaction, on: bool = True) -> None:
        await respond(interaction, self.requests.gathering.notify, on=on)

    @table.command(description="Show your hand, where only you can see it")
    async def hand(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.hand)

    @table.command(description="Bring the table down to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.show)

    @table.command(description="Leave your table at once")
    async def leave(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.leave)

    @table.command(description="End the game early, or ask the others to")
    async def end(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.end)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    activities, displays, presentations = services.activities, services.displays, registry.presentations
    starting, lister = Starting(activities, displays, presentations), Lister(services.database, presentations)
    rulebook = Rulebook(services.database, presentations, services.rate_limit)
    gathering = Gathering(activities, displays, presentations)
    requests = TableCommands(activities, displays, registry.games, lister, gathering)
    moves = Moves(activities, displays, lister, presentations, registry.games)
    buttons = Buttons(
        activities,
        displays,
        presentations,
        starting,
        rulebook,
        gathering,
        services.search_pool,
        services.rate_limit,
    )
    extras = Extras(activities, displays, services.rate_limit, registry.games)
    registry.add_handlers(
        Tables(registry.games, TableScreens(registry.games), services.discord_port, services.search_pool)
    )
    registry.add_routes(
        {
            MoveId: moves.tapped,
            AskId: moves.asked,
            TableId: buttons.tapped,
            OptionsId: OptionsRequests(activities, displays, presentations, gathering).tapped,
            PageId: extras.turn_page,
            ReactId: extras.react,
            PlayId: starting.play_now,
            WhichId: requests.tapped,
            RulesId: rulebook.tapped,
        }
    )
    registry.add_routes({TablesId: TableShortcuts(activities, requests).tapped})
    registry.shortcuts.extend(SHORTCUTS)
    registry.add_personal_data(TABLE_DATA)
    await bot.add_cog(TableCog(requests))
