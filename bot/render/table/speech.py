"""What a player last said, in a bubble that points at their plate."""

from msgspec import Struct
from PIL import Image

from bot.games.cards import Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import BOLD, NARROW, text
from bot.render.drawing.palette import INK, MIST, PAPER
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import HALO, Sprite, put, shadowed
from bot.render.drawing.suits import pip, suit_colour
from bot.render.table.badges import pill
from bot.render.table.plates import PLATE_HEIGHT, PLATE_WIDTH
from bot.render.table.seating import SeatLayout
from bot.values.preferences import Deck

_HEIGHT = 50
_TAIL = 10


class Said(Struct, frozen=True):
    """A short word, or a suit. A pass is `quiet`."""

    what: str | Suit
    quiet: bool = False


def draw_speech(onto: Image.Image, said: Said, layout: SeatLayout, deck: Deck = Deck.TWO_COLOUR) -> None:
    sprite = _bubble(said, layout.facing, deck)
    (x, y), (across, down) = layout.plate, layout.facing
    x += across * ((PLATE_WIDTH + sprite.width) / 2 - HALO)
    y += down * ((PLATE_HEIGHT + sprite.height) / 2 - HALO) + 15 * abs(across)
    put(onto, sprite, x, y)


@ART.keep
def _bubble(said: Said, facing: tuple[int, int], deck: Deck) -> Sprite:
    colour = MIST if said.quiet else PAPER
    if isinstance(said.what, Suit):
        body = pill(pip(said.what, 38, suit_colour(said.what, deck)), _HEIGHT, colour, padding=24)
    else:
        body = pill(text(said.what, 34, INK, BOLD, NARROW), _HEIGHT, colour, padding=13)
    width, height = body.width + 2 * _TAIL, _HEIGHT + 2 * _TAIL
    across, down = facing
    x, y = width / 2 * (1 - across), height / 2 * (1 - down)
    sketch = Sketch(width, height)
    corners = [(x + 20 * across + side * down, y + 20 * down + side * across) for side in (-15, 15)]
    sketch.shape([(x, y), *corners], colour)
    bubble = sketch.finish()
    put(bubble, body, width / 2, height / 2)
    return shadowed(bubble)
