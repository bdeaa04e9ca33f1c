"""The slots' one feat."""

from bot.features.games import Feat
from bot.games.slots.symbols import Symbol
from bot.render.drawing.sprites import Sprite
from bot.render.slots.symbols import symbol
from bot.values.language import Phrase

# In times the spin's cost.
BIG_WIN = 25


def _bell(size: int) -> Sprite:
    return symbol(Symbol.BELL, size)


BIG_SPIN = Feat(
    key="big-spin",
    name=Phrase("Big spin"),
    how=Phrase("Win {times} times a spin's cost", times=BIG_WIN),
    done_by=lambda view: [0] if view.over and view.won >= BIG_WIN * view.rules.cost else [],
    draw_sign=_bell,
)
