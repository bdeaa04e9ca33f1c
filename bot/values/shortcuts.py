"""`Shortcut`: a feature's button on the home card."""

from typing import NamedTuple

from bot.values.language import Text


class Shortcut(NamedTuple):
    label: Text
    # Its request must answer with a new message, since the card is everyone's and stays as it is.
    custom_id: str
    # The lowest comes first. The card leaves out any that would not fit a phone.
    order: int = 100
    # It is left out while this game is off.
    game: str | None = None
    works_in_dms: bool = False
