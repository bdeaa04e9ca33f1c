"""What `/settings import` and `/settings export` do."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.features.imports import apart, batches, reading, screens, writing
from bot.features.imports import job as jobs
from bot.features.imports.job import Import, ImportStage
from bot.features.imports.screens import ImportId
from bot.features.leaderboards.ratings import FIRST_RATING
from bot.features.leaderboards.requests.pages import stored_as
from bot.runtime.activities import Activities
from bot.runtime.ports import TryLater, Undelivered, Unreachable
from bot.ui import interactions
from bot.ui.failures import attempt
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.boards import Board, Measure
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.refusal import Refusal
from storage import imports
from storage.boards import Period

NO_FILE = Phrase(
    "There is no import to undo. To make one, give a `file` of ids and balances: "
    "a CSV, a workbook, or another bot's JSON."
)


@dataclass
class ImportRequests:
    activities: Activities
    boards: Mapping[str, Board]
    rate_limit: UserRateLimit

    async def asked(self, reply: Reply, file: discord.Attachment | None, scale: str) -> None:
        server_id = interactions.managed_server(reply.interaction)
        if file is None:
            await self._show_last(reply, server_id)
            return
        factor = reading.read_scale(scale)
        if file.size > reading.MOST_BYTES:
            raise Refusal(tr("That file is over 10 MB. Delete its other columns, or split it."))
        self.rate_limit.spend(reply, Cost.IMPORT)
        balances = await asyncio.to_thread(apart.read_apart, await _download(file), server_id, factor)
        if len(balances.left_out) > screens.LISTED:
            # The preview matters more, and comes last so that its question is at the bottom.
            with suppress(Undelivered):
                every = lines(*balances.left_out).encode()[: reply.interaction.filesize_limit]
                await reply.send_file(tr("These rows are left out."), "left-out.txt", every)
        if not balances.by_user:
            raise Refusal(lines(tr("That file sets no wallet."), screens.left_out(balances.left_out)))
        moderator = await interactions.member(self.activities.database, reply.interaction)
        job, gone = await batches.stage(self.activities, moderator, balances.by_user)
        if len(gone) == len(balances.by_user):
            raise Refusal(
                lines(tr("That file sets no wallet."), screens.left_out(balances.left_out, len(gone)))
            )
        await reply.send(screens.preview(job, balances, gone, factor), private=True)

    async def tapped(self, reply: Reply, control: ImportId) -> None:
        server_id = interactions.managed_server(reply.interaction)
        moderator = await interactions.member(self.activities.database, reply.interaction)
        async with self.activities.batch() as batch:
            job = await batch.get(Import, control.job)
            if job.server_id != server_id:
                raise Refusal(tr("That import is another server's."))
            if control.action == "cancel":
                job = await batch.change(job, jobs.cancel)
            else:
                await batches.must_be_alone(batch, job)
                if control.action == "undo" and job.stage is ImportStage.MADE:
                    await batches.must_be_newest(batch, job)
                    if playing := await imports.in_game(batch.transaction, job.id, server_id):
                        raise Refusal(screens.in_game(playing, str(self.boards[playing.game].name)))
                begin = jobs.confirm if control.action == "confirm" else jobs.undo
                job = await batch.change(job, begin, moderator.id)
        if job.is_moving_chips:
            with suppress(Undelivered):
                await reply.update(screens.outcome(job))
            job = await batches.carry_on(self.activities, job)
        await reply.update(screens.outcome(job))

    async def export(self, reply: Reply) -> None:
        server_id, database = interactions.managed_server(reply.interaction), self.activities.database
        self.rate_limit.spend(reply, Cost.EXPORT)
        columns = [
            writing.Column(
                key,
                stored_as(board, Period.ALL),
                FIRST_RATING if board.measure is Measure.RATING else 0,
            )
            for key, board in self.boards.items()
        ]
        files = await writing.as_files(database, server_id, columns, reply.interaction.filesize_limit)
        text = tr("Everyone's wallet, and the all-time boards. `/settings import` reads the wallets back.")
        try:
            for number, (name, data) in enumerate(files.items(), 1):
                later = tr("File {number} of {count}.", number=number, count=len(files))
                await reply.send_file(text if number == 1 else later, name, data)
        except (TryLater, Unreachable):
            raise Refusal(
                tr("Discord did not take the file. Try again later, or in another channel.")
            ) from None

    async def _show_last(self, reply: Reply, server_id: int) -> None:
        async with self.activities.batch() as batch:
            made = [job for job in await batches.of_server(batch, server_id) if job.made_at is not None]
        if not made:
            raise Refusal(NO_FILE)
        await reply.send(screens.outcome(max(made, key=lambda job: job.id)), private=True)


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with attempt():
            return await file.read()
    except Undelivered:
        raise Refusal(tr("Discord did not let me fetch that file. Please attach it again.")) from None
