"""What people ask of a machine. Each change is stored with its chips before anything is shown."""

from functools import partial

from msgspec.structs import replace

from bot.features.slots import play
from bot.features.slots.ports import Asking, Courier, Screens
from bot.features.slots.runner import Runner
from bot.features.slots.spin import load
from bot.features.tables.service import Tables
from bot.games.slots.moves import Pick
from bot.games.slots.rules import Rules
from bot.refusal import Refusal
from storage import spins


class Spins:
    def __init__(self, tables: Tables, courier: Courier, screens: Screens) -> None:
        self._tables, self._database, self._screens = tables, tables.database, screens
        self._runner = Runner(tables, courier, screens)

    async def resume(self) -> None:
        await self._runner.resume()

    async def spin(self, asking: Asking, rules: Rules, after: int | None = None) -> None:
        """`after` is the spin whose "Spin again" was tapped."""
        player = asking.player
        async with self._runner.lock(player.id):
            if after is not None and await self._is_spent(asking, after):
                return
            async with self._runner.wallet(player.server_id, player.id) as wallet:
                spin = await play.buy(wallet, asking, rules, after, self._tables.rng)
            await self._runner.guarded(spin.player.id, partial(self._runner.turn, asking=asking), spin)

    async def pick(self, asking: Asking, spin_id: int, round_number: int, move: Pick) -> None:
        player = asking.player
        async with self._runner.lock(player.id):
            await self._must_own(asking, spin_id)
            async with self._runner.wallet(player.server_id, player.id) as wallet:
                spin = await load(wallet.transaction, player.id)
                if spin is None or spin.id != spin_id:
                    raise Refusal(play.ROUND_IS_OVER)
                spin = replace(spin, place=asking.place)
                spin = await play.pick(wallet, spin, round_number, move, self._tables.rng)
            await self._runner.guarded(player.id, partial(self._runner.show, asking=asking), spin)

    async def change_bet(self, asking: Asking, rules: Rules, after: int) -> None:
        """The new bet is kept only in the message's buttons."""
        async with self._runner.lock(asking.player.id):
            if not await self._is_spent(asking, after):
                balance = await self.balance(asking)
                await asking.reply.update(self._screens.ready(after, asking.player, rules, balance))

    async def balance(self, asking: Asking) -> int:
        async with self._runner.wallet(asking.player.server_id, asking.player.id) as wallet:
            return await wallet.balance()

    async def _must_own(self, asking: Asking, spin_id: int) -> None:
        row = await spins.get(self._database, spin_id)
        if row is None or row.player != asking.player.id:
            raise Refusal("That is someone else's machine. `/slots spin` gives you your own.")

    async def _is_spent(self, asking: Asking, spin_id: int) -> bool:
        """A second tap needs no words while the spin that the first one bought is playing on its message."""
        await self._must_own(asking, spin_id)
        if not await play.was_followed(self._database, asking.player.server_id, spin_id):
            return False
        playing = await spins.open_spin(self._database, asking.player.id)
        if playing and playing.place.message_id == asking.place.message_id:
            return True
        raise Refusal("That button has bought its spin already, so this tap cost nothing.")
