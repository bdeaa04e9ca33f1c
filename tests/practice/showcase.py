"""A small discord.py bot that uses each part of Discord that the stand-in offers."""

import asyncio
import io
from contextlib import asynccontextmanager
from typing import Literal

import discord
import pytest
from discord import app_commands, ui
from PIL import Image

from bot.ui.internals import discord_at
from tests.wire.driver import running

SUITS = ["clubs", "diamonds", "hearts", "spades"]


def png(size=(128, 128)):
    data = io.BytesIO()
    Image.new("RGB", size, "green").save(data, "PNG")
    return data.getvalue()


def picture(alt_text, size=(400, 300)):
    return discord.File(io.BytesIO(png(size)), "table.png", description=alt_text)


def view_of(*controls):
    view = ui.View()
    for control in controls:
        view.add_item(control)
    return view


async def open_thread(channel, name):
    return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)


async def refusal(request):
    with pytest.raises(discord.HTTPException) as raised:
        await request
    return raised.value.status, raised.value.code


async def held(bot, player):
    """An unanswered interaction, and the player's wait for its answer."""
    waiting = asyncio.create_task(player.client.command("hold", {}))
    return await bot.held.get(), waiting


class BetForm(ui.Modal, title="Your bet"):
    amount = ui.Label(text="Amount", component=ui.TextInput(custom_id="amount"))
    remark = ui.Label(text="Remark", component=ui.TextInput(custom_id="remark", required=False))

    async def on_submit(self, interaction):
        await interaction.response.edit_message(
            content=f"Bet {self.amount.component.value} {self.remark.component.value}"
        )


class Counter(ui.View):
    taps = 0

    @ui.button(label="Count", emoji="🎲", style=discord.ButtonStyle.primary)
    async def count(self, interaction, button):
        self.taps += 1
        button.label = f"Count {self.taps}"
        drawn = picture(f"{self.taps} taps")
        await interaction.response.edit_message(content=f"Tapped {self.taps}", attachments=[drawn], view=self)

    @ui.button(label="Bet")
    async def bet(self, interaction, button):
        await interaction.response.send_modal(BetForm())

    @ui.button(label="Locked", disabled=True)
    async def locked(self, interaction, button):
        await interaction.response.edit_message(content="Unlocked")

    @ui.select(placeholder="Trump", options=[discord.SelectOption(label=suit) for suit in SUITS])
    async def trump(self, interaction, select):
        await interaction.response.edit_message(content=f"Trump is {select.values[0]}")


@app_commands.command(description="Shows a counter")
async def counter(interaction):
    await interaction.response.send_message("Tapped 0", file=picture("0 taps"), view=Counter())


@app_commands.command(description="Does not answer, so that a test can")
async def hold(interaction):
    interaction.client.held.put_nowait(interaction)


@app_commands.command(description="For managers")
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def manage(interaction):
    await interaction.response.send_message(f"May manage: {interaction.permissions.manage_guild}")


cards = app_commands.Group(name="cards", description="Cards")


@cards.command(description="Repeats its options")
async def deal(
    interaction,
    suit: str,
    count: app_commands.Range[int, 1, 5] = 1,
    face: Literal["up", "down"] = "down",
    twice: bool = False,
    to: discord.Member | None = None,
):
    await interaction.response.send_message(f"{suit} {count!r} {face} {twice!r} {to and to.display_name}")


@deal.autocomplete("suit")
async def suits(interaction, typed):
    return [app_commands.Choice(name=suit.title(), value=suit) for suit in SUITS if typed in suit]


class Showcase(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True, guild_messages=True), guild_ready_timeout=0.01)
        self.held = asyncio.Queue()
        self.tree = app_commands.CommandTree(self)
        for command in (counter, hold, manage, cards):
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.sync()


@asynccontextmanager
async def showcase_in(server):
    with discord_at(server.url):
        async with Showcase() as bot, running(bot.start(server.stand_in.token)):
            await server.bot_online()
            await bot.wait_until_ready()
            yield bot
