"""`/help` and `/games`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.guide.requests import GamesId, Guide, HelpId
from bot.ui.reply import respond
from bot.wiring import Club


class HomeCog(commands.Cog):
    def __init__(self, guide: Guide) -> None:
        self.guide = guide

    @app_commands.command(description="How to play, in a minute")
    async def help(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.guide.help)

    @app_commands.command(description="What there is to play")
    @app_commands.describe(players="How many of you there are")
    async def games(
        self, interaction: discord.Interaction, players: app_commands.Range[int, 1, 10] | None = None
    ) -> None:
        await respond(interaction, self.guide.games, players)


async def setup(bot: Club) -> None:
    guide = Guide(bot.services.database, bot.services.registry.games)
    bot.services.registry.add_routes({HelpId: guide.help_tapped, GamesId: guide.games_tapped})
    await bot.add_cog(HomeCog(guide))
