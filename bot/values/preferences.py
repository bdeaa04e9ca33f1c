"""How a person likes to be shown their games, on every server."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.values.catalogues import ENGLISH

# In place of a locale, for the one that Discord reports.
AUTOMATIC = "automatic"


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
    language: str = AUTOMATIC
    # As Discord last reported it. A DM comes with none.
    discord_locale: str = ENGLISH

    @property
    def locale(self) -> str:
        return self.discord_locale if self.language == AUTOMATIC else self.language

    @classmethod
    def read(cls, stored: str | None) -> "Preferences":
        return msgspec.json.decode(stored or "{}", type=cls)
