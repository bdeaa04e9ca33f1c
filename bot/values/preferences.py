"""How a person likes to be shown their games, on every server."""

from enum import StrEnum

import msgspec
from msgspec import Struct


class Deck(StrEnum):
    TWO_COLOUR = "two-colour"
    FOUR_COLOUR = "four-colour"


class HandStyle(StrEnum):
    # Light under the table's own picture, and otherwise a picture.
    AUTOMATIC = "automatic"
    PICTURE = "picture"
    LIGHT = "light"


class Preferences(Struct, frozen=True, omit_defaults=True):
    hand: HandStyle = HandStyle.AUTOMATIC
    deck: Deck = Deck.TWO_COLOUR
    auto_play: bool = False

    @classmethod
    def read(cls, stored: str | None) -> "Preferences":
        return msgspec.json.decode(stored or "{}", type=cls)
