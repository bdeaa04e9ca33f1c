"""The small things that tell of a seat: its name, its stack, the button, and the chips in front of it."""

from bot.games.poker.hand import Phase
from bot.games.poker.moves import Action
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene, Sitter
from bot.render.drawing.caches import ART, WORDS
from bot.render.drawing.icons import pointer, trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import CORAL, GOLD, INK, MIST, NAVY, NIGHT, PAPER, SLATE, WHITE, Colour
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.pieces.chips import amount, chip
from bot.render.table.badges import pill
from bot.values.language import tr

FACE = 72


def sitter_of(scene: Scene[PokerView], hand: HandView, seat: int) -> Sitter:
    """Who played the seat in this hand."""
    return scene.sitter_at(seat, hand.moment_of_seat(seat))


def look(scene: Scene[PokerView], hand: HandView, seat: int) -> tuple[Colour, Colour, Colour | None]:
    """The colours of a seat's words, its ground and its edge."""
    if hand.won(seat):
        return INK, GOLD, None
    if is_asked(scene, hand, seat):
        return GOLD, NAVY, GOLD
    return (WHITE, SLATE, None) if hand.seats[seat].is_live else (MIST, NIGHT, None)


def is_asked(scene: Scene[PokerView], hand: HandView, seat: int) -> bool:
    return seat in scene.to_act and hand.phase is not Phase.SHOWING


def name(scene: Scene[PokerView], hand: HandView, seat: int, room: int, size: int, colour: Colour) -> Sprite:
    is_own = seat == scene.view.own_seat(hand, scene.earlier_sitter)
    called = tr("You") if is_own else drawn_name(sitter_of(scene, hand, seat))
    if not is_asked(scene, hand, seat):
        return fitted(called, room, size, colour)
    arrow = pointer(size - 8, colour)
    return row(arrow, fitted(called, room - arrow.width - 6, size, colour), gap=6)


def stack(hand: HandView, seat: int, colour: Colour) -> Sprite:
    """With the button, if the seat has it."""
    own, parts = hand.seats[seat], [_button()] * (seat == hand.dealer)
    if own.left or (own.sold and hand.awards):
        parts.append(text(tr("Left", context="poker seat"), SMALL, colour, MEDIUM, NARROW))
    elif hand.is_all_in(seat) and not own.stack:
        parts.append(
            pill(text(tr("All-in", context="poker seat"), SMALL - 2, INK, HEAVY, NARROW), 30, CORAL, 7)
        )
    else:
        parts.append(text(amount(own.stack), SMALL + 2, colour, MEDIUM, NARROW))
    return row(*parts, gap=6)


@ART.keep
def _button() -> Sprite:
    button = panel(34, 34, 16, PAPER, INK, 1).copy()
    put(button, text("D", 26, INK, HEAVY), 18, 17)
    return button


def bet(hand: HandView, seat: int) -> Sprite | None:
    """What the seat has put in during this round, or its check."""
    own, move = hand.seats[seat], hand.last_move(seat)
    if own.bet:
        return _chips(amount(own.bet), GOLD if move and move.action in (Action.BET, Action.RAISE) else WHITE)
    has_checked = move and move.action is Action.CHECK and hand.phase is Phase.BETTING
    return text(tr("Check", context="poker seat"), 32, WHITE, MEDIUM) if has_checked else None


@WORDS.keep
def _chips(chips: str, colour: Colour) -> Sprite:
    figure = text(chips, 38, colour, HEAVY, NARROW)
    sprite = panel(figure.width + 62, 44, 21, NIGHT).copy()
    put(sprite, chip(44), 22, 22)
    put(sprite, figure.crop((0, 5, figure.width, figure.height - 5)), 50, 22, 0)
    return sprite


def winnings(chips: int, size: int, colour: Colour) -> Sprite:
    return row(trophy(size - 4, colour), text(f"+{amount(chips)}", size, colour, HEAVY, NARROW), gap=4)


def why_out(hand: HandView, seat: int) -> str:
    """For a seat that is not in the hand."""
    own, finished = hand.seats[seat], bool(hand.awards)
    if own.folded and (finished or not own.sold):
        return tr("Folded", context="poker seat")
    if own.left or (own.sold and finished):
        return ""
    if own.missed is not None:
        return tr("Sits out", context="poker seat")
    if own.stack or own.adding:
        # Translators: a seat's plate has room for about 10 letters.
        return tr("Next hand", context="poker seat")
    return tr("Out", context="poker seat")
