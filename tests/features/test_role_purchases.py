"""Tries at one purchase that overlap, as a second tap and the timer can."""

import asyncio

from bot.features.roles import purchases
from bot.features.servers.settings import RoleOffer
from storage import players
from tests.runtime.scripted import ADA, ALWAYS, scripted
from tests.simulation.virtual_time import now

ROLE = 11


@scripted
async def test_nothing_is_refunded_while_a_request_for_the_role_is_on_its_way(club):
    roles, set_role = club.chat.roles, club.discord_port.set_role

    async def held_up(*given, held):
        await asyncio.sleep(60)
        roles.barred_until = now()
        await set_role(*given, held=held)

    club.discord_port.set_role = held_up
    [ada] = (await players.by_id(club.database, [ADA])).values()
    async with club.activities.batch() as batch:
        purchase = await purchases.pay(batch, ada, RoleOffer(ROLE, 300))
    tap = asyncio.create_task(purchases.complete(club.activities, club.discord_port, purchase))
    await asyncio.sleep(1)
    # The timer's try comes while the bot lacks Manage Roles, and the tap's arrives once it has it again.
    roles.barred_until, roles.is_told = ALWAYS, True
    await tap
    await asyncio.sleep(60)
    purchase = await club.current(purchase)
    assert (roles.held[ADA], purchase.is_open, purchase.refusal) == ({ROLE}, False, None)
