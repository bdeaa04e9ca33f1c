"""One's own seat and cards, large, with those that are down apart from those that everyone sees."""

from PIL import Image

from bot.games.poker.naming import caption, caption_lines
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted, shortened, text
from bot.render.drawing.sprites import panel, put
from bot.render.pieces.cards import face
from bot.render.poker import marks
from bot.render.stud.seats import draw_who, laid_out, note
from bot.render.table.felt import HEIGHT, WIDTH
from bot.values.language import tr

OWN_HEIGHT = 210
_CARD, _PITCH, _APART = 102, 106, 14
_TOP, _CARDS_LEFT, _RIGHT = HEIGHT - OWN_HEIGHT, 218, WIDTH - 34


def draw_own_seat(onto: Image.Image, scene: Scene[PokerView], hand: HandView, seat: int) -> None:
    own, (colour, fill, edge) = hand.seats[seat], marks.look(scene, hand, seat)
    put(onto, panel(WIDTH - 40, OWN_HEIGHT - 6, 14, fill, edge, 4), WIDTH / 2, _TOP + OWN_HEIGHT / 2)
    draw_who(onto, scene, hand, seat, _TOP + 54, 110, colour)
    if words := note(scene, hand, seat, 180, colour):
        put(onto, words, 30, _TOP + 148, 0)
    if own.sold or not own.cards:
        put(onto, fitted(tr("You have no cards in this hand"), 700, 40, colour), 590, _TOP + OWN_HEIGHT / 2)
        return
    spare, left = {card for card, faded in laid_out(hand, seat) if faded}, _CARDS_LEFT
    for is_up, label in ((False, tr("Down", context="stud cards")), (True, tr("Up", context="stud cards"))):
        cards = [card for card, up in zip(own.known, own.up, strict=True) if up == is_up]
        if cards:
            put(onto, tag := text(label, SMALL, colour, MEDIUM), left + 4, _TOP + 30, 0)
            labels_end = left + 4 + tag.width
        for n, card in enumerate(cards):
            sprite = face(card, _CARD, dimmed=own.folded or card in spare, deck=scene.deck)
            put(onto, sprite, left + (n + 0.5) * _PITCH, _TOP + 126)
        left += len(cards) * _PITCH + _APART
    strength, room = hand.strength(seat), _RIGHT - labels_end - 12
    makes = caption(strength)
    if shortened(makes, room, 36) != makes:
        makes = caption_lines(strength)[0]
    put(onto, fitted(makes, room, 36, colour), _RIGHT, _TOP + 30, 1)
