"""An import: previewed, made a batch of wallets at a time, and for a while able to be undone."""

from enum import StrEnum

from msgspec.structs import replace

from bot.runtime.activity import Activity, Timer, TransitionContext
from bot.runtime.tasks import TAKE_UP_SECONDS
from bot.values.refusal import Refusal

PREVIEW_MINUTES = 15
UNDO_DAYS = 30
LAPSED = "That preview has lapsed, and nothing was imported. Use `/settings import` again."


class Stage(StrEnum):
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
    stage: Stage = Stage.PREVIEW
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
        return self.stage is not Stage.CLOSED

    @property
    def is_moving_chips(self) -> bool:
        return self.stage in (Stage.SETTING, Stage.UNDOING)

    @property
    def named(self) -> tuple[int, ...]:
        return (self.moderator,) if self.moderator else ()


def preview(job: Import, change: TransitionContext) -> Import:
    return replace(job, due=change.now + PREVIEW_MINUTES * 60)


def confirm(job: Import, change: TransitionContext, moderator: int) -> Import:
    if job.made_at is not None:
        return job
    if job.stage is not Stage.PREVIEW:
        raise Refusal(LAPSED)
    return go_on(replace(job, stage=Stage.SETTING, moderator=moderator, made_at=change.now), change, 0)


def cancel(job: Import, change: TransitionContext) -> Import:
    return replace(job, stage=Stage.CLEARING, due=change.now) if job.stage is Stage.PREVIEW else job


def undo(job: Import, change: TransitionContext, moderator: int) -> Import:
    if job.is_undone:
        return job
    if job.stage is not Stage.MADE:
        raise Refusal(f"An import can be undone only in the {UNDO_DAYS} days after it is made.")
    return go_on(replace(job, stage=Stage.UNDOING, moderator=moderator, is_undone=True), change, 0)


def stop_undoing(job: Import, change: TransitionContext) -> Import:
    """Waits to be asked again. The rows that are undone have been deleted, so only the rest will be."""
    due = (job.made_at or change.now) + UNDO_DAYS * 86_400
    return replace(job, stage=Stage.MADE, is_undone=False, is_partly_undone=True, due=due)


def go_on(job: Import, change: TransitionContext, reached: int) -> Import:
    """Whoever began it takes the next batch at once. The timer is for when they cannot."""
    return replace(job, reached=reached, due=change.now + TAKE_UP_SECONDS)


def finish_stage(job: Import, change: TransitionContext) -> Import:
    if job.stage is Stage.SETTING:
        return replace(job, stage=Stage.MADE, reached=0, due=change.now + UNDO_DAYS * 86_400)
    return replace(job, stage=Stage.CLOSED, reached=0)


def lapse(job: Import, change: TransitionContext) -> Import:
    has_lapsed = job.stage in (Stage.PREVIEW, Stage.MADE) and job.due <= change.now
    return replace(job, stage=Stage.CLEARING) if has_lapsed else job
