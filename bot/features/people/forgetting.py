"""Deleting a person's data when they ask."""

from contextlib import suppress
from functools import partial

from bot.features.chips.wallets import Wallet
from bot.features.daily import attempts
from bot.features.roles import leaders
from bot.features.slots.play import play_out
from bot.features.slots.spin import Spin
from bot.features.tables import leaving
from bot.features.tables.table import AnyTable, Table
from bot.features.tournaments.leagues import matches
from bot.features.tournaments.nights import programme
from bot.runtime.activities import Activities, NotLoaded, Unreadable
from bot.runtime.displays import Displays
from bot.values.refusal import Refusal
from storage import personal, spins, tables
from storage.activities import Key
from storage.players import Player


async def forget_player(activities: Activities, displays: Displays, player: Player) -> None:
    """They leave their tables first, as if by "Leave", so that the games and their chips come out right."""
    assert player.user_id
    seats = await tables.seats_of_user(activities.database, player.user_id)
    own: list[AnyTable] = []
    for table_id in (table_id for table_id, seated in seats if seated == player.id):
        try:
            own.append(await activities.get(Table, table_id))
        except NotLoaded:
            # Nobody can leave a game whose rules are missing, so it closes and its chips go back.
            await activities.quarantine(Key(Table.kind, table_id))
        except Refusal:
            continue
    async with displays.forgetting(player.id, own):
        for table in own:
            with suppress(Refusal):
                await activities.change(table, leaving.leave, player.id)
        await _unlink(activities, player)


async def _unlink(activities: Activities, player: Player) -> None:
    async with activities.batch() as batch:
        await programme.drop_out(batch, player)
        await matches.drop_out(batch, player)
        places = partial(tables.channels_where_present, batch.transaction, player.id)
        if await places(is_live=True) or await places(is_live=False):
            raise Refusal("You have just sat down at a table, so nothing was deleted. Please try again.")
        if spin_id := await spins.open_spin(batch.transaction, player.id):
            # One that will not load is set aside by the runtime, and its refund then goes to the bank.
            with suppress(Unreadable):
                await batch.change(await batch.get(Spin, spin_id), play_out)
        grants = await Wallet(batch.transaction, player.server_id, player.id, batch.now).close()
        await personal.unlink(batch.transaction, player, [*grants, *await attempts.had_today(batch, player)])
        await leaders.look_now(batch, player.server_id)
