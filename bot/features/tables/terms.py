"""What kind of table one is. Shared code asks about a term, and never about the kind."""

from msgspec import Struct

from storage.activities import Key


class Occasion(Struct, frozen=True):
    """Something larger that a table is a part of, and the words that it gives the table."""

    key: Key
    title: str
    # In place of who won, which is for the occasion to say.
    result: str
    called_off: str
    why_it_plays_on: str


class Terms(Struct, frozen=True, omit_defaults=True):
    stake: int = 0
    # With None, the bot's own.
    turn_seconds: int | None = None
    # Whether chips, ratings and statistics move.
    counts: bool = True
    hints: bool = False
    # Otherwise its people are seated by its occasion, and it plays on even with all of them away.
    hosted: bool = True
    # Other tables are still playing the same deals, so nothing public may show them.
    sealed: bool = False
    # Time is up, and the computer plays every seat without a pause.
    hurried: bool = False
    occasion: Occasion | None = None
