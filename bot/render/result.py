"""The last picture of every table game: who won, and how everyone did."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from PIL import Image

from bot.games.scene import Sitter
from bot.render.boards.medallions import medallion
from bot.render.drawing.caches import ART
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted, shrunk, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, SLATE, STEEL, WHITE, Colour
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, column, panel, put, row
from bot.render.pieces.chips import amount, chip
from bot.render.pieces.faces import put_face
from bot.render.table.banner import throw_confetti
from bot.render.table.felt import HEIGHT, WIDTH, Rail, felt
from bot.values.boards import Badge
from bot.values.language import tr
from bot.values.phrases import figure, labelled, listed, ordinal, signed

# A cash game can have had more people than it has seats. The alt text has them all.
MOST_SHOWN = 10
_MOST_ABREAST = 4
_TOP, _MARGIN, _GAP = 132, 32, 10
_HONOUR_HEIGHT, _MOST_MEDALLIONS = 64, 3
_LARGE_FACE, _SMALL_FACE = 144, 80


class Rating(NamedTuple):
    now: int
    # None while it is provisional, when it leaps about.
    gain: int | None


class Finisher(NamedTuple):
    sitter: Sitter
    # From 0. None in a game with no result.
    place: int | None
    has_won: bool
    score: str = ""
    net: int | None = None
    rating: Rating | None = None


class Honour(NamedTuple):
    """A feat or a badge, and whose it is."""

    name: str
    sitters: tuple[Sitter, ...]
    badge: Badge | None = None


class ResultCard(Struct, frozen=True):
    headline: str
    detail: str
    # The best first.
    finishers: tuple[Finisher, ...]
    best_moment: Honour | None = None
    badges: tuple[Honour, ...] = ()


def draw_result(card: ResultCard) -> Image.Image:
    honours = [(tr("Best moment"), [card.best_moment])] if card.best_moment else []
    if card.badges:
        honours.append((tr("New badge", "New badges", n=len(card.badges)), [*card.badges]))
    bottom, shown = HEIGHT - _HONOUR_HEIGHT * len(honours), card.finishers[:MOST_SHOWN]
    picture, is_won = felt(top=_TOP, bottom=bottom, rail=Rail.SQUARE), shown[0].has_won
    # Between rows of plates, only crumbs of it would show.
    if is_won and len(shown) <= _MOST_ABREAST:
        throw_confetti(picture, _TOP + 20, bottom - 20)
    _draw_heading(picture, card, is_won)
    (_draw_abreast if len(shown) <= _MOST_ABREAST else _draw_in_rows)(picture, shown, bottom)
    for n, (label, each) in enumerate(honours):
        _draw_honours(picture, label, each, bottom + (n + 0.45) * _HONOUR_HEIGHT)
    return picture


def _draw_heading(picture: Image.Image, card: ResultCard, is_won: bool) -> None:
    headline = fitted(card.headline, WIDTH - 140, 62, GOLD if is_won else WHITE, HEAVY)
    put(picture, row(trophy(60, GOLD), headline, gap=16) if is_won else headline, WIDTH / 2, 46)
    put(picture, fitted(card.detail, WIDTH - 40, 36, MIST, MEDIUM), WIDTH / 2, 106)


def _draw_abreast(picture: Image.Image, finishers: Sequence[Finisher], bottom: int) -> None:
    """Draws a tall card for each of a few people."""
    pitch = min(340, (WIDTH - 2 * _MARGIN + _GAP) // len(finishers))
    width, room = pitch - _GAP, pitch - _GAP - 20
    facts = [_facts(each, room, 40) for each in finishers]
    height = 310 + 54 * max(map(len, facts))
    top = (_TOP + bottom - height) / 2
    for n, finisher in enumerate(finishers):
        x = WIDTH / 2 + (n - (len(finishers) - 1) / 2) * pitch
        put(picture, _plate(finisher, width, height), x, top + height / 2)
        put(picture, _place(finisher, 44), x, top + 40)
        put_face(picture, finisher.sitter, x, top + 150, _LARGE_FACE)
        put(picture, fitted(drawn_name(finisher.sitter), room, 40, _ink(finisher), HEAVY), x, top + 262)
        for line, fact in enumerate(facts[n]):
            put(picture, fact, x, top + 322 + 54 * line)


def _draw_in_rows(picture: Image.Image, finishers: Sequence[Finisher], bottom: int) -> None:
    """Draws two columns of plates, to be read down the left and then down the right."""
    rows, width = -(-len(finishers) // 2), (WIDTH - 2 * _MARGIN - _GAP) // 2
    pitch = min(150, (bottom - _TOP - 44) // rows)
    height, room = pitch - 6, width - _SMALL_FACE - 32
    for n, finisher in enumerate(finishers):
        left = _MARGIN + n // rows * (width + _GAP)
        x, y = left + _SMALL_FACE + 20, (_TOP + bottom) / 2 + (n % rows - (rows - 1) / 2) * pitch
        put(picture, _plate(finisher, width, height), left, y, 0)
        put_face(picture, finisher.sitter, left + 10 + _SMALL_FACE / 2, y, _SMALL_FACE)
        place, facts = _place(finisher, SMALL), _facts(finisher, room, SMALL)
        rise = height * 0.22 if facts else 0
        name = fitted(drawn_name(finisher.sitter), room - place.width - 8, 38, _ink(finisher), HEAVY)
        put(picture, name, x, y - rise, 0)
        put(picture, place, x + room, y - rise, 1)
        if facts:
            line = row(*facts, gap=16)
            # Only a staked and rated game has three facts, which are narrowed together.
            put(picture, line.resize((min(line.width, room), line.height)), x, y + rise, 0)


def _plate(finisher: Finisher, width: int, height: int) -> Sprite:
    return panel(width, height, 22, *((GOLD, CREAM) if finisher.has_won else (SLATE, STEEL)), 3)


def _ink(finisher: Finisher, otherwise: Colour = WHITE) -> Colour:
    return INK if finisher.has_won else otherwise


def _place(finisher: Finisher, size: int) -> Sprite:
    if finisher.has_won:
        return trophy(size + 8, INK)
    return text("" if finisher.place is None else ordinal(finisher.place + 1), size, MIST)


def _facts(finisher: Finisher, room: int, size: int) -> list[Sprite]:
    """Returns a line each for the score, the chips and the rating, as far as the game has them."""

    def change(words: str, number: int) -> Sprite:
        return text(words, size, _ink(finisher, MINT if number > 0 else CORAL if number else MIST))

    facts = [shrunk(finisher.score, room, size, _ink(finisher))] if finisher.score else []
    if (net := finisher.net) is not None:
        facts.append(row(chip(size), change(f"{'−' if net < 0 else '+' * bool(net)}{amount(abs(net))}", net)))
    if rating := finisher.rating:
        ink = _ink(finisher, MIST)
        now = text(f"{figure(rating.now)}{'?' * (rating.gain is None)}", max(SMALL, size - 6), ink, MEDIUM)
        gain = [] if rating.gain is None else [change(signed(rating.gain), rating.gain)]
        facts.append(row(_star(size - 6, ink), now, *gain, gap=5))
    return facts


@ART.keep
def _star(size: int, colour: Colour) -> Sprite:
    sketch = Sketch(size, size, unit=size)
    sketch.shape(star(0.5, 0.54, 0.5, 0.22), colour)
    return sketch.finish()


def _draw_honours(picture: Image.Image, label: str, honours: Sequence[Honour], y: float) -> None:
    tag = fitted(label, 208, SMALL, NIGHT, HEAVY)
    put(picture, panel(220, 42, 21, MINT), 122, y)
    put(picture, tag, 122, y)
    left = 244
    for badge in [each.badge for each in honours if each.badge][:_MOST_MEDALLIONS]:
        put(picture, medallion(badge, _HONOUR_HEIGHT), left, y, 0)
        left += _HONOUR_HEIGHT + 6
    theirs: dict[str, list[str]] = {}
    for each in honours:
        theirs.setdefault(listed(map(drawn_name, each.sitters)), []).append(each.name)
    first, *rest = (labelled(", ".join(names), who) for who, names in theirs.items())
    told: Sequence[str] = (first, " · ".join(rest)) if rest else (first,)
    if len(honours) > len(theirs) == 1:
        # Several badges for the same people, whose names go under them.
        told = (", ".join(each.name for each in honours), *theirs)
    size = SMALL if len(told) > 1 else 36
    put(
        picture,
        column(*(fitted(line, WIDTH - left - 14, size) for line in told), pitch=30, align=0),
        left,
        y,
        0,
    )
