"""What one message shows. Screens compare by value, so one that has not changed is not sent again."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

Style = Literal["secondary", "primary", "success", "danger"]


class Button(Struct, frozen=True):
    label: str
    # With no id it is disabled.
    custom_id: str | None
    style: Style = "secondary"
    emoji: str | None = None


class Link(Struct, frozen=True):
    label: str
    url: str


class Option(Struct, frozen=True):
    label: str
    value: str
    emoji: str | None = None


class Select(Struct, frozen=True):
    placeholder: str
    custom_id: str
    options: tuple[Option, ...]


class Picture(Struct, frozen=True):
    """Drawn only when it is sent. `draw(subject)` gives an image, or the bytes of a GIF."""

    draw: Callable[[Any], Any]
    subject: Any
    alt_text: str


Row = tuple[Button | Link, ...] | Select


class Screen(Struct, frozen=True):
    text: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    # The users whom it may ping.
    pings: tuple[int, ...] = ()
