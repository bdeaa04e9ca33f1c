"""The words for each pace, which the lobby and its "Options" share."""

from typing import NamedTuple

from bot.features.tables.terms import TablePace


class PaceWords(NamedTuple):
    name: str
    # In the menu of paces.
    meaning: str
    # In the lobby. The usual pace needs no mention.
    notice: str | None = None


PACE_WORDS = {
    TablePace.FAST: PaceWords(
        "Fast", "20 seconds a turn, and your only card plays itself.", "**Fast:** 20 seconds a turn."
    ),
    TablePace.LIVE: PaceWords("Live", "Everyone is here now, and turns are short."),
    TablePace.RELAXED: PaceWords(
        "Relaxed", "10 minutes a turn. Your turn comes as a new message.", "**Relaxed:** 10 minutes a turn."
    ),
    TablePace.SLOW: PaceWords(
        "Slow", "24 hours a turn. Your turn comes as a new message.", "**Slow:** 24 hours a turn."
    ),
}
