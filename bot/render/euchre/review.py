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
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted
from bot.render.drawing.names import drawable, drawn_name
from bot.render.drawing.palette import FELT, FELT_EDGE, GOLD, INK, MINT, MIST, NIGHT, SLATE, WHITE
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.euchre.moment import Moment, moment_of, said_pass
from bot.render.euchre.scoreboard import draw_scoreboard
from bot.render.euchre.seats import plate_of, tricks
from bot.render.pieces.cards import card_height, face, token
from bot.render.pieces.faces import put_face
from bot.render.table.badges import Tag, badge
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import WIDTH
from bot.render.table.plates import Plate, draw_plate
from bot.render.table.speech import draw_speech
from bot.values.language import tr
from bot.values.preferences import Deck

# Across a row: the plate, the card played or the word said, and the cards held.
_PLATE, _TRICK, _HAND = 158, 378, 454
_PLATE_WIDTH, _TRICK_WIDTH = 292, 136
_ROOM = WIDTH - _HAND - 12
# The tallest picture that leaves a phone's screen room for the words and controls.
_TALLEST = 780
_WIDEST_CARD, _TOKEN, _PILE_LINE = 112, 62, 62
# In a lower line a card has no art, and in a lower one still it is a token and a plate is one line.
_CARD_LINE, _BOLD_LINE = 128, 96
_SMALL_FACE = 48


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
        moment = replace(moment, said=dict.fromkeys(range(view.players), said_pass()))
    piles, lines = _pile_lines(exhibit), 2 if any(position.stacks) else 1
    foot = _PILE_LINE * len(piles) + 8
    line = min(card_height(_WIDEST_CARD) + 20, (_TALLEST - BAR_HEIGHT - foot) // view.players // lines)
    size, bold = min(_TOKEN, line - 10), line < _CARD_LINE
    width = int((line - (12 if bold else 20)) / 1.4) if line >= _BOLD_LINE else None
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
        if depth >= _BOLD_LINE:
            draw_plate(picture, plate_of(moment, seat), _PLATE, y - 2, _PLATE_WIDTH)
        else:
            _draw_slim_plate(picture, plate_of(moment, seat), y)
        own = position.decision is not None and position.decision.seat == seat
        hand = _Cards(picture, moment, width, size, bold, exhibit.better if own else None)
        hand.draw_spot(seat, y)
        hand.draw_held(position.held[seat], y - (depth - line) / 2, seat in view.sitting_out)
        hand.draw_stacks(position.stacks[seat], y + line / 2)

    for number, sprite in enumerate(piles):
        put(picture, sprite, WIDTH / 2, bottom + 4 + _PILE_LINE * (number + 0.5))
    return picture


class _Cards(Struct):
    """Draws one seat's cards."""

    onto: Image.Image
    moment: Moment
    width: int | None
    token_size: int
    bold: bool
    better: Card | None

    def draw_spot(self, seat: int, y: float) -> None:
        """Draws the card that the seat played to this trick, or what it said."""
        moment, left, right = self.moment, _TRICK - _TRICK_WIDTH / 2, _TRICK + _TRICK_WIDTH / 2
        if card := dict(moment.plays).get(seat):
            best, led = seat == moment.best, seat == moment.plays[0][0]
            if self.width:
                x = left + self.width / 2 + 6 if self.bold else _TRICK
                put(self.onto, self._face(card, self.width, winning=best), x, y)
                if led:
                    # Translators: Marks a trick's first card. More than four letters would cover its suit.
                    tag = Tag(tr("Led", context="review"))
                    put(self.onto, badge(tag), right + 4, y + card_height(self.width) / 2 - 14, 1)
            else:
                put(
                    self.onto,
                    token(card, min(self.token_size, 52), winning=best, deck=moment.deck),
                    right - 2,
                    y,
                    1,
                )
                if led:
                    put(self.onto, pointer(26, WHITE), left + 6, y, 0)
        elif said := moment.said.get(seat):
            draw_speech(self.onto, said, (left, y), (1, 0), moment.deck)

    def draw_held(self, cards: Sequence[Card], y: float, dimmed: bool) -> None:
        """Tokens and bold cards shrink to fit, since one that is overlapped loses its suit."""
        if not cards:
            return
        if not self.width:
            size = min(self.token_size, int((_ROOM - 4 * len(cards)) / (1.4 * len(cards) + 0.6)))
            tokens = (token(card, size, winning=card == self.better, deck=self.moment.deck) for card in cards)
            put(self.onto, row(*tokens, gap=4), _HAND, y, 0)
            return
        width = min(self.width, _ROOM // len(cards) - 2) if self.bold else self.width
        step = min(width + 6, (_ROOM - width) / max(len(cards) - 1, 1))
        spots = [(card, _HAND + width / 2 + n * step) for n, card in enumerate(cards)]
        for card, x in spots:
            put(
                self.onto,
                self._face(card, width, dimmed=dimmed, winning=self.bold and card == self.better),
                x,
                y,
            )
        self._point_out([(card, x - max(0, width - step) / 2) for card, x in spots], y)

    def draw_stacks(self, stacks: Sequence[Sequence[Card]], y: float) -> None:
        """A face-down card is dimmed, and shows from under the card that covers it."""
        width, spots = min(92, self.width or 92), []
        for n, stack in enumerate(stacks):
            x = _HAND + width / 2 + n * _ROOM / 4
            if len(stack) > 1:
                put(self.onto, self._face(stack[1], width, dimmed=True), x, y - 8)
            if stack:
                put(self.onto, self._face(stack[0], width), x + 39, y + 4)
                spots.append((stack[0], x + 39))
        self._point_out(spots, y)

    def _face(self, card: Card, width: int, *, dimmed: bool = False, winning: bool = False) -> Sprite:
        trump, deck = self.moment.trump_mark(card), self.moment.deck
        return face(card, width, trump=trump, dimmed=dimmed, winning=winning, bold=self.bold, deck=deck)

    def _point_out(self, spots: Sequence[tuple[Card, float]], y: float) -> None:
        """A bold card or a token has no room for a badge, and has a tick instead."""
        if (
            self.width
            and not self.bold
            and (x := next((x for card, x in spots if card == self.better), None))
        ):
            put(
                self.onto,
                badge(Tag(tr("Best", context="card"), MINT)),
                x,
                y + card_height(self.width) / 2 - 8,
            )


def _draw_slim_plate(onto: Image.Image, seat: Plate, y: float) -> None:
    """Draws a small face, the name, and the first there is of a tag, a role and the tricks won."""
    ink, left, right = INK if seat.to_act else WHITE, _PLATE - _PLATE_WIDTH / 2, _PLATE + _PLATE_WIDTH / 2
    put(onto, panel(_PLATE_WIDTH, _SMALL_FACE + 4, 26, GOLD if seat.to_act else SLATE), _PLATE, y)
    room = _PLATE_WIDTH - _SMALL_FACE - 16 - 22 * seat.to_act
    notes = [
        *seat.tags,
        Tag(seat.right, seat.right_colour),
        Tag(tricks(seat.tricks) if seat.tricks else "", MIST),
    ]
    if note := next((badge(each) for each in notes if each.words), None):
        put(onto, note, right - 4, y, 1)
        room -= note.width
    name = row(*[pointer(22, ink)] * seat.to_act, fitted(drawn_name(seat.sitter), room, 32, ink), gap=4)
    put(onto, name, left + _SMALL_FACE + 8, y, 0)
    put_face(onto, seat.sitter, left + _SMALL_FACE / 2 + 2, y, _SMALL_FACE)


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
