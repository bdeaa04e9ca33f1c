"""An import's work, in short transactions. The writer's lock is fair, so moves are made between them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice

from bot.features.chips import wallets
from bot.features.imports import job as jobs
from bot.features.imports.job import Import, ImportStage
from bot.runtime.activities import Activities, Batch, Unreadable
from bot.values.language import Phrase, tr
from bot.values.names import NAMELESS
from bot.values.refusal import Refusal
from storage import imports, personal, players
from storage.database import BATCH_ROWS
from storage.imports import Row
from storage.ledger import Reason
from storage.players import Player

BUSY = Phrase("Another import is being made or undone on this server. Try again in a minute.")


async def of_server(batch: Batch, server_id: int) -> list[Import]:
    """Returns a server's open imports, newest first."""
    found = []
    for import_id in await imports.of_server(batch.transaction, server_id):
        # The runtime sets it aside when it falls due.
        with suppress(Unreadable):
            found.append(await batch.get(Import, import_id))
    return found


async def must_be_alone(batch: Batch, job: Import) -> None:
    """Refuses while another import is moving chips, since the two files' balances would be mixed."""
    if any(other.is_moving_chips and other.id != job.id for other in await of_server(batch, job.server_id)):
        raise Refusal(BUSY)


async def must_be_newest(batch: Batch, job: Import) -> None:
    """Refuses to undo an import that a later one has replaced."""
    if any(
        other.stage is ImportStage.MADE and other.id > job.id
        for other in await of_server(batch, job.server_id)
    ):
        raise Refusal(tr("Undo the newer import first. `/settings import` with no file shows it."))


async def stage(
    activities: Activities, moderator: Player, by_user: Mapping[int, int]
) -> tuple[Import, set[int]]:
    """Stores a preview in place of any other. Returns it, and the users left out as having deleted data."""
    server_id = moderator.server_id
    async with activities.batch() as batch:
        for other in await of_server(batch, server_id):
            await batch.change(other, jobs.cancel)
        import_id = await imports.add(batch.transaction, server_id)
        draft = Import(id=import_id, server_id=server_id, channel_id=0, moderator=moderator.id)
        job = await batch.add(draft, jobs.preview)
    # In the order of the index, so that each batch writes few of its pages.
    users, gone = iter(sorted(by_user)), set[int]()
    while some := list(islice(users, BATCH_ROWS)):
        async with activities.batch() as batch:
            if (await batch.get(Import, job.id)).stage is not ImportStage.PREVIEW:
                raise Refusal(tr("A newer preview has taken the place of this one."))
            gone |= await personal.have_deleted(batch.transaction, server_id, some)
            rows = [(user, by_user[user]) for user in some if user not in gone]
            await imports.add_rows(batch.transaction, job.id, rows)
    return job, gone


async def carry_on(activities: Activities, job: Import) -> Import:
    """Runs an import's batches until it must wait. Several tasks may safely do this at once."""
    while job.is_moving_chips or job.stage is ImportStage.CLEARING:
        job = await next_batch(activities, job)
    return job


async def next_batch(activities: Activities, job: Import) -> Import:
    async with activities.batch() as batch:
        job, transaction = await batch.get(Import, job.id), batch.transaction
        if not (job.is_moving_chips or job.stage is ImportStage.CLEARING):
            return job
        if not (rows := await imports.rows_after(transaction, job.id, job.reached, BATCH_ROWS)):
            if job.stage is not ImportStage.SETTING:
                await imports.delete(transaction, job.id)
            return await batch.change(job, jobs.finish_stage)
        # For each batch, since games go on between them.
        if job.stage is ImportStage.UNDOING and await imports.in_game(transaction, job.id, job.server_id):
            return await batch.change(job, jobs.stop_undoing)
        if job.stage is ImportStage.SETTING:
            await _set(batch, job, rows)
        else:
            if job.stage is ImportStage.UNDOING:
                await _undo(batch, job, rows)
            await imports.delete_rows(transaction, job.id, rows[-1].user_id)
        return await batch.change(job, jobs.go_on, rows[-1].user_id)


async def _set(batch: Batch, job: Import, rows: Sequence[Row]) -> None:
    player_of, held = await _wallets(batch, job, rows)
    added = {row.user_id: row.chips - held[player_of[row.user_id]] for row in rows}
    await _move(batch, job, {player_of[user]: chips for user, chips in added.items()}, Reason.IMPORT)
    await imports.note_added(batch.transaction, job.id, added)
    await batch.edit(job, wallets=job.wallets + len(rows), chips=job.chips + sum(row.chips for row in rows))


async def _undo(batch: Batch, job: Import, rows: Sequence[Row]) -> None:
    """Takes back only the import's own change, so whatever has been won or lost since then stays."""
    player_of, held = await _wallets(batch, job, rows)
    owed = {player_of[row.user_id]: row.added or 0 for row in rows}
    taken = {player: min(chips, held[player]) for player, chips in owed.items()}
    await _move(batch, job, {player: -chips for player, chips in taken.items()}, Reason.IMPORT_UNDONE)
    await batch.edit(job, spent=job.spent + sum(owed.values()) - sum(taken.values()))


async def _wallets(batch: Batch, job: Import, rows: Sequence[Row]) -> tuple[dict[int, int], dict[int, int]]:
    """Opens the rows' wallets. Returns the player id of each user, and the chips of each player."""
    users = [row.user_id for row in rows]
    player_of = await players.meet_each(batch.transaction, job.server_id, users, NAMELESS)
    return player_of, await wallets.open_each(batch.transaction, job.server_id, player_of.values(), batch.now)


async def _move(batch: Batch, job: Import, changes: Mapping[int, int], reason: Reason) -> None:
    await wallets.correct_each(
        batch.transaction, job.server_id, changes, batch.now, f"{reason}:{job.id}", reason, job.moderator
    )
