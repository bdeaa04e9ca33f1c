"""An import's preview, and what came of it."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import nlargest
from typing import Literal

from bot.features.imports.columns import shown
from bot.features.imports.job import UNDO_DAYS, Import, ImportStage
from bot.features.imports.reading import Balances
from bot.runtime.custom_ids import CustomId, Number
from bot.values.language import tr
from bot.values.names import literal, visible
from bot.values.phrases import countdown, figure, in_chips, lines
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
        tr(
            "This sets **{wallets}**, to **{chips}** in all. The largest:",
            wallets=_wallets(len(chips)),
            chips=in_chips(sum(chips.values())),
        ),
        *(f"<@{user}> **{figure(chips[user])}**" for user in nlargest(LISTED, chips, key=chips.__getitem__)),
        "-# " + tr("Read from {columns}.", columns=" + ".join(map(shown, balances.read_from))),
        "-# " + tr("Other servers in the file are ignored.") if balances.has_other_servers else None,
        tr("Each is multiplied by {scale}, rounded down.", scale=scale) if scale != 1 else None,
        tr("Fractions of a chip are rounded down.") if balances.has_fractions and scale == 1 else None,
        tr("{n} debt becomes zero.", "{n} debts become zero.", n=debts) if debts else None,
        left_out(balances.left_out, len(gone)),
        balances.remark and f"-# {balances.remark}",
        "-# "
        + tr(
            "What they hold now is replaced. It can be undone for {days} days, as far as it is unspent.",
            days=UNDO_DAYS,
        ),
    )
    controls = (
        Button(tr("Import"), str(ImportId(job.id, "confirm")), "danger"),
        Button(tr("Cancel"), str(ImportId(job.id, "cancel"))),
    )
    return Screen(text, (controls,))


def left_out(rows: Sequence[str], gone: int = 0) -> str | None:
    """Describes the rows that were left out. People who deleted their data are counted, not named."""
    if not (rows or gone):
        return None
    count = len(rows) + gone
    return lines(
        tr("**{count} rows are left out**, first:", count=count)
        if len(rows) > LISTED
        else tr("**{n} row is left out**:", "**{n} rows are left out**:", n=count),
        *(f"-# {literal(visible(row))}" for row in rows[:LISTED]),
        "-# " + tr("{n} person who deleted their data.", "{n} people who deleted their data.", n=gone)
        if gone
        else None,
    )


def in_game(playing: InGame, game_name: str) -> str:
    """Says why an import cannot be undone yet."""
    name = f"<@{playing.user_id}>"
    if playing.channel_id is None:
        return tr("{name} has chips from this import on a spin. Undo it when the reels stop.", name=name)
    return tr(
        "{name} has chips from this import at the {game} table in {channel}. Undo it once that game is over.",
        name=name,
        game=game_name,
        channel=f"<#{playing.channel_id}>",
    )


def outcome(job: Import) -> Screen:
    wallets = _wallets(job.wallets)
    if job.is_moving_chips and job.is_undone:
        return Screen(tr("Undoing the import. Games go on meanwhile."))
    if job.is_moving_chips:
        return Screen(tr("Making the import. Games go on meanwhile."))
    if job.is_undone and job.spent:
        return Screen(
            tr(
                "The import of {wallets} is undone, but for {n} chip already spent.",
                "The import of {wallets} is undone, but for {n} chips already spent.",
                wallets=wallets,
                n=job.spent,
            )
        )
    if job.is_undone:
        return Screen(tr("The import of {wallets} is undone.", wallets=wallets))
    if job.made_at is None:
        return Screen(tr("Nothing was imported."))
    when, chips = countdown(int(job.made_at)), in_chips(job.chips)
    text = tr(
        "Imported **{wallets}** {when}, with **{chips}** in all.", wallets=wallets, when=when, chips=chips
    )
    if job.stage is not ImportStage.MADE:
        return Screen(text)
    note = "-# " + tr(
        "Undoing takes back what it added, as far as that is unspent, and returns what it took. "
        "`/settings import` with no file shows the latest import."
    )
    if job.is_partly_undone:
        note = tr("Undoing it stopped part of the way, as some of its chips went into a game. Undo it again.")
    return Screen(lines(text, note), ((Button(tr("Undo the import"), str(ImportId(job.id, "undo"))),),))


def _wallets(count: int) -> str:
    return tr("{n} wallet", "{n} wallets", n=count)
