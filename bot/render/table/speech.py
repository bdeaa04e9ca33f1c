"""What a player last said, in a bubble that points at them."""

from msgspec import Struct
from PIL import Image

from bot.games.cards import Suit
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import BOLD, NARROW, text
from bot.render.drawing.palette import INK, MIST, PAPER
from bot.render.drawing.sketch import Point, Sketch
from bot.render.drawing.sprites import Sprite, put
from bot.render.drawing.suits import pip, suit_colour
from bot.render.table.badges import pill
from bot.values.preferences import Deck

_HEIGHT = 56
_TAIL = 10


class Said(Struct, frozen=True):
    """A short word, or a suit. A pass is `quiet`."""

    what: str | Suit
    quiet: bool = False


def draw_speech(onto: Image.Image, said: Said, tip: Point, facing: tuple[int, int], deck: Deck) -> None:
    """Draws a bubble whose tail ends at `tip`. `facing` is one step from there towards the bubble."""
    sprite = _bubble(said, facing, deck)
    put(onto, sprite, tip[0] + facing[0] * sprite.width / 2, tip[1] + facing[1] * sprite.height / 2)


@ART.keep
def _bubble(said: Said, facing: tuple[int, int], deck: Deck) -> Sprite:
    colour = MIST if said.quiet else PAPER
    if isinstance(said.what, Suit):
        body = pill(pip(said.what, 42, suit_colour(said.what, deck)), _HEIGHT, colour, padding=22)
    else:
        body = pill(text(said.what, 36, INK, BOLD, NARROW), _HEIGHT, colour, padding=12)
    width, height = body.width + 2 * _TAIL, _HEIGHT + 2 * _TAIL
    across, down = facing
    x, y = width / 2 * (1 - across), height / 2 * (1 - down)
    sketch = Sketch(width, height)
    corners = [(x + 20 * across + side * down, y + 20 * down + side * across) for side in (-15, 15)]
    sketch.shape([(x, y), *corners], colour)
    bubble = sketch.finish()
    put(bubble, body, width / 2, height / 2)
    return bubble
