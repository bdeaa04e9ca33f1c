"""All that is true of a table, secrets included. This is stored."""

from msgspec import Struct

from bot.games.poker.hand import Hand
from bot.games.poker.rules import Rules


class State(Struct, frozen=True):
    """Each game has a subclass that names its own `Rules`, so that they can be read back."""

    rules: Rules
    # Its phase is OVER only when the game is.
    hand: Hand
    # As it stood when the pots had been won.
    last: Hand | None = None
