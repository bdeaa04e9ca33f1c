"""`/table`, `/help` and `/games`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.guide.requests import Guide
from bot.features.tables.requests.commands import TableCommands
from bot.ui.reply import respond


class TableCog(commands.Cog):
    table = app_commands.Group(name="table", description="The table that you are at")

    def __init__(self, requests: TableCommands, guide: Guide) -> None:
        self.requests, self.guide = requests, guide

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

    @app_commands.command(description="How to play, in a minute")
    async def help(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.guide.help)

    @app_commands.command(description="What there is to play")
    @app_commands.describe(players="How many of you there are")
    async def games(
        self, interaction: discord.Interaction, players: app_commands.Range[int, 1, 10] | None = None
    ) -> None:
        await respond(interaction, self.guide.games, players)
