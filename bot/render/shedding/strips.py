"""A picture is a stack of strips, each as wide as the felt. These go above and below the layout."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from bot.games.scene import Scene, Sitter
from bot.games.shedding.events import Played
from bot.games.shedding.layout import Piece
from bot.games.shedding.view import View
from bot.render.drawing import indexed
from bot.render.drawing.lettering import fitted, shortened
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import GOLD, NIGHT
from bot.render.drawing.sprites import Sprite, put, row
from bot.render.table.banner import BANNER_HEIGHT, banner
from bot.render.table.bar import BAR_HEIGHT, draw_bar, fact
from bot.render.table.felt import WIDTH

HEADING_HEIGHT = BANNER_HEIGHT + 12
_ROOM = WIDTH - 32


def strip(height: int) -> Image.Image:
    return indexed.paletted(Image.new("RGB", (1, 1), NIGHT)).resize((WIDTH, height))


def stacked(*strips: Image.Image) -> Image.Image:
    picture, top = strip(sum(each.height for each in strips)), 0
    for each in strips:
        picture.paste(each, (0, top))
        top += each.height
    return picture


def heading(
    scene: Scene[View[Any, Piece]], noun: str, small: Callable[[Piece], Sprite], aside: Sprite
) -> Image.Image:
    """Over the channel's table: the last piece placed and whose it was, or else who won."""
    if scene.winners:
        return verdict(scene, noun, HEADING_HEIGHT)
    view, bar = scene.view, strip(BAR_HEIGHT)
    plays = [(n, event.seat) for n, event in enumerate(view.history) if isinstance(event, Played)]
    if not view.placed:
        last = fact("Last played", "Nothing yet")
    elif not plays:
        last = row(small(view.placed[-1]), fact("Turned up", "To start"), gap=14)
    else:
        index, seat = plays[-1]
        player = _name(scene.sitter_at(seat, view.moment_of(index)), 300)
        last = row(small(view.placed[-1]), fact("Last played", player, GOLD), gap=14)
    draw_bar(bar, [last, aside])
    picture = strip(HEADING_HEIGHT)
    picture.paste(bar, (0, (HEADING_HEIGHT - BAR_HEIGHT) // 2))
    return picture


def caption(words: str) -> Image.Image:
    picture = strip(68)
    put(picture, fitted(words, _ROOM, 38, GOLD), WIDTH / 2, 32)
    return picture


def verdict(scene: Scene[View[Any, Any]], noun: str, height: int) -> Image.Image:
    winners, picture = scene.winners, strip(height)
    if len(winners) == 1:
        went_out = scene.view.counts[winners[0]] == 0
        detail = f"First to play every {noun}" if went_out else "By forfeit"
        sprite = banner(f"{_name(scene.sitters[winners[0]], 320)} wins!", detail, won=True)
    elif winners:
        sprite = banner(f"{len(winners)} players share the win", "By forfeit", won=True)
    else:
        sprite = banner("The game is over")
    put(picture, sprite, WIDTH / 2, picture.height / 2)
    return picture


def _name(sitter: Sitter, room: int) -> str:
    return shortened(drawable(sitter.name), room, 36)
