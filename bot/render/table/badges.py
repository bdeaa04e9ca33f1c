"""A word or two on a coloured ground."""

from msgspec import Struct

from bot.render.drawing.caches import WORDS
from bot.render.drawing.lettering import BOLD, NARROW, SMALL, text
from bot.render.drawing.palette import INK, NIGHT, PAPER, Colour
from bot.render.drawing.sprites import Sprite, panel, put

BADGE_HEIGHT = 40


class Tag(Struct, frozen=True):
    """The colour is a light one, since the words are dark."""

    words: str
    colour: Colour = PAPER


@WORDS.keep
def badge(tag: Tag) -> Sprite:
    words = text(tag.words, SMALL, INK, BOLD, NARROW)
    # One letter makes a round button.
    return pill(words, BADGE_HEIGHT, tag.colour, max(10, (BADGE_HEIGHT - words.width) // 2), edge=NIGHT)


def pill(content: Sprite, height: int, colour: Colour, padding: int, edge: Colour | None = None) -> Sprite:
    sprite = panel(content.width + 2 * padding, height, height // 2 - 1, colour, edge).copy()
    put(sprite, content, sprite.width / 2, height / 2)
    return sprite
