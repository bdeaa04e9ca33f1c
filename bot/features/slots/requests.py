"""The commands and taps that reach a machine."""

import asyncio

from bot.features.servers import settings as server_settings
from bot.features.slots.custom_ids import PAYTABLE, BetId, PickId
from bot.features.slots.ports import Asking
from bot.features.slots.screens import paytable_screen
from bot.features.slots.service import Spins
from bot.features.tables.requests import finding
from bot.games.amounts import read_amount
from bot.games.slots.rules import LARGEST_BET, checked_rules, machine_called
from bot.refusal import Refusal
from bot.ui.bot import Club
from bot.ui.reply import Reply
from storage.spins import Place, totals


async def spin(
    spins: Spins, club: Club, reply: Reply, machine: str | None, bet: str | None, lines: int | None
) -> None:
    asking = await _asking(club, reply)
    rules = checked_rules(machine, 1, lines)
    if bet is not None:
        settings = await server_settings.load(club.database, asking.player.server_id)
        most = min(await spins.balance(asking), settings.largest_bet)
        rules = checked_rules(machine, _read_bet(bet, most // rules.lines), lines)
    await spins.spin(asking, rules)


async def paytable(club: Club, reply: Reply, key: str | None) -> None:
    machine, server_id = machine_called(key), reply.interaction.guild_id
    observed = await totals(club.database, server_id, machine.key) if server_id else None
    # The first call works out the odds, which would hold everyone else up.
    screen = await asyncio.to_thread(paytable_screen, machine, observed)
    await (reply.update(screen) if reply.on_private_message else reply.send(screen, private=True))


async def tapped(spins: Spins, club: Club, reply: Reply, custom_id: str) -> None:
    if custom_id.startswith(PAYTABLE):
        await paytable(club, reply, custom_id.removeprefix(PAYTABLE))
        return
    action, after, rules = BetId.read(custom_id)
    await (spins.spin if action == "spin" else spins.change_bet)(await _asking(club, reply), rules, after)


async def picked(spins: Spins, club: Club, reply: Reply, custom_id: str) -> None:
    control = PickId.read(custom_id)
    await spins.pick(await _asking(club, reply), *control)


async def _asking(club: Club, reply: Reply) -> Asking:
    interaction, message = reply.interaction, reply.interaction.message
    player = await finding.member(club, interaction)
    place = Place(finding.channel_for_table(interaction), message.id if message else None, interaction.token)
    return Asking(player, place, reply, finding.home_channel(interaction))


def _read_bet(text: str, covered: int) -> int:
    """`all` is the most a line that wallet and server allow. A larger figure is for them to refuse."""
    try:
        return read_amount(text, most=max(1, min(covered, LARGEST_BET)))
    except Refusal:
        return read_amount(text, most=LARGEST_BET)
