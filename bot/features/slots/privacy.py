"""The export of a person's spins, and the finishing of an open one when their data is deleted."""

from contextlib import suppress

from bot.features.personal_data import PersonalData
from bot.features.slots.play import play_out
from bot.features.slots.spin import Spin
from bot.runtime.activities import Batch, Unreadable
from storage import export, spins
from storage.players import Player


async def _finish_spin(batch: Batch, player: Player) -> None:
    if spin_id := await spins.open_spin(batch.transaction, player.id):
        # One that will not load is quarantined by the runtime, and its refund then goes to the bank.
        with suppress(Unreadable):
            await batch.change(await batch.get(Spin, spin_id), play_out)


SPIN_DATA = PersonalData(export=export.exporters("spins", "open_spin"), forget=_finish_spin)
