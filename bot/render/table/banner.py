"""A result, across the picture."""

from random import Random

from PIL import Image

from bot.render.drawing.caches import ART, WORDS
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, fitted
from bot.render.drawing.palette import BRASS, CORAL, CREAM, GOLD, INK, PAPER, SLATE, TEAMS, WHITE, Colour
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.table.felt import WIDTH

BANNER_HEIGHT = 116
_WIDTH = WIDTH - 24
_ROOM = _WIDTH - 40


@WORDS.keep
def banner(headline: str, detail: str = "", *, won: bool = False, height: int = BANNER_HEIGHT) -> Sprite:
    """Names in the words must be in their drawn form already. `won` makes it gold."""
    fill, edge = (GOLD, CREAM) if won else (SLATE, BRASS)
    sprite = panel(_WIDTH, height, 24, fill, edge, 3).copy()
    if won:
        cup = trophy(48, INK)
        title = row(cup, fitted(headline, _ROOM - 2 * (cup.width + 16), 52, INK, HEAVY), cup, gap=16)
    else:
        title = fitted(headline, _ROOM, min(50, height // 2), GOLD, HEAVY)
    put(sprite, title, _WIDTH / 2, height * (0.32 if detail else 0.5))
    put(sprite, fitted(detail, _ROOM, 33, INK if won else WHITE, MEDIUM), _WIDTH / 2, height * 0.75)
    return sprite


def throw_confetti(onto: Image.Image, top: int, bottom: int) -> None:
    # Seeded, so that one scene always gives one picture.
    rng = Random(7)
    for _ in range(70):
        scrap = _scrap(rng.choice((GOLD, GOLD, PAPER, CORAL, *TEAMS)), rng.randrange(0, 180, 30))
        put(onto, scrap, rng.uniform(20, WIDTH - 20), rng.uniform(top + 12, bottom - 12))


@ART.keep
def _scrap(colour: Colour, angle: int) -> Sprite:
    return panel(20, 9, 2, colour).rotate(angle, Image.Resampling.BICUBIC, expand=True)
