"""The home card, `/help` and `/games`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.guide.ids import FriendsId, GamesId, HelpId, HomeId
from bot.features.guide.requests import Greeter, Guide
from bot.features.tables.requests.starting import Starting
from bot.ui.reply import respond
from bot.wiring import Club


class HomeCog(commands.Cog):
    def __init__(self, guide: Guide, greeter: Greeter) -> None:
        self.guide, self.greeter = guide, greeter

    @app_commands.command(description="Post the home card, where every game is a tap away")
    async def play(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.guide.show_card, private=False)

    @app_commands.command(description="Every game, and how to play, where only you can see")
    async def help(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.guide.show_card, private=True)

    @app_commands.command(description="What there is to play")
    @app_commands.describe(players="How many of you there are")
    async def games(
        self, interaction: discord.Interaction, players: app_commands.Range[int, 1, 10] | None = None
    ) -> None:
        await respond(interaction, self.guide.games, players)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        await self.greeter.joined(server)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self.greeter.heard(message)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    starting = Starting(services.activities, services.displays, registry.presentations)
    guide = Guide(services.database, registry.games, registry.shortcuts, starting, services.rate_limit)
    registry.add_routes(
        {
            HomeId: guide.card_tapped,
            FriendsId: guide.friends_tapped,
            HelpId: guide.help_tapped,
            GamesId: guide.games_tapped,
        }
    )
    greeter = Greeter(guide, services.discord_port, services.runtime.locales, services.clock)
    await bot.add_cog(HomeCog(guide, greeter))
