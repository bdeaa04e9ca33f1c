"""How a person likes to be shown their games, on every server."""

from enum import StrEnum

import msgspec
from msgspec import Struct


class Deck(StrEnum):
    TWO_COLOUR = "two-colour"
    FOUR_COLOUR = "four-colour"


class HandStyle(StrEnum):
    # The default, which is the picture.
    AUTOMATIC = "automatic"
    PICTURE = "picture"
    LIGHT = "light"


class Preferences(Struct, frozen=True, omit_defaults=True):
    hand: HandStyle = HandStyle.AUTOMATIC
    deck: Deck = Deck.TWO_COLOUR
    auto_play: bool = False
    # Whether a hand has told them that there is such a preference.
    knows_of_auto_play: bool = False

    @classmethod
    def read(cls, stored: str | None) -> "Preferences":
        return msgspec.json.decode(stored or "{}", type=cls)
