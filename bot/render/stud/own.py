"""One's own cards, large, with those that are down apart from those that everyone sees."""

from PIL import Image

from bot.games.scene import Scene
from bot.games.stud.view import HandView, StudView
from bot.render.drawing.lettering import BOLD, SMALL, fitted, text
from bot.render.drawing.palette import CREAM, MIST, NIGHT, WHITE
from bot.render.drawing.sprites import panel, put
from bot.render.pieces.cards import card_height, face
from bot.render.stud.tiles import laid_out
from bot.render.table.felt import HEIGHT, WIDTH

OWN_HEIGHT = 222
_CARD, _PITCH, _APART = 120, 128, 32
_TOP = HEIGHT - OWN_HEIGHT


def draw_own_cards(onto: Image.Image, scene: Scene[StudView], hand: HandView, seat: int) -> None:
    own = hand.seats[seat]
    if own.sold or not own.cards:
        put(onto, fitted("You have no cards in this hand", WIDTH, 40, WHITE), WIDTH / 2, _TOP + 100)
        return
    spare = {card for card, faded in laid_out(scene, hand, seat) if faded}
    down, up = (
        [card for card, is_up in zip(own.known, own.up, strict=True) if is_up == side]
        for side in (False, True)
    )
    left = (WIDTH - len(own.cards) * _PITCH - _APART * bool(up)) / 2
    for cards, label in ((down, "Down"), (up, "Up")):
        if not cards:
            continue
        width = len(cards) * _PITCH
        if cards is down:
            put(onto, panel(width + 16, OWN_HEIGHT - 6, 16, NIGHT, MIST), left + width / 2, _TOP + 111)
        put(onto, text(label, SMALL + 2, CREAM, BOLD), left + width / 2, _TOP + 23)
        for n, card in enumerate(cards):
            sprite = face(card, _CARD, dimmed=own.folded or card in spare, deck=scene.deck)
            put(onto, sprite, left + (n + 0.5) * _PITCH, _TOP + 43 + card_height(_CARD) / 2)
        left += width + _APART
