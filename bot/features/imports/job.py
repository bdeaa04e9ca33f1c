"""An import: previewed, made a batch of wallets at a time, and for a while able to be undone."""

from enum import StrEnum

from msgspec.structs import replace

from bot.runtime.activity import Activity, Timer, TransitionContext
from bot.runtime.tasks import TAKE_UP_SECONDS
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal

PREVIEW_MINUTES = 15
UNDO_DAYS = 30
LAPSED = Phrase("That preview has lapsed, and nothing was imported. Use `/settings import` again.")


class ImportStage(StrEnum):
    PREVIEW = "preview"
    SETTING = "setting"
    MADE = "made"
    UNDOING = "undoing"
    # Its rows are being deleted, with no more chips to move.
    CLEARING = "clearing"
    CLOSED = "closed"


class Import(Activity, frozen=True, kw_only=True):
    kind = "import"

    # Whoever last asked for something of it.
    moderator: int
    stage: ImportStage = ImportStage.PREVIEW
    due: float = 0
    # Rows are taken in the order of their user ids. This is the last that has been.
    reached: int = 0
    made_at: float | None = None
    wallets: int = 0
    chips: int = 0
    is_undone: bool = False
    is_partly_undone: bool = False
    # What undoing could not take back.
    spent: int = 0

    @property
    def timer(self) -> Timer | None:
        return Timer(self.due, restarts_after_outage=False) if self.is_open else None

    @property
    def is_open(self) -> bool:
        return self.stage is not ImportStage.CLOSED

    @property
    def is_moving_chips(self) -> bool:
        return self.stage in (ImportStage.SETTING, ImportStage.UNDOING)

    @property
    def named(self) -> tuple[int, ...]:
        return (self.moderator,) if self.moderator else ()


def preview(job: Import, change: TransitionContext) -> Import:
    return replace(job, due=change.now + PREVIEW_MINUTES * 60)


def confirm(job: Import, change: TransitionContext, moderator: int) -> Import:
    if job.made_at is not None:
        return job
    if job.stage is not ImportStage.PREVIEW:
        raise Refusal(LAPSED)
    return go_on(replace(job, stage=ImportStage.SETTING, moderator=moderator, made_at=change.now), change, 0)


def cancel(job: Import, change: TransitionContext) -> Import:
    return (
        replace(job, stage=ImportStage.CLEARING, due=change.now) if job.stage is ImportStage.PREVIEW else job
    )


def undo(job: Import, change: TransitionContext, moderator: int) -> Import:
    if job.is_undone:
        return job
    if job.stage is not ImportStage.MADE:
        raise Refusal(tr("An import can be undone only in the {days} days after it is made.", days=UNDO_DAYS))
    return go_on(replace(job, stage=ImportStage.UNDOING, moderator=moderator, is_undone=True), change, 0)


def stop_undoing(job: Import, change: TransitionContext) -> Import:
    """Pauses an undo until it is asked for again. It will resume with the rows that are left."""
    due = (job.made_at or change.now) + UNDO_DAYS * 86_400
    return replace(job, stage=ImportStage.MADE, is_undone=False, is_partly_undone=True, due=due)


def go_on(job: Import, change: TransitionContext, reached: int) -> Import:
    """Records progress, with a timer that resumes the work if the request doing it stops."""
    return replace(job, reached=reached, due=change.now + TAKE_UP_SECONDS)


def finish_stage(job: Import, change: TransitionContext) -> Import:
    if job.stage is ImportStage.SETTING:
        return replace(job, stage=ImportStage.MADE, reached=0, due=change.now + UNDO_DAYS * 86_400)
    return replace(job, stage=ImportStage.CLOSED, reached=0)


def lapse(job: Import, change: TransitionContext) -> Import:
    has_lapsed = job.stage in (ImportStage.PREVIEW, ImportStage.MADE) and job.due <= change.now
    return replace(job, stage=ImportStage.CLEARING) if has_lapsed else job
