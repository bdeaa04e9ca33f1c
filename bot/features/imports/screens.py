"""An import's preview, and what came of it."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nlargest
from typing import Literal

from bot.features.imports.columns import shown
from bot.features.imports.job import UNDO_DAYS, Import, ImportStage
from bot.features.imports.reading import Balances
from bot.runtime.custom_ids import CustomId, Number
from bot.values.names import literal, visible
from bot.values.phrases import countdown, counted, lines
from bot.values.screen import Button, Screen
from storage.imports import InGame

LISTED = 3


class ImportId(CustomId, frozen=True):
    forms = ("settings:import:{job}:{action}",)

    job: Number
    action: Literal["confirm", "cancel", "undo"]

    @property
    def asks_anew(self) -> bool:
        """Whether the tap's answer puts a new question in its place: "Undo" appears where "Import" was."""
        return self.action == "confirm"


def preview(job: Import, balances: Balances, gone: set[int], scale: Fraction) -> Screen:
    chips = {user: each for user, each in balances.by_user.items() if user not in gone}
    debts = len(balances.debtors - gone)
    text = lines(
        f"This sets **{counted(len(chips), 'wallet')}**, "
        f"to **{counted(sum(chips.values()), 'chip')}** in all. The largest:",
        *(f"<@{user}> **{chips[user]:,}**" for user in nlargest(LISTED, chips, key=chips.__getitem__)),
        f"-# Read from {' + '.join(map(shown, balances.read_from))}.",
        "-# Other servers in the file are ignored." if balances.has_other_servers else None,
        f"Each is multiplied by {scale}, rounded down." if scale != 1 else None,
        "Fractions of a chip are rounded down." if balances.has_fractions and scale == 1 else None,
        f"{counted(debts, 'debt becomes', 'debts become')} zero." if debts else None,
        left_out(balances.left_out, len(gone)),
        balances.remark and f"-# {balances.remark}",
        f"-# What they hold now is replaced. It can be undone for {UNDO_DAYS} days, as far as it is unspent.",
    )
    controls = (
        Button("Import", str(ImportId(job.id, "confirm")), "danger"),
        Button("Cancel", str(ImportId(job.id, "cancel"))),
    )
    return Screen(text, (controls,))


def left_out(rows: Sequence[str], gone: int = 0) -> str | None:
    """Describes the rows that were left out. People who deleted their data are counted, not named."""
    if not (rows or gone):
        return None
    return lines(
        f"**{counted(len(rows) + gone, 'row is', 'rows are')} left out**{', first' * (len(rows) > LISTED)}:",
        *(f"-# {literal(visible(row))}" for row in rows[:LISTED]),
        f"-# {counted(gone, 'person', 'people')} who deleted their data." if gone else None,
    )


def in_game(playing: InGame, game_name: str) -> str:
    """Says why an import cannot be undone yet."""
    if playing.channel_id is None:
        return f"<@{playing.user_id}> has chips from this import on a spin. Undo it when the reels stop."
    return (
        f"<@{playing.user_id}> has chips from this import at the {game_name} table in "
        f"<#{playing.channel_id}>. Undo it once that game is over."
    )


def outcome(job: Import) -> Screen:
    if job.is_moving_chips:
        return Screen(f"{'Undoing' if job.is_undone else 'Making'} the import. Games go on meanwhile.")
    if job.is_undone:
        spent = f", but for {counted(job.spent, 'chip')} already spent" if job.spent else ""
        return Screen(f"The import of {counted(job.wallets, 'wallet')} is undone{spent}.")
    if job.made_at is None:
        return Screen("Nothing was imported.")
    text = (
        f"Imported **{counted(job.wallets, 'wallet')}** {countdown(int(job.made_at))}, "
        f"with **{counted(job.chips, 'chip')}** in all."
    )
    if job.stage is not ImportStage.MADE:
        return Screen(text)
    note = (
        "-# Undoing takes back what it added, as far as that is unspent, and returns what it took. "
        "`/settings import` with no file shows the latest import."
    )
    if job.is_partly_undone:
        note = "Undoing it stopped part of the way, as some of its chips went into a game. Undo it again."
    return Screen(lines(text, note), ((Button("Undo the import", str(ImportId(job.id, "undo"))),),))
