"""What to tell someone who is short of chips."""

from msgspec import Struct

from bot.values.phrases import countdown, counted


class Daily(Struct, frozen=True):
    """A wallet's next daily chips."""

    chips: int
    # None if they can be had now.
    due: float | None = None

    def advice(self, whose: str = "Your") -> str:
        """Says when the next daily chips are due, or how to claim them if they are waiting."""
        when = "waiting: `/chips daily`" if self.due is None else f"due {countdown(self.due)}"
        return f"{whose} next daily, of {counted(self.chips, 'chip')}, is {when}."
