"""The bonus rounds: fifteen tiles, or four hats on a shelf."""

from PIL import Image

from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.symbols import Symbol
from bot.games.slots.view import Board
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import tick
from bot.render.drawing.lettering import HEAVY, SMALL, WIDE, fitted, text
from bot.render.drawing.sketch import Sketch, path
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.slots.cabinet import BOTTOM, LEFT, RIGHT, TOP
from bot.render.slots.symbols import symbol
from bot.values.phrases import figure

_ACROSS, _DOWN = RIGHT - LEFT, BOTTOM - TOP
_TILE = _ACROSS // 5 - 6, _DOWN // 3 - 6
_SHELF = 350
_HAT = 180


def draw_board(onto: Image.Image, board: Board, bet: int) -> None:
    (_hats if board.bonus is Bonus.HATS else _tiles)(onto, board, bet)


def _tiles(onto: Image.Image, board: Board, bet: int) -> None:
    for place, prize in enumerate(board.prizes):
        tile = (
            _closed(place + 1) if prize is None else _open(prize, figure(prize * bet), place in board.picked)
        )
        put(onto, tile, LEFT + (place % 5 + 0.5) * _ACROSS / 5, TOP + (place // 5 + 0.5) * _DOWN / 3)


@ART.keep
def _closed(number: int) -> Sprite:
    width, height = _TILE
    tile = panel(width, height, 14, p.BLUE, p.TEAMS[0], 3).copy()
    put(tile, text("?", 112, p.NAVY, HEAVY, WIDE), width / 2 + 21, height / 2 + 11)
    put(tile, text("?", 112, p.GOLD, HEAVY, WIDE), width / 2 + 17, height / 2 + 7)
    put(tile, panel(58, 48, 12, p.PAPER), 36, 31)
    put(tile, text(str(number), 40, p.INK, HEAVY), 36, 31)
    return tile


@ART.keep
def _open(prize: int, chips: str, picked: bool) -> Sprite:
    width, height = _TILE
    tile = panel(width, height, 14, *((p.CREAM, p.GOLD, 6) if picked else (p.dim(p.PAPER), None, 0))).copy()
    put(tile, symbol(TILES[prize], 92 if prize else 116), width / 2, 55 if prize else height / 2)
    if prize:
        put(tile, _figure(chips, width - 14, 38, p.INK), width / 2, height - 27)
    if picked:
        put(tile, tick(36), width - 21, 21)
    return tile


def _hats(onto: Image.Image, board: Board, bet: int) -> None:
    put(onto, _stage(), LEFT + _ACROSS / 2, TOP + _DOWN / 2)
    hat = symbol(Symbol.HAT, _HAT)
    for place, prize in enumerate(board.prizes):
        x, shelf, picked = LEFT + _ACROSS / 2 + (place - 1.5) * 198, TOP + _SHELF, place in board.picked
        if prize is None:
            put(onto, hat, x, shelf - _HAT * 0.4)
        else:
            put(onto, hat.rotate(14, Image.Resampling.BICUBIC), x - 4, shelf - (204 if picked else 176))
            put(
                onto, panel(176, 84, 18, *((p.GOLD, p.INK) if picked else (p.SLATE, p.INK)), 3), x, shelf - 42
            )
            put(onto, _figure(figure(prize * bet), 160, 62, p.INK if picked else p.MIST), x, shelf - 42)
        put(onto, panel(72, 62, 14, p.GOLD if picked else p.PAPER, p.INK, 3), x, shelf + 56)
        put(onto, text(str(place + 1), 48, p.INK, HEAVY), x, shelf + 56)
        if picked:
            put(onto, tick(48), x + 76, shelf - 84)


@BACKDROPS.keep
def _stage() -> Sprite:
    stage = Sketch(_ACROSS, _DOWN, oversample=2)
    stage.box(0, 0, _ACROSS, _DOWN, 10, p.FELT_EDGE)
    for place in range(4):
        x = _ACROSS / 2 + (place - 1.5) * 198
        stage.shape([(x - 30, 0), (x + 30, 0), (x + 98, _SHELF), (x - 98, _SHELF)], p.FELT)
        stage.oval(x, _SHELF - 74, 84, 84, p.mix(p.FELT, p.FELT_LINE, 0.5))
    for drop, colour in ((78, p.GOLD), (70, p.WINE), (48, p.RED), (26, p.WINE)):
        for swag in range(4):
            left, right = swag * _ACROSS / 4, (swag + 1) * _ACROSS / 4
            stage.shape(path((left, 0), (left + 20, drop, right - 20, drop, right, 0)), colour)
    stage.box(0, _SHELF + 14, _ACROSS, _DOWN, 10, p.WOOD)
    stage.box(0, _SHELF - 4, _ACROSS, _SHELF + 14, 0, p.BRASS)
    stage.box(0, _SHELF + 14, _ACROSS, _SHELF + 20, 0, p.mix(p.WOOD, p.NIGHT, 0.6))
    return stage.finish()


def _figure(digits: str, room: int, size: int, colour: p.Colour) -> Sprite:
    return fitted(digits, room, max(SMALL, min(size, int(room * 2.2 / len(digits)))), colour, HEAVY)
