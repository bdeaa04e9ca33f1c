"""The activity handler for imports."""

from bot.features.imports import batches, job
from bot.features.imports.job import Import, ImportStage
from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.values.language import Phrase
from storage import imports
from storage.activities import ActivityRow


class Imports(ActivityHandler[Import]):
    snapshot_type = Import
    missing = unreadable = Phrase("I no longer have that import.")

    async def when_due(self, activities: Activities, activity: Import) -> None:
        await batches.carry_on(activities, await activities.change(activity, job.lapse))

    async def give_up(self, batch: Batch, row: ActivityRow) -> Import:
        """Deletes a damaged import's rows. The wallets that it has set stay as they are."""
        await imports.delete(batch.transaction, row.key.id)
        return Import(
            id=row.key.id, server_id=row.server_id, channel_id=0, moderator=0, stage=ImportStage.CLOSED
        )
