"""What to tell someone who is short of chips."""

from msgspec import Struct

from bot.values.language import tr
from bot.values.phrases import countdown, in_chips


class Daily(Struct, frozen=True):
    """A wallet's next daily chips."""

    chips: int
    # None if they can be had now.
    due: float | None = None

    def advice(self) -> str:
        """Tells its owner when the next daily chips are due, or how to claim them if they are waiting."""
        chips = in_chips(self.chips)
        if self.due is None:
            return tr("Your next daily, of {chips}, is waiting: `/chips daily`.", chips=chips)
        return tr("Your next daily, of {chips}, is due {when}.", chips=chips, when=countdown(self.due))

    def advice_to_others(self) -> str:
        chips = in_chips(self.chips)
        if self.due is None:
            return tr("Their next daily, of {chips}, is waiting: `/chips daily`.", chips=chips)
        return tr("Their next daily, of {chips}, is due {when}.", chips=chips, when=countdown(self.due))
