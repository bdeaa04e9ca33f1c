"""A seat's row: who and with what stack, their cards, and what they have bet or won."""

from PIL import Image

from bot.games.cards import Card
from bot.games.poker.hand import Phase
from bot.games.poker.naming import caption_lines
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted, shrunk
from bot.render.drawing.palette import Colour
from bot.render.drawing.sprites import Sprite, column, panel, put
from bot.render.pieces.cards import card_height, face
from bot.render.pieces.faces import put_face
from bot.render.poker import marks, tiles
from bot.render.poker.marks import FACE
from bot.render.table.felt import WIDTH
from bot.values.language import tr

_LEFT, _RIGHT = 26, WIDTH - 28
# Across a row, after the face: the name, seven cards, and the note.
_NAME, _TILE, _GAP, _NOTE = 170, 68, 4, 178
_TALLEST_TILE = 96
# A row this deep has whole cards, under its name and note.
_DEEP, _WORDS = 260, 88
_WIDEST_CARD = 128


def draw_seat(
    onto: Image.Image, scene: Scene[PokerView], hand: HandView, seat: int, top: int, pitch: int
) -> None:
    colour, fill, edge = marks.look(scene, hand, seat)
    is_deep, middle = pitch >= _DEEP, top + pitch // 2
    width = min(_WIDEST_CARD, int((pitch - _WORDS - 16) / 1.4))
    height = _WORDS + card_height(width) + 12 if is_deep else min(pitch - 2, 124)
    put(onto, panel(WIDTH - 40, height, 14, fill, edge, 4), WIDTH / 2, middle)

    line = middle - (height - _WORDS) // 2 if is_deep else middle
    draw_who(onto, scene, hand, seat, line, 440 if is_deep else _NAME, colour)
    if words := note(scene, hand, seat, 400 if is_deep else _NOTE, colour):
        put(onto, words, _RIGHT, line, 1)
    for n, (card, faded) in enumerate(laid_out(hand, seat), 2 * hand.seats[seat].folded):
        if is_deep:
            size, x, y = (
                (width, card_height(width)),
                _LEFT + 6 + (n + 0.5) * (width + 6),
                line + (_WORDS + card_height(width)) / 2,
            )
            put(onto, face(card, width, dimmed=faded, deck=scene.deck) if card else tiles.back(*size), x, y)
        else:
            size, x = (_TILE, min(height - 10, _TALLEST_TILE)), _LEFT + FACE + _NAME + 14 + n * (_TILE + _GAP)
            put(onto, tiles.tile(card, *size, faded, scene.deck) if card else tiles.back(*size), x, middle, 0)


def draw_who(
    onto: Image.Image, scene: Scene[PokerView], hand: HandView, seat: int, y: int, room: int, colour: Colour
) -> None:
    """Draws a seat's face, name and stack at the left of a row."""
    put(onto, marks.name(scene, hand, seat, room, 33, colour), _LEFT + FACE + 8, y - 17, 0)
    put(onto, marks.stack(hand, seat, colour), _LEFT + FACE + 8, y + 17, 0)
    put_face(onto, marks.sitter_of(scene, hand, seat), _LEFT + FACE / 2, y, FACE)


def laid_out(hand: HandView, seat: int) -> list[tuple[Card | None, bool]]:
    """Each card, None if it is down, and whether it is faded."""
    own = hand.seats[seat]
    if own.folded:
        # Its up cards stay, since they tell what cannot be drawn.
        return [(card, True) for card, up in zip(own.cards, own.up, strict=True) if up]
    if not (hand.showdown and own.is_live):
        return [(card, False) for card in own.cards]
    counting = tiles.counting(hand, seat)
    spare = [card for card in sorted(own.known, reverse=True) if card not in counting]
    return [(card, card in spare) for card in (*counting, *spare)]


def note(scene: Scene[PokerView], hand: HandView, seat: int, room: int, colour: Colour) -> Sprite | None:
    """What a seat has won or bet, what it showed, or why it is not in the hand."""
    if not hand.seats[seat].is_live:
        return fitted(marks.why_out(hand, seat), room, 34, colour, MEDIUM)
    shown = caption_lines(hand.strength(seat))[0] if hand.showdown else ""
    if won := hand.won(seat):
        figure, named = marks.winnings(won, 38, colour), shrunk(shown, room, SMALL, colour)
        return column(figure, named, pitch=33, align=1) if shown else figure
    if shown:
        return shrunk(shown, room, 34, colour, MEDIUM)
    if hand.phase is Phase.CHOOSING:
        return (
            fitted(tr("Has chosen"), room, 34, colour, MEDIUM)
            if scene.to_act and seat not in scene.to_act
            else None
        )
    return marks.bet(hand, seat)
