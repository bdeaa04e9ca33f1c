"""A person's or a computer's face, as a disc."""

from PIL import Image

from bot.games.scene import Sitter
from bot.render.drawing.lettering import text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import STEEL
from bot.render.drawing.sprites import panel, put


def put_face(onto: Image.Image, sitter: Sitter, x: float, y: float, size: int) -> None:
    """Centres a face, `size` across, on (x, y). `onto` must be the whole picture, not a sprite."""
    put(onto, panel(size, size, size // 2, STEEL), x, y)
    put(onto, text(drawn_name(sitter)[0].upper(), size // 2), x, y)
