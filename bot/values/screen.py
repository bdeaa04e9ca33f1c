"""What one message shows. Screens compare by value, so one that has not changed is not sent again."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from bot.values.language import spoken
from bot.values.names import literal
from bot.values.preferences import Deck

# Discord's limits on a message's text, a picture's description, and a menu.
LONGEST_TEXT, LONGEST_ALT_TEXT, MOST_OPTIONS = 2000, 1024, 25

Style = Literal["secondary", "primary", "success", "danger"]


class Button(Struct, frozen=True):
    label: str
    # With no id it is disabled.
    custom_id: str | None
    style: Style = "secondary"
    # One of Discord's, or the sign of a card, suit or tile.
    emoji: str | None = None


class Link(Struct, frozen=True):
    label: str
    url: str


class Option(Struct, frozen=True):
    label: str
    value: str
    emoji: str | None = None
    description: str = ""


class Select(Struct, frozen=True):
    placeholder: str
    custom_id: str
    options: tuple[Option, ...] = ()
    # Discord lists the server's members in place of options.
    of_members: bool = False


class Picture(Struct, frozen=True):
    """A picture that is drawn only when it is sent. `draw(subject)` gives an image, or a GIF's bytes."""

    draw: Callable[[Any], Any]
    subject: Any
    alt_text: str
    is_animated: bool = False
    # Somebody's look-up, which may not hold up a turn however many they ask for.
    low_priority: bool = False
    # Those of the people in it. Any that has not been fetched yet is drawn as initials.
    avatars: tuple[str, ...] = ()
    # Whether it is worth a short wait for them. A picture that answers or asks for a move never is.
    awaits_avatars: bool = False
    # It is drawn later and elsewhere, in the language that was spoken when it was made.
    locale: str = field(default_factory=spoken)


Row = tuple[Button | Link, ...] | Select


def in_rows(controls: Iterable[Button | Link]) -> tuple[Row, ...]:
    """Splits buttons into rows of five, which is all that Discord allows."""
    every = tuple(controls)
    return tuple(every[first : first + 5] for first in range(0, len(every), 5))


class Screen(Struct, frozen=True):
    text: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    # The users whom it may ping.
    pings: tuple[int, ...] = ()
    # What it says in place of `text` when it goes without its picture. With None, the alt text is added.
    text_alone: str | None = None
    deck: Deck = Deck.TWO_COLOUR

    def in_words(self) -> "Screen":
        """Returns the screen with words in place of its picture."""
        if self.picture is None:
            return self
        text = self.text_alone or f"{self.text}\n-# {literal(self.picture.alt_text)}"
        return replace(self, text=text, picture=None, text_alone=None)
