"""A position with every card face up: a row for each seat, from the dealer's left."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from bot.games.cards import Card
from bot.games.euchre.model.events import TurnedDown
from bot.games.euchre.review.replay import Position
from bot.games.scene import Scene, Sitter
from bot.render.drawing.icons import pointer
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import FELT, FELT_EDGE, GOLD, INK, MINT, MIST, NIGHT, SLATE, WHITE
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.euchre.moment import PASS, Moment, moment_of
from bot.render.euchre.scoreboard import draw_scoreboard
from bot.render.euchre.seats import plate_of
from bot.render.pieces.cards import card_height, face, token
from bot.render.table.badges import Tag, badge
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import WIDTH
from bot.render.table.plates import PLATE_WIDTH, Plate, draw_plate
from bot.render.table.seating import SeatLayout
from bot.render.table.speech import draw_speech
from bot.values.preferences import Deck

# Across a row: the plate, the card played or the word said, and the cards held.
_PLATE, _TRICK, _HAND = 140, 350, 444
_TRICK_WIDTH = 156
_ROOM = WIDTH - _HAND - 18
# The tallest picture that leaves a phone's screen room for the words and controls.
_TALLEST = 780
_WIDEST_CARD, _TOKEN, _PILE_LINE = 112, 62, 62
# In a lower line a card is only its rank and suit, and in a lower one still a plate has one line of words.
_CARD_LINE, _SLIM_LINE = 128, 80


class Exhibit(Struct, frozen=True):
    position: Position
    sitters: tuple[Sitter, ...]
    # The cards that nobody holds, each pile with its name.
    piles: tuple[tuple[str, tuple[Card, ...]], ...]
    # The card that the computer would have chosen instead.
    better: Card | None = None
    deck: Deck = Deck.TWO_COLOUR


def draw_review(exhibit: Exhibit) -> Image.Image:
    position = exhibit.position
    view = position.view
    moment = moment_of(Scene(view, exhibit.sitters, view.to_act, deck=exhibit.deck))
    if any(isinstance(event, TurnedDown) for event in position.events):
        # The table clears the passes for round 2 at once, but this step is about the last of them.
        moment = replace(moment, said=dict.fromkeys(range(view.players), PASS))
    piles, lines = _pile_lines(exhibit), 2 if any(position.stacks) else 1
    foot = _PILE_LINE * len(piles) + 8
    line = min(card_height(_WIDEST_CARD) + 20, (_TALLEST - BAR_HEIGHT - foot) // view.players // lines)
    width = int((line - 20) / 1.4) if line >= _CARD_LINE else None
    size = min(_TOKEN, line - 10)
    # A full plate says who led, even once the trick is over.
    moment = replace(moment, mid_trick=bool(width and moment.plays))
    depth = line * lines
    bottom = BAR_HEIGHT + depth * view.players
    picture = Image.new("RGB", (WIDTH, bottom + foot), NIGHT)
    draw_scoreboard(picture, moment)

    seats = [(view.dealer + 1 + turn) % view.players for turn in range(view.players)]
    middles = [BAR_HEIGHT + depth * (turn + 0.5) for turn in range(view.players)]
    for y in middles:
        put(picture, panel(WIDTH - 12, depth - 6, 18, FELT_EDGE), WIDTH / 2, y)
    put(picture, panel(_TRICK_WIDTH, bottom - BAR_HEIGHT - 6, 0, FELT), _TRICK, (BAR_HEIGHT + bottom) / 2)
    for seat, y in zip(seats, middles, strict=True):
        if depth >= _CARD_LINE:
            draw_plate(picture, plate_of(moment, seat), _PLATE, y)
        else:
            put(picture, _slim_plate(plate_of(moment, seat), depth), _PLATE, y)
        _draw_spot(picture, moment, seat, y, width, size)
        own = position.decision is not None and position.decision.seat == seat
        hand = _Cards(picture, moment, width, size, exhibit.better if own else None)
        hand.draw_held(position.held[seat], y - (depth - line) / 2, seat in view.sitting_out)
        hand.draw_stacks(position.stacks[seat], y + line / 2)

    for number, sprite in enumerate(piles):
        put(picture, sprite, WIDTH / 2, bottom + 4 + _PILE_LINE * (number + 0.5))
    return picture


def _draw_spot(onto: Image.Image, moment: Moment, seat: int, y: float, width: int | None, size: int) -> None:
    if card := dict(moment.plays).get(seat):
        winning = seat == moment.best
        if width:
            put(
                onto,
                face(card, width, trump=moment.trump_mark(card), winning=winning, deck=moment.deck),
                _TRICK,
                y,
            )
        else:
            put(onto, token(card, size, winning=winning, deck=moment.deck), _TRICK - 30, y)
        if not width and seat == moment.plays[0][0]:
            put(onto, badge(Tag("Led", MIST)), _TRICK + _TRICK_WIDTH / 2 + 12, y, 1)
    elif said := moment.said.get(seat):
        draw_speech(onto, said, SeatLayout((_PLATE + 6, y - 15), (_TRICK, y), 0, facing=(1, 0)), moment.deck)


class _Cards(Struct):
    """Draws one seat's cards."""

    onto: Image.Image
    moment: Moment
    width: int | None
    token_size: int
    better: Card | None

    def draw_held(self, cards: Sequence[Card], y: float, dimmed: bool) -> None:
        width = self.width or round(self.token_size * 1.4)
        step = min(width + 6, (_ROOM - width) / max(len(cards) - 1, 1))
        spots = [(card, _HAND + width / 2 + n * step) for n, card in enumerate(cards)]
        for card, x in spots:
            put(self.onto, self._sprite(card, dimmed), x, y)
        self._point_out([(card, x - max(0, width - step) / 2) for card, x in spots], y)

    def draw_stacks(self, stacks: Sequence[Sequence[Card]], y: float) -> None:
        """A face-down card is dimmed, and shows from under the card that covers it."""
        width, spots = min(92, self.width or 92), []
        for n, stack in enumerate(stacks):
            x = _HAND + width / 2 + n * _ROOM / 4
            if len(stack) > 1:
                put(self.onto, self._sprite(stack[1], True, width), x, y - 8)
            if stack:
                put(self.onto, self._sprite(stack[0], False, width), x + 39, y + 4)
                spots.append((stack[0], x + 39))
        self._point_out(spots, y)

    def _sprite(self, card: Card, dimmed: bool, width: int | None = None) -> Sprite:
        if width := width or self.width:
            return face(card, width, trump=self.moment.trump_mark(card), dimmed=dimmed, deck=self.moment.deck)
        return token(card, self.token_size, winning=card == self.better, deck=self.moment.deck)

    def _point_out(self, spots: Sequence[tuple[Card, float]], y: float) -> None:
        """A token has no room for a badge, and is lit instead."""
        if self.width and (x := next((x for card, x in spots if card == self.better), None)):
            put(self.onto, badge(Tag("Best", MINT)), x, y + card_height(self.width) / 2 - 12)


def _slim_plate(seat: Plate, depth: int) -> Sprite:
    """The name and the first tag, over the score and tricks. On one line, tricks show where no tag does."""
    strong, faint = (INK, INK) if seat.to_act else (WHITE, MIST)
    is_one_line = depth < _SLIM_LINE
    sprite = panel(PLATE_WIDTH, min(depth - 10, 78), 14, GOLD if seat.to_act else SLATE).copy()
    room, y = PLATE_WIDTH - 20 - 24 * seat.to_act, sprite.height / 2 if is_one_line else 22
    if seat.tags or (is_one_line and seat.right):
        end = badge(seat.tags[0]) if seat.tags else text(f"{seat.right} ", SMALL, faint, MEDIUM)
        put(sprite, end, PLATE_WIDTH - 2, y, 1)
        room -= end.width
    name = fitted(drawable(seat.sitter.name), room, 34, strong)
    put(sprite, row(*[pointer(24, strong)] * seat.to_act, name, gap=4), 10, y, 0)
    if not is_one_line:
        notes = " · ".join(filter(None, (seat.left, seat.right)))
        put(sprite, fitted(notes, PLATE_WIDTH - 20, SMALL, faint, MEDIUM), 10, sprite.height - 20, 0)
    return sprite


def _pile_lines(exhibit: Exhibit) -> list[Sprite]:
    """The piles flow like words, and a pile starts a new line rather than be split, unless it is too long."""
    lines: list[Sprite] = []
    for name, cards in exhibit.piles:
        label = fitted(drawable(name), 240, SMALL + 2, MIST, MEDIUM)
        for start in range(0, len(cards), 9):
            pile = row(label, *(token(card, deck=exhibit.deck) for card in cards[start : start + 9]), gap=6)
            if lines and lines[-1].width + 24 + pile.width <= WIDTH - 16:
                pile = row(lines.pop(), pile, gap=24)
            lines.append(pile)
    return lines
