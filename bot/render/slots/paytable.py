"""A machine's pays and lines on one card, and its features on another."""

from fractions import Fraction

from PIL import Image

from bot.games.slots.bonuses import Bonus
from bot.games.slots.machine import SHORTEST_RUN, Machine, Pay
from bot.games.slots.machines import MACHINES
from bot.games.slots.odds import odds
from bot.games.slots.symbols import Symbol
from bot.render.drawing import palette as p
from bot.render.drawing.caches import BACKDROPS
from bot.render.drawing.lettering import HEAVY, MEDIUM, SMALL, fitted, text
from bot.render.drawing.sketch import Sketch
from bot.render.drawing.sprites import Sprite, blank, panel, put, row
from bot.render.slots.cabinet import title
from bot.render.slots.reels import LINE_COLOURS
from bot.render.slots.symbols import symbol
from bot.render.table.felt import WIDTH
from bot.values.language import spoken, tr
from bot.values.phrases import figure

_GAP = 12
_FULL = WIDTH - 2 * _GAP
_HALF = (_FULL - _GAP) // 2


def draw_pays(key: str) -> Image.Image:
    return _pays(key, spoken())


def draw_features(key: str) -> Image.Image:
    return _all_features(key, spoken())


@BACKDROPS.keep
def _pays(key: str, locale: str) -> Image.Image:
    """`locale` is only for the cache's key."""
    machine = MACHINES[key]
    lines = [_lines(machine)] if len(machine.lines) > 1 else []
    return _stacked([_heading(machine), *_in_pairs([_pay(pay) for pay in machine.pays]), *lines])


@BACKDROPS.keep
def _all_features(key: str, locale: str) -> Image.Image:
    return _stacked(_in_pairs(_features(MACHINES[key])))


def _stacked(bands: list[Sprite]) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, sum(band.height + _GAP for band in bands) + _GAP), p.NIGHT)
    y = _GAP
    for band in bands:
        put(picture, band, WIDTH / 2, y + band.height / 2)
        y += band.height + _GAP
    return picture


def _in_pairs(cards: list[Sprite]) -> list[Sprite]:
    return [row(*cards[n : n + 2], gap=_GAP) for n in range(0, len(cards), 2)]


def _heading(machine: Machine) -> Sprite:
    band = panel(_FULL, 120, 24, p.RED, p.GOLD, 4).copy()
    put(band, title(machine, 58), _FULL / 2, 42)
    put(band, fitted(tr("Every pay is times the bet on one line"), _FULL - 40, SMALL + 2), _FULL / 2, 94)
    return band


def _pay(pay: Pay) -> Sprite:
    card = panel(_HALF, 116, 16, p.PAPER).copy()
    if len(pay.prizes) == 1:
        mixed = len(pay.symbols) > 1
        kinds = pay.symbols if mixed else pay.symbols * SHORTEST_RUN
        put(card, row(*(symbol(kind, 96) for kind in kinds)), 14, 58, 0)
        put(card, text(str(pay.prizes[0]), 60, p.INK, HEAVY), 404, 42 if mixed else 58)
        if mixed:
            put(card, fitted(tr("any mix"), 140, SMALL, p.STEEL), 404, 90)
        return card
    put(card, symbol(pay.symbols[0], 102), 66, 58)
    for n, (prize, x) in enumerate(zip(pay.prizes, (176, 276, 404), strict=True)):
        # Translators: Over the prize for a run of 3, 4 or 5. There is room for six letters.
        put(card, fitted(tr("{run} pay", run=SHORTEST_RUN + n), 96, SMALL, p.STEEL), x, 30)
        put(card, text(figure(prize), 48, p.INK, HEAVY), x, 78)
    return card


def _lines(machine: Machine) -> Sprite:
    band, pitch = blank(_FULL, 112), _FULL / len(machine.lines)
    for number, rows in enumerate(machine.lines):
        diagram = Sketch(100, 66, unit=20)
        for reel, crossed in enumerate(rows):
            for place in range(machine.rows):
                colour = LINE_COLOURS[number] if place == crossed else p.SLATE
                diagram.box(reel + 0.05, place * 1.1, reel + 0.95, place * 1.1 + 1, 0.2, colour)
        put(
            band,
            fitted(tr("Line {number}", number=number + 1), int(pitch) - 6, SMALL),
            (number + 0.5) * pitch,
            20,
        )
        put(band, diagram.finish(), (number + 0.5) * pitch, 76)
    return band


def _features(machine: Machine) -> list[Sprite]:
    exact, free = odds(machine), machine.free_spins
    needed = (
        tr("{count} or more anywhere", count=free.needed)
        if machine.rows > 1
        else tr("{count} on the line", count=free.needed)
    )
    cards = [
        _feature(free.scatter, tr("{spins} free spins", spins=free.spins), needed, _chance(exact.free_spins))
    ]
    if machine.wild:
        # Translators: Two lines of about 24 letters.
        how = tr("Stands for any symbol\nbut the horseshoe")
        cards.insert(0, _feature(machine.wild, tr("Wild", context="slots"), *how.splitlines()))
    for trigger in machine.triggers:
        name = tr("Pick a hat") if trigger.bonus is Bonus.HATS else tr("Multi-select")
        needed = tr("{count} or more on a line", count=trigger.run)
        cards.append(_feature(trigger.symbol, name, needed, _chance(exact.bonuses[trigger.bonus])))
    return cards


def _chance(chance: Fraction) -> str:
    return tr("1 in {odds} spins", odds=round(1 / chance))


def _feature(kind: Symbol, name: str, *lines: str) -> Sprite:
    card = panel(_HALF, 136, 16, p.SLATE, p.BRASS).copy()
    put(card, panel(116, 116, 12, p.PAPER), 68, 68)
    put(card, symbol(kind, 102), 68, 68)
    put(card, fitted(name, _HALF - 150, 38, p.GOLD, HEAVY), 140, 30, 0)
    for n, line in enumerate(lines):
        put(card, fitted(line, _HALF - 150, SMALL + 1, p.WHITE, MEDIUM), 140, 72 + 36 * n, 0)
    return card
