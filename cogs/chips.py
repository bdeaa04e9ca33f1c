"""`/chips`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.chips.history import HistoryId
from bot.features.chips.privacy import WALLET_DATA
from bot.features.chips.requests import ChipsRequests, FreeChipsId
from bot.features.roles.leaders import LeaderRoles
from bot.features.roles.privacy import ROLE_DATA
from bot.features.roles.purchases import Purchases
from bot.features.roles.requests import RoleRequests
from bot.features.roles.screens import ShopId
from bot.render.boards.emblems import chip_stacks
from bot.ui.reply import respond
from bot.values.boards import Board, Measure
from bot.values.language import Phrase
from bot.values.shortcuts import Shortcut
from bot.wiring import Club


@app_commands.allowed_contexts(guilds=True, dms=False)
class ChipsCog(commands.GroupCog, group_name="chips", group_description="Your play chips on this server"):
    def __init__(self, requests: ChipsRequests, roles: RoleRequests) -> None:
        self.requests, self.roles = requests, roles

    @app_commands.command(description="How many chips you have")
    async def balance(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.balance)

    @app_commands.command(description="Collect today's free chips")
    async def daily(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.daily)

    @app_commands.command(description="Give some of your chips to someone")
    @app_commands.describe(member="Who gets them", amount="Such as: 50, 1,000, 1.5k, half, 10%, all")
    async def give(self, interaction: discord.Interaction, member: discord.User, amount: str) -> None:
        await respond(interaction, self.requests.give, member, amount)

    @app_commands.command(description="Where your chips came from and went")
    async def history(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.show_history)

    @app_commands.command(description="Spend chips on a role")
    async def shop(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.roles.shop)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    wallets = ChipsRequests(services.database, services.clock, registry.games)
    roles = RoleRequests(services.activities, services.discord_port, registry.boards)
    registry.add_board(
        Board(
            "chips",
            Phrase("Chips", context="board"),
            Measure.FORTUNE,
            "/chips balance",
            chip_stacks,
            order=90,
        )
    )
    registry.add_handlers(Purchases(services.discord_port), LeaderRoles(services.discord_port))
    registry.add_routes(
        {
            HistoryId: wallets.history_tapped,
            ShopId: roles.tapped,
            FreeChipsId: lambda reply, _: wallets.daily(reply),
        }
    )
    registry.shortcuts.append(Shortcut(Phrase("Free chips"), str(FreeChipsId()), order=20))
    registry.add_personal_data(WALLET_DATA, ROLE_DATA)
    await bot.add_cog(ChipsCog(wallets, roles))
