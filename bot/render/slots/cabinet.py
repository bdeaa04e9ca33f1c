"""The machine around the reels: its sign, its lights, the message strip and the meters."""

from PIL import Image, ImageFilter

from bot.games.slots.machine import Machine
from bot.render.drawing import palette as p
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.lettering import BOLD, HEAVY, MEDIUM, SMALL, WIDE, fitted, text
from bot.render.drawing.sketch import Sketch, path
from bot.render.drawing.sprites import Sprite, blank, panel, put, tinted
from bot.render.slots.enamel import AMBER
from bot.render.table.felt import HEIGHT, WIDTH
from bot.values.language import tr
from bot.values.phrases import figure

# The opening in which the reels or a bonus round are seen.
LEFT, TOP, RIGHT, BOTTOM = 76, 150, 924, 606
_SIGN = 74
_STRIP = 648
_METERS = 722


def cabinet(machine: Machine) -> Image.Image:
    """A new picture to draw on."""
    return _cabinet(machine).copy()


@BACKDROPS.keep
def _cabinet(machine: Machine) -> Image.Image:
    body = Sketch(WIDTH, HEIGHT, oversample=2)
    paint = p.WINE if machine.rows > 1 else p.NAVY
    for inset, colour in ((4, p.BRASS), (7, p.GOLD), (11, p.WOOD), (14, paint)):
        body.box(inset, 44 + inset, WIDTH - inset, HEIGHT - inset + 2, 52 - inset, colour)
    for grow, colour in ((12, p.WOOD), (10, p.GOLD), (6, p.BRASS), (3, p.NIGHT)):
        body.box(LEFT - grow, TOP - grow, RIGHT + grow, BOTTOM + grow, 12 + grow, colour)
    if machine.rows == 1:
        _flames(body)
    _sign(body)
    picture = Image.new("RGB", (WIDTH, HEIGHT), p.NIGHT)
    put(picture, body.finish(), WIDTH / 2, HEIGHT / 2)
    put(picture, title(machine, 62), WIDTH / 2, _SIGN - 2)
    return picture


def _flames(body: Sketch) -> None:
    """They lick up both sides of the machine that has no line numbers there."""
    for side, inwards in ((14, 1), (WIDTH - 14, -1)):
        for base in range(250, 640, 72):
            for scale, colour in ((1, p.RED), (0.74, AMBER), (0.46, p.GOLD)):
                tongue = path((0, 0), (58, -6, 54, -62, 42, -118), (34, -84, 8, -84, 0, -56))
                body.shape([(side + inwards * x * scale, base + y * scale) for x, y in tongue], colour)


def _sign(body: Sketch) -> None:
    left, right, top, bottom = 110, WIDTH - 110, 6, 136
    for inset, colour in ((0, p.WOOD), (2, p.GOLD), (6, p.BRASS), (24, p.GOLD), (27, p.RED)):
        body.box(left + inset, top + inset, right - inset, bottom - inset, 44 - inset, colour)
    across = [
        (left + 44 + n * (right - left - 88) / 22, y) for n in range(23) for y in (top + 15, bottom - 15)
    ]
    ends = [(x, y) for y, step in ((38, 18), (71, 15), (104, 18)) for x in (left + step, right - step)]
    for x, y in across + ends:
        body.disc(x, y, 8.5, p.GOLD)
        body.disc(x, y, 6, p.WHITE)


@ART.keep
def title(machine: Machine, size: int) -> Sprite:
    letters = text(machine.name.upper().replace("7S", "7s"), size, p.CREAM, HEAVY, WIDE)
    sprite = blank(letters.width + 16, letters.height + 8)
    put(sprite, letters, sprite.width / 2, sprite.height / 2)
    edge = tinted(sprite.getchannel("A").filter(ImageFilter.MaxFilter(5)), p.WINE)
    for drop in (4, 2, 0):
        put(sprite, edge, sprite.width / 2, sprite.height / 2 + drop)
    put(sprite, letters, sprite.width / 2, sprite.height / 2)
    return sprite


def announce(onto: Image.Image, words: str, *, lit: bool = False) -> None:
    fill, edge, ink = (p.GOLD, p.CREAM, p.INK) if lit else (p.NIGHT, p.BRASS, p.WHITE)
    width = RIGHT - LEFT + 24
    put(onto, panel(width, 50, 24, fill, edge), WIDTH / 2, _STRIP)
    put(onto, fitted(words, width - 30, 36, ink, HEAVY if lit else BOLD), WIDTH / 2, _STRIP)


def meters(onto: Image.Image, bet: int, won: int | None, balance: int) -> None:
    """With `won` None, the win is not known yet."""
    readings = (
        # Translators: Each of the three meters has room for about as many letters as in English.
        (tr("BET", context="meter"), figure(bet), 186, 244, p.WHITE),
        (
            tr("WIN", context="meter"),
            "–" if won is None else figure(won),
            464,
            288,
            p.GOLD if won else p.MIST,
        ),
        (tr("BALANCE", context="meter"), figure(balance), 778, 316, p.WHITE),
    )
    for label, digits, x, width, colour in readings:
        put(onto, panel(width, 76, 16, p.NIGHT, p.GOLD if colour == p.GOLD else p.BRASS, 3), x, _METERS - 3)
        name = text(label, SMALL - 2, p.MIST, MEDIUM, 70)
        put(onto, name, x - width / 2 + 14, _METERS - 3, 0)
        room = width - name.width - 34
        size = min(52, int(room * 2.15 / len(digits)))
        put(onto, fitted(digits, room, size, colour, HEAVY), x + width / 2 - 14, _METERS - 3, 1)
