"""What the boards' pictures share: a heading over a panel of felt, as tall as its content."""

from PIL import Image

from bot.render.boards.people import name_of, put_person
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.palette import GOLD, MIST, WHITE
from bot.render.drawing.sprites import Sprite, blank, put
from bot.render.table.felt import WIDTH, Rail, felt
from bot.values.boards import Person

LEFT = 52
ROOM = WIDTH - 2 * LEFT
_HEADING = 112
_SHORTEST = 130


def frame(
    content: int, sign: Sprite, title: str, label: str = "", value: str = ""
) -> tuple[Image.Image, int]:
    """A new picture with room for content of that height, and where the content starts."""
    depth = max(content, _SHORTEST) + 2 * LEFT
    picture = felt(_HEADING + depth, _HEADING, rail=Rail.SQUARE)
    middle = _HEADING / 2 + 6
    put(picture, sign, 76, middle)
    heading = fitted(title, 520 if value else 820, 62, WHITE, HEAVY)
    put(picture, heading, 140, middle, 0)
    put(picture, text(label, SMALL, MIST, MEDIUM, NARROW), WIDTH - 28, middle - 24, 1)
    put(
        picture,
        fitted(value, WIDTH - 180 - heading.width, 42, GOLD),
        WIDTH - 28,
        middle + 18 * bool(label),
        1,
    )
    return picture, _HEADING + (depth - content) // 2


def personal_frame(content: int, person: Person, label: str = "", value: str = "") -> tuple[Image.Image, int]:
    """A `frame` that is headed by a person's face and name."""
    picture, top = frame(content, blank(1, 1), name_of(person), label, value)
    put_person(picture, person, 72, _HEADING / 2 + 2)
    return picture, top
