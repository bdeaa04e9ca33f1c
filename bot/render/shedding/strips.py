"""The words above and below the layout."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from bot.games.scene import Scene
from bot.games.shedding.events import Played
from bot.games.shedding.layout import Piece
from bot.games.shedding.view import View
from bot.render.drawing.lettering import fitted, shortened
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import GOLD
from bot.render.drawing.sprites import Sprite, put, row
from bot.render.table.bar import draw_bar, fact
from bot.render.table.felt import WIDTH
from bot.values.language import tr


def draw_heading(
    onto: Image.Image, scene: Scene[View[Any, Piece]], small: Callable[[Piece], Sprite], aside: Sprite
) -> None:
    """Draws the bar over the channel's table: the last piece placed, and whose it was."""
    view = scene.view
    plays = [(n, event.seat) for n, event in enumerate(view.history) if isinstance(event, Played)]
    if not view.placed:
        last = fact(tr("Last played", context="shedding"), tr("Nothing yet", context="shedding"))
    elif not plays:
        last = row(
            small(view.placed[-1]),
            fact(tr("Turned up", context="shedding"), tr("To start", context="shedding")),
            gap=14,
        )
    else:
        index, seat = plays[-1]
        player = shortened(drawn_name(scene.sitter_at(seat, view.moment_of(index))), 300, 36)
        last = row(small(view.placed[-1]), fact(tr("Last played", context="shedding"), player, GOLD), gap=14)
    draw_bar(onto, [last, aside])


def draw_caption(onto: Image.Image, words: str, top: int) -> None:
    """Draws one line, midway between `top` and the bottom."""
    put(onto, fitted(words, WIDTH - 32, 38, GOLD), WIDTH / 2, (top + onto.height) / 2 - 2)
