"""The export and deletion of a person's part in imports."""

from bot.features.personal_data import PersonalData
from bot.runtime.activities import Batch
from storage import export, imports
from storage.players import Player


async def _delete_rows(batch: Batch, player: Player) -> None:
    await imports.delete_rows_of(batch.transaction, player)


IMPORT_DATA = PersonalData(export=export.exporters("imported", "imports_made"), forget=_delete_rows)
