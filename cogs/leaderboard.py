"""`/leaderboard` and `/stats`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.leaderboards.privacy import BOARD_DATA
from bot.features.leaderboards.requests.boards import LEADERS, BoardId, Boards
from bot.features.leaderboards.requests.cards import LuckId, StatsId
from bot.features.leaderboards.requests.stats import Stats
from bot.features.luck.requests import LuckRequests
from bot.text.boards.scores import PERIODS
from bot.ui.interactions import offer_choices
from bot.ui.reply import respond
from bot.values.language import Phrase
from bot.values.shortcuts import Shortcut
from bot.wiring import Club
from storage.boards import Period


class LeaderboardCog(commands.Cog):
    def __init__(self, boards: Boards, stats: Stats, luck: LuckRequests) -> None:
        self.boards, self.cards, self.luck = boards, stats, luck

    @app_commands.command(name="leaderboard", description="Who leads on this server, and where you stand")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    @app_commands.describe(
        game="Which board (default: the leaders of all)",
        period="Default: all time, or today for the daily deal",
    )
    @app_commands.choices(
        period=[app_commands.Choice(name=name.message, value=key) for key, name in PERIODS.items()],
    )
    async def board(
        self, interaction: discord.Interaction, game: str = LEADERS, period: str | None = None
    ) -> None:
        await respond(interaction, self.boards.asked, game, Period(period) if period else None)

    @app_commands.command(description="Games, wins, streaks and ratings")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    @app_commands.describe(
        member="Whose (default: yours)", page="Luck sets your own cards and spins beside chance, privately"
    )
    async def stats(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        page: Literal["record", "luck"] = "record",
    ) -> None:
        if page == "luck":
            await respond(interaction, self.luck.asked, (member or interaction.user).id)
        else:
            await respond(interaction, self.cards.asked, member or interaction.user)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    database, discord_port, clock = services.database, services.discord_port, services.clock
    boards = Boards(database, discord_port, clock, registry.boards, services.rate_limit)
    stats = Stats(database, discord_port, clock, registry.boards, registry.games, services.rate_limit)
    luck = LuckRequests(services.activities, services.search_pool, services.rate_limit)
    cog = LeaderboardCog(boards, stats, luck)
    registry.add_routes({BoardId: boards.tapped, StatsId: stats.tapped, LuckId: luck.tapped})
    registry.when_loaded.append(lambda: offer_choices(cog.board, "game", registry.board_names))
    # It is nobody's board, so everyone who taps gets a private one.
    registry.shortcuts.append(Shortcut(Phrase("Leaders"), str(BoardId(0, LEADERS, Period.ALL)), order=70))
    registry.add_personal_data(BOARD_DATA)
    await bot.add_cog(cog)
