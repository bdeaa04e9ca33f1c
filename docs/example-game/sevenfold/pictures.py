"""The game's pictures. A phone shows them at a third of their size, so everything is large."""

from bot.plugin import Plate, Scene, Sprite, blank, draw_plate, felt, fitted, palette, panel, put, text, tr
from sevenfold.game import View, needed

# A picture is 1,000 pixels wide.
MIDDLE = 500


def draw_table(scene: Scene[View]) -> Sprite:
    """Draws both seats and the pile, and under them the view's hand, if it has one."""
    view = scene.view
    picture = felt(height=720 if view.hand else 520, bottom=520)
    for seat, x in enumerate((290, 710)):
        taken, left = (
            tr("{cards} taken", cards=view.scores[seat]),
            tr("{cards} in hand", cards=view.counts[seat]),
        )
        draw_plate(picture, Plate(scene.sitters[seat], taken, left, to_act=seat in scene.to_act), x, 105, 370)
    for place, card in enumerate(view.pile):
        # A long pile overlaps, to stay on the table.
        pitch = min(122, 740 // len(view.pile))
        put(picture, _card(card), MIDDLE + (place - (len(view.pile) - 1) / 2) * pitch, 285)
    put(picture, fitted(_caption(scene), 900, 52, palette.GOLD), MIDDLE, 425)
    for place, card in enumerate(view.hand):
        takes_the_pile = view.seat in scene.to_act and card == needed(view.pile)
        x = MIDDLE + 130 * place - 65 * (len(view.hand) - 1)
        put(picture, _card(card, lit=takes_the_pile), x, 620)
    return picture


def draw_emblem() -> Sprite:
    square = blank(180, 180)
    put(square, _card(3), 58, 84)
    put(square, _card(4, lit=True), 122, 96)
    return square


def _caption(scene: Scene[View]) -> str:
    if scene.holding or scene.winners:
        return tr("Game over")
    if pile := scene.view.pile:
        return tr("Total {total} · a {number} takes it", total=sum(pile), number=needed(pile))
    return tr("The pile is empty")


def _card(number: int, *, lit: bool = False) -> Sprite:
    # Sprites are cached and shared, so this one is copied before it is drawn on.
    face = panel(112, 156, 14, palette.GOLD if lit else palette.PAPER, palette.INK).copy()
    put(face, text(str(number), 84, palette.INK), 32, 50)
    return face
