"""A seat: its plate, its cards, and a badge for what it last did or what it holds."""

from itertools import accumulate

from PIL import Image

from bot.games.stud.moves import Action
from bot.games.stud.naming import former_owner, hand_name, has_sevens
from bot.games.stud.ranking import cards_that_count
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, SeatView, StudView
from bot.render.drawing.caches import ART
from bot.render.drawing.icons import pointer, robot
from bot.render.drawing.lettering import BOLD, HEAVY, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import (
    CORAL,
    CREAM,
    GOLD,
    INK,
    MINT,
    MIST,
    NIGHT,
    PAPER,
    SLATE,
    STEEL,
    WHITE,
    mix,
)
from bot.render.drawing.sprites import Sprite, glowing, panel, put, row, shadowed
from bot.render.pieces.cards import back, card_height, face
from bot.render.pieces.chips import amount, chip
from bot.render.stud.layout import SEAT_WIDTH, Spot
from bot.render.table.badges import Tag, badge, pill
from bot.scene import Scene, Sitter

PLATE_HEIGHT = 52
_WIDEST_CARD = 150
_VERBS = {Action.CALL: "Call", Action.BET: "Bet", Action.RAISE: "Raise to"}


def sitter_of(scene: Scene[StudView], hand: HandView, seat: int) -> Sitter:
    return Sitter(name) if (name := former_owner(hand, seat)) else scene.sitters[seat]


def draw_seat(onto: Image.Image, scene: Scene[StudView], hand: HandView, seat: int, spot: Spot) -> None:
    # Cards that show half their width leave room for a ten. Widths go in steps, so that tables share sprites.
    width = int(min((spot.height - PLATE_HEIGHT - 18) / 1.4, spot.room / 4.4, _WIDEST_CARD)) // 4 * 4
    top = spot.top + (spot.height - PLATE_HEIGHT - 4 - card_height(width)) / 2
    foot = top + PLATE_HEIGHT + 4 + card_height(width)
    # A mat, or cards between two plates could be either's.
    put(onto, panel(spot.room, round(foot - top) + 3, 16, (*NIGHT, 110)), spot.x, (top + foot + 3) / 2)
    draw_plate(onto, scene, hand, seat, spot.x, top + PLATE_HEIGHT / 2)
    if cards := _cards(scene, hand, seat, width):
        _spread(onto, cards, width, spot, foot - card_height(width) / 2)
    if note := note_of(scene, hand, seat):
        put(onto, note, spot.x, foot - 17 if cards else (top + PLATE_HEIGHT + foot) / 2)


def draw_plate(
    onto: Image.Image, scene: Scene[StudView], hand: HandView, seat: int, x: float, y: float
) -> None:
    own, sitter, to_act = hand.seats[seat], sitter_of(scene, hand, seat), seat in scene.to_act
    colour = INK if to_act else WHITE if own.is_live else mix(MIST, SLATE, 0.3)
    put(onto, _plate(to_act, won := hand.won(seat) > 0), x, y)
    right = [badge(Tag(f"+{amount(hand.won(seat))}", MINT))] if won else []
    if own.left:
        right.append(text("Left", 32, colour, BOLD, NARROW))
    else:
        right += [chip(30), text(amount(own.stack), 34, colour, BOLD, NARROW)]
    figures = row(*right, gap=6)
    put(onto, figures, x + SEAT_WIDTH / 2 - 14, y, 1)
    marks = [pointer(26, colour)] * to_act + [_button()] * (seat == hand.dealer)
    marks += [robot(30, colour)] * sitter.computer
    room = SEAT_WIDTH - 34 - figures.width - sum(mark.width + 6 for mark in marks)
    put(
        onto,
        row(*marks, fitted(drawable(sitter.name), room, 36, colour), gap=6),
        x - SEAT_WIDTH / 2 + 12,
        y,
        0,
    )


@ART.keep
def _plate(to_act: bool, won: bool) -> Sprite:
    if to_act or won:
        return glowing(
            panel(SEAT_WIDTH, PLATE_HEIGHT, 16, *((GOLD, CREAM) if to_act else (SLATE, GOLD)), 3), GOLD
        )
    return shadowed(panel(SEAT_WIDTH, PLATE_HEIGHT, 16, SLATE, STEEL, 3))


@ART.keep
def _button() -> Sprite:
    """The dealer's."""
    button = panel(42, 42, 20, PAPER, INK).copy()
    put(button, text("D", SMALL, INK, HEAVY), 22, 21)
    return button


def _cards(scene: Scene[StudView], hand: HandView, seat: int, width: int) -> list[tuple[Sprite, float]]:
    """Each with the share of its width that it would like to show."""
    own = hand.seats[seat]
    if own.folded:
        # Its up cards stay, since they tell what cannot be drawn.
        return [(face(c, width, dimmed=True), 1) for c, up in zip(own.cards, own.up, strict=True) if c and up]
    if not (hand.showdown and own.is_live):
        return [(face(card, width), 1) if card else (back(width), 0.4) for card in own.cards]
    counting = cards_that_count(own.known, scene.view.rules.kickers)
    sevens = 2 * (has_sevens(own.known) and hand.won(seat) > 0)
    return [
        *(
            (face(card, width, winning=n < sevens), 1.9 if n < sevens else 1)
            for n, card in enumerate(counting)
        ),
        *((face(card, width, dimmed=True), 1) for card in sorted(own.known)[::-1] if card not in counting),
    ]


def _spread(onto: Image.Image, cards: list[tuple[Sprite, float]], width: int, spot: Spot, y: float) -> None:
    shares = [share for _, share in cards[:-1]]
    step = min(width + 4, (spot.room - 8 - width) / max(sum(shares), 1))
    offsets = list(accumulate((min(share * step, width + 4) for share in shares), initial=0))
    for (sprite, _), offset in zip(cards, offsets, strict=True):
        put(onto, sprite, spot.x - offsets[-1] / 2 + offset, y)


def note_of(scene: Scene[StudView], hand: HandView, seat: int) -> Sprite | None:
    own, move = hand.seats[seat], hand.last_move(seat)
    if not own.is_live:
        words = _why_out(own)
        return badge(Tag(words, MIST)) if words else None
    if hand.showdown:
        return badge(Tag(hand_name(own.known).capitalize(), GOLD if hand.won(seat) else PAPER))
    if hand.phase is Phase.BETTING and move and own.bet:
        words = f"{_VERBS[move.action] if own.stack else 'All-in'} {amount(own.bet)}"
        colour = CORAL if not own.stack else CREAM if move.action is Action.CALL else GOLD
        return pill(row(chip(30), text(words, 32, INK, BOLD, NARROW), gap=5), 42, colour, 9, NIGHT)
    if not own.stack:
        return badge(Tag("All-in", CORAL))
    if hand.phase is Phase.CHOOSING and scene.to_act and seat not in scene.to_act:
        return badge(Tag("Has chosen"))
    return badge(Tag("Check")) if hand.phase is Phase.BETTING and move else None


def _why_out(seat: SeatView) -> str:
    if seat.folded and not seat.inherited:
        return "Folded"
    return "" if seat.left else "In next hand" if seat.stack else "Out of chips"
