"""`/slots`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.slots import spin
from bot.features.slots.feats import BIG_SPIN
from bot.features.slots.handler import Spins
from bot.features.slots.ids import BetId, PaytableId, PickId, QuestionId, ShareId
from bot.features.slots.privacy import SPIN_DATA
from bot.features.slots.requests import SlotsRequests
from bot.games.slots.game import GAME as RULES
from bot.games.slots.machines import MACHINES
from bot.games.slots.rules import checked_rules
from bot.plugin import (
    Board,
    Club,
    Form,
    GameSpec,
    Measure,
    respond,
)
from bot.render.slots.stills import draw_emblem
from bot.text.slots.paytable import PRIMER, blurb
from bot.values.language import Phrase, tr
from bot.values.phrases import in_chips
from bot.values.screen import Button

GAME = spin.GAME
NAME = Phrase("Slots")
FORMS = [Form(1, 1, blurb(machine), key, (machine.name,)) for key, machine in MACHINES.items()]
CHOICES = [app_commands.Choice(name=machine.name, value=key) for key, machine in MACHINES.items()]
WHICH = "Which machine (default: Triple Red 7s)"


def _least_spins(token: int) -> list[Button]:
    """Offers each machine's least bet. The buttons name their price, and buy one spin between them."""
    return [
        Button(
            tr("Spin {machine} for {chips}", machine=rules.machine.name, chips=in_chips(rules.cost)),
            str(QuestionId("spin-once", str(token), rules.machine_key, rules.bet, rules.lines)),
            "success",
        )
        for rules in (checked_rules(key, 1, None) for key in MACHINES)
    ]


SPEC = GameSpec(
    key=GAME,
    name=NAME,
    game=RULES,
    primer=PRIMER,
    emoji="🎰",
    lasts=Phrase("A spin takes a few seconds."),
    forms=FORMS,
    feats=[BIG_SPIN],
    starters=_least_spins,
    extras=lambda: (Button(tr("Paytable"), str(PaytableId(FORMS[0].option))),),
    board=Board(GAME, NAME, Measure.SPINS, "/slots spin", draw_emblem, order=60),
)


class SlotsCog(commands.GroupCog, group_name=GAME, group_description="Play the slot machines"):
    def __init__(self, requests: SlotsRequests) -> None:
        self.requests = requests

    @app_commands.command(description="Spin a slot machine for chips")
    @app_commands.describe(
        machine=WHICH,
        bet="Chips on each line, such as 5 or 1k, or a share of your wallet: 10%, half, all (default: 1)",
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
        await respond(interaction, self.requests.spin, machine, bet, lines)

    @app_commands.command(description="A machine's pays, its exact odds, and what it has paid on this server")
    @app_commands.describe(machine=WHICH)
    @app_commands.choices(machine=CHOICES)
    async def paytable(self, interaction: discord.Interaction, machine: str | None = None) -> None:
        await respond(interaction, self.requests.paytable, machine)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    requests = SlotsRequests(services.activities, services.displays, services.rate_limit)
    registry.add_game(SPEC)
    registry.add_handlers(Spins(services.pacer.uplink))
    registry.add_routes(
        {
            BetId: requests.bet_tapped,
            QuestionId: requests.answered,
            PickId: requests.picked,
            ShareId: requests.share,
            PaytableId: requests.paytable_tapped,
        }
    )
    registry.add_personal_data(SPIN_DATA)
    await bot.add_cog(SlotsCog(requests))
