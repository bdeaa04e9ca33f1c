"""A seat's row: who and with what stack, their cards, and what they last did or what they won."""

from PIL import Image

from bot.games.scene import Scene, Sitter
from bot.games.stud.moves import Action
from bot.games.stud.naming import hand_name, pot_name, short_hand_name
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, SeatView, StudView
from bot.render.drawing.caches import ART
from bot.render.drawing.icons import pointer, robot, trophy
from bot.render.drawing.lettering import BOLD, HEAVY, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import (
    CORAL,
    CREAM,
    GOLD,
    INK,
    MIST,
    NAVY,
    NIGHT,
    PAPER,
    SLATE,
    STEEL,
    WHITE,
    Colour,
)
from bot.render.drawing.sketch import Ink
from bot.render.drawing.sprites import Sprite, column, panel, put, row
from bot.render.pieces.cards import card_height
from bot.render.pieces.chips import amount, chip
from bot.render.stud.tiles import faces, tiles
from bot.render.table.badges import pill
from bot.render.table.felt import WIDTH

_LEFT, _RIGHT = 32, WIDTH - 32
# Across a row: the name, the cards, and the note.
_NAME, _CARDS, _NOTE = 222, 490, 212
# A row this deep has whole cards, under its name and note.
_DEEP, _WORDS = 260, 84
_WIDEST_CARD = 128
_VERBS = {Action.CALL: "Call", Action.BET: "Bet", Action.RAISE: "Raise to"}


def sitter_of(scene: Scene[StudView], hand: HandView, seat: int) -> Sitter:
    """Who played the seat in this hand."""
    return scene.sitter_at(seat, hand.moment_of_seat(seat))


def draw_seat(
    onto: Image.Image, scene: Scene[StudView], hand: HandView, seat: int, top: int, pitch: int
) -> None:
    own = hand.seats[seat]
    colour, fill, edge, rim = _look(scene, hand, seat)
    deep = pitch >= _DEEP
    card = min(_WIDEST_CARD, int((pitch - _WORDS - 16) / 1.4))
    height = _WORDS + card_height(card) + 12 if deep else pitch - 4
    middle = top + pitch // 2
    put(onto, panel(WIDTH - 40, height, 14, fill, edge, rim), WIDTH / 2, middle)

    line = middle - (height - _WORDS) // 2 if deep else middle
    size = 38 if pitch > 80 else 31
    put(onto, _who(scene, hand, seat, 480 if deep else _NAME, size, colour), _LEFT, line, 0)
    if note := _note(scene, hand, seat, 420 if deep else _NOTE, size, colour):
        put(onto, note, _RIGHT, line, 1)
    x = _LEFT + _NAME + 6
    if deep:
        for n, sprite in enumerate(faces(scene, hand, seat, card)):
            put(onto, sprite, _LEFT + card / 2 + n * (card + 6), line + (_WORDS + card_height(card)) / 2)
    elif seat != scene.view.own_seat(hand, scene.earlier_sitter):
        put(onto, tiles(scene, hand, seat, _CARDS, min(height - 6, 124)), x, middle, 0)
    elif own.cards and not own.sold:
        put(onto, fitted(hand_name(own.known).capitalize(), _CARDS, 42, colour), x + _CARDS / 2, middle)


def _look(scene: Scene[StudView], hand: HandView, seat: int) -> tuple[Colour, Ink, Ink | None, int]:
    """The colour of a row's words, its ground, its edge, and that edge's width."""
    if hand.won(seat):
        return INK, GOLD, CREAM, 2
    if seat in scene.to_act:
        return GOLD, NAVY, GOLD, 4
    return (WHITE, SLATE, STEEL, 2) if hand.seats[seat].is_live else (MIST, (*NIGHT, 110), None, 0)


def _who(scene: Scene[StudView], hand: HandView, seat: int, room: int, size: int, colour: Colour) -> Sprite:
    own, sitter = hand.seats[seat], sitter_of(scene, hand, seat)
    marks = [pointer(size - 8, colour)] * (seat in scene.to_act) + [robot(size - 6, colour)] * sitter.computer
    name = "You" if seat == scene.view.own_seat(hand, scene.earlier_sitter) else drawable(sitter.name)
    first = row(*marks, fitted(name, room - sum(mark.width + 6 for mark in marks), size, colour), gap=6)
    second = [_button()] * (seat == hand.dealer)
    if own.left or (own.sold and hand.awards):
        second.append(text("Left", SMALL, colour, MEDIUM, NARROW))
    elif own.stack or not own.is_live:
        second += [chip(22), text(amount(own.stack), SMALL, colour, MEDIUM, NARROW)]
    if hand.is_all_in(seat):
        second.append(pill(text("All-in", SMALL - 2, INK, HEAVY, NARROW), 30, CORAL, 7))
    return column(first, row(*second, gap=4), pitch=size + (size > 31) * 2 - 2, align=0)


@ART.keep
def _button() -> Sprite:
    """The dealer's."""
    button = panel(28, 28, 13, PAPER, INK, 1).copy()
    put(button, text("D", 22, INK, HEAVY), 15, 14)
    return button


def _note(
    scene: Scene[StudView], hand: HandView, seat: int, room: int, size: int, colour: Colour
) -> Sprite | None:
    own, move, mine = (
        hand.seats[seat],
        hand.last_move(seat),
        seat == scene.view.own_seat(hand, scene.earlier_sitter),
    )
    if won := hand.won(seat):
        figure = row(trophy(size - 2, colour), text(f"+{amount(won)}", size + 4, colour, HEAVY), gap=6)
        if not hand.showdown or (mine and len(hand.awards) == 1):
            return figure
        why = _pots_won(hand, seat) if mine else short_hand_name(own.known)
        return column(figure, fitted(why.capitalize(), room, SMALL, colour), pitch=size - 1, align=1)
    if not own.is_live:
        return fitted(_why_out(own, finished=bool(hand.awards)), room, 34, colour, MEDIUM)
    if hand.showdown:
        return fitted("Beaten" if mine else short_hand_name(own.known).capitalize(), room, 34, colour, MEDIUM)
    if hand.phase is Phase.CHOOSING:
        return (
            fitted("Has chosen", room, 34, colour, MEDIUM)
            if scene.to_act and seat not in scene.to_act
            else None
        )
    if move and own.bet:
        ground = CREAM if move.action is Action.CALL else GOLD
        words = fitted(f"{_VERBS[move.action]} {amount(own.bet)}", room - 16, size + 3, INK, BOLD)
        return pill(words, size + 17, ground, 10, NIGHT)
    return fitted("Check", room, 34, colour, MEDIUM) if move and move.action is Action.CHECK else None


def _pots_won(hand: HandView, seat: int) -> str:
    won = [n for n, award in enumerate(hand.awards) if seat in award.winners]
    return pot_name(won[0], len(hand.awards)) if len(won) == 1 else f"{len(won)} pots"


def _why_out(seat: SeatView, finished: bool) -> str:
    if seat.folded and (finished or not seat.sold):
        return "Folded"
    if seat.left or (seat.sold and finished):
        return ""
    return "In next hand" if seat.stack else "Out of chips"
