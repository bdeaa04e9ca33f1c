"""Deleting a person's data when they ask, and a server's some time after it removes the bot."""

import logging
from collections.abc import Iterable
from contextlib import suppress

from bot.features.chips.wallets import DAY_SECONDS, Wallet
from bot.features.tables import leaving
from bot.features.tables.service import Tables
from bot.refusal import Refusal
from storage import departures, personal, spins, tables
from storage.database import Database
from storage.players import Player

KEPT_DAYS = 30

log = logging.getLogger(__name__)


async def forget_player(service: Tables, player: Player) -> None:
    """They leave their tables first, as if by "Leave", so that the games and their chips come out right."""
    assert player.user_id
    if await spins.open_spin(service.database, player.id):
        raise Refusal("Your spin is still being played. Finish it, and then delete your data.")
    for table_id, seated in await tables.seats_of_user(service.database, player.user_id):
        if seated == player.id:
            await service.get(table_id)
            with suppress(Refusal):
                await service.change(table_id, leaving.leave, player.id)
    async with service.database.transaction() as transaction:
        if await tables.channel_where_present(transaction, player.id):
            raise Refusal("You have just sat down at a table, so nothing was deleted. Please try again.")
        grants = await Wallet(transaction, player.server_id, player.id, service.clock()).close()
        await personal.unlink(transaction, player, grants)
    await service.database.empty_log()


async def forget_departed_servers(database: Database, present: Iterable[int], now: float) -> None:
    async with database.transaction() as transaction:
        await departures.take_stock(transaction, present, now)
    for server_id in await departures.before(database, now - KEPT_DAYS * DAY_SECONDS):
        async with database.transaction() as transaction:
            await departures.erase(transaction, server_id)
        log.info("Erased the data of server %s, which removed the bot over %s days ago", server_id, KEPT_DAYS)
