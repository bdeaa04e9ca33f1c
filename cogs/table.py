"""`/table`, `/help` and `/games`, and the controls that every table has."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.guide import requests as guide
from bot.features.tables.requests import buttons as table_taps
from bot.features.tables.requests import commands as table_commands
from bot.features.tables.requests import moves
from bot.ui.bot import Club
from bot.ui.reply import replying


class TableCog(commands.Cog):
    table = app_commands.Group(name="table", description="The table that you are at")

    def __init__(self, club: Club) -> None:
        self.club = club

    @table.command(description="Show your hand, where only you can see it")
    async def hand(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await table_commands.hand(self.club, reply)

    @table.command(description="Bring the table down to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await table_commands.show(self.club, reply)

    @table.command(description="Leave your table at once")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await table_commands.leave(self.club, reply)

    @table.command(description="End the game early, or ask the others to")
    async def end(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await table_commands.end(self.club, reply)

    @app_commands.command(description="How to play, in a minute")
    async def help(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(guide.help_screen(self.club.listings), private=True)

    @app_commands.command(description="What there is to play")
    @app_commands.describe(players="How many of you there are")
    async def games(
        self, interaction: discord.Interaction, players: app_commands.Range[int, 1, 10] | None = None
    ) -> None:
        async with replying(interaction) as reply:
            await reply.send(guide.games_screen(self.club.listings.values(), players), private=True)


async def setup(club: Club) -> None:
    club.routes |= {
        "move": moves.tapped,
        "ask": moves.asked,
        "table": table_taps.tapped,
        "help": guide.help_tapped,
    }
    await club.add_cog(TableCog(club))
