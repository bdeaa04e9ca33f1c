"""The words for each pace, which the lobby and its "Options" share."""

from typing import NamedTuple

from bot.features.tables.terms import TablePace
from bot.values.language import Phrase


class PaceWords(NamedTuple):
    name: Phrase
    # In the menu of paces.
    meaning: Phrase
    # In the lobby. The usual pace needs no mention.
    notice: Phrase | None = None
    # In the heading of a game at a slower pace.
    tag: Phrase | None = None


PACE_WORDS = {
    TablePace.FAST: PaceWords(
        Phrase("Fast", context="pace"),
        Phrase("20 seconds a turn, and your only card plays itself."),
        Phrase("**Fast:** 20 seconds a turn."),
    ),
    TablePace.LIVE: PaceWords(
        Phrase("Live", context="pace"), Phrase("Everyone is here now, and turns are short.")
    ),
    TablePace.RELAXED: PaceWords(
        Phrase("Relaxed", context="pace"),
        Phrase("10 minutes a turn. Your turn comes as a new message."),
        Phrase("**Relaxed:** 10 minutes a turn."),
        Phrase("relaxed", context="pace"),
    ),
    TablePace.SLOW: PaceWords(
        Phrase("Slow", context="pace"),
        Phrase("24 hours a turn. Your turn comes as a new message."),
        Phrase("**Slow:** 24 hours a turn."),
        Phrase("slow", context="pace"),
    ),
}
