"""`/slots`."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.slots import requests
from bot.features.slots.courier import SpinCourier
from bot.features.slots.play import GAME
from bot.features.slots.screens import SpinScreens
from bot.features.slots.service import Spins
from bot.games.slots.machines import MACHINES
from bot.presentations import Form, Listing
from bot.text.slots.paytable import PRIMER, blurb
from bot.ui.bot import Club
from bot.ui.reply import replying

FORMS = [Form(1, 1, blurb(machine), key, (machine.name,)) for key, machine in MACHINES.items()]
CHOICES = [app_commands.Choice(name=machine.name, value=key) for key, machine in MACHINES.items()]
WHICH = "Which machine (default: Triple Red 7s)"


class SlotsCog(commands.GroupCog, group_name=GAME, group_description="Play the slot machines"):
    def __init__(self, club: Club, spins: Spins) -> None:
        self.club, self.spins = club, spins

    @app_commands.command(description="Spin a slot machine for chips")
    @app_commands.describe(
        machine=WHICH,
        bet="Chips on each line, such as 5, 1k or all (default: 1)",
        lines="Triple Red 7s: how many paylines, 1 to 9 (default: 9)",
    )
    @app_commands.choices(machine=CHOICES)
    async def spin(
        self,
        interaction: discord.Interaction,
        machine: str | None = None,
        bet: str | None = None,
        lines: int | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            await requests.spin(self.spins, self.club, reply, machine, bet, lines)

    @app_commands.command(description="A machine's pays, its exact odds, and what it has paid on this server")
    @app_commands.describe(machine=WHICH)
    @app_commands.choices(machine=CHOICES)
    async def paytable(self, interaction: discord.Interaction, machine: str | None = None) -> None:
        async with replying(interaction) as reply:
            await requests.paytable(self.club, reply, machine)


async def setup(club: Club) -> None:
    spins = Spins(club.tables, SpinCourier(club, club.publisher.pacer), SpinScreens())
    club.listings[GAME] = Listing("Slots", "/slots spin", PRIMER, FORMS, at_a_table=False)
    club.routes |= {GAME: partial(requests.tapped, spins), "move:s": partial(requests.picked, spins)}
    club.after_downtime.append(spins.resume)
    await club.add_cog(SlotsCog(club, spins))
