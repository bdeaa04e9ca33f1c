"""The seats and all that lies on the felt between them."""

from PIL import Image

from bot.games.cards import Card
from bot.games.euchre.view import Phase, UpcardFate
from bot.render.badges import BADGE_HEIGHT, Tag, badge, bubble
from bot.render.cards import back, card_height, face, slot
from bot.render.euchre.moment import Moment
from bot.render.euchre.seats import plate_of
from bot.render.fan import Held, backs, draw_fan
from bot.render.felt import WIDTH
from bot.render.palette import GOLD, MIST
from bot.render.plates import plate
from bot.render.seating import Place, places
from bot.render.sprites import HALO, put

_CAPTIONS = {
    UpcardFate.HIDDEN: Tag("Kitty", MIST),
    UpcardFate.UP: Tag("Upcard"),
    UpcardFate.TAKEN: Tag("Picked up", GOLD),
    UpcardFate.TURNED_DOWN: Tag("Turned down", MIST),
    UpcardFate.LEFT: Tag("Not taken", MIST),
}
# Where there are stacks, the seats move to the left to make room.
_SEATS_BESIDE_STACKS = 196
_STACKS = 640


def draw_tabletop(onto: Image.Image, moment: Moment, top: int, bottom: int) -> None:
    axis = _SEATS_BESIDE_STACKS if any(moment.stacks) else WIDTH / 2
    seats = places(len(moment.sitters), top, bottom, moment.viewer or 0, axis)
    middle = (top + bottom) / 2
    if moment.upcard_fate is not UpcardFate.NONE:
        _draw_upcard(onto, moment, middle - 12, min(146, round((bottom - top - 400) / 1.4)))
    if moment.result and moment.result.shown:
        draw_fan(onto, [Held(card) for card in moment.result.shown], WIDTH / 2, middle, 450, 130)
    _draw_dummies(onto, moment, seats, top)
    for seat, place in enumerate(seats):
        _draw_unseen(onto, moment, seat, place)
        _draw_stacks(onto, moment, seat, place)
        _draw_spot(onto, moment, seat, place)
    for seat, place in enumerate(seats):
        put(onto, plate(plate_of(moment, seat)), *place.plate)


def _draw_upcard(onto: Image.Image, moment: Moment, y: float, width: int) -> None:
    x, fate, card = WIDTH / 2, moment.upcard_fate, moment.upcard
    put(onto, back(width), x + 5, y + 5)
    if card is None:
        put(onto, back(width), x - 3, y - 3)
    else:
        gone = fate in (UpcardFate.TURNED_DOWN, UpcardFate.LEFT)
        mark = moment.trump_mark(card)
        if mark and not moment.contract:
            mark = moment.offered or mark
        put(onto, face(card, width, trump=None if gone else mark, dimmed=gone), x - 3, y - 3)
    put(onto, badge(_CAPTIONS[fate]), x, y + card_height(width) / 2 + 12)


def _draw_spot(onto: Image.Image, moment: Moment, seat: int, place: Place) -> None:
    """In front of a seat lies its card, or what it last said, or the place for its card."""
    card = dict(moment.plays).get(seat)
    if card:
        _draw_played(onto, moment, seat, card, place)
    elif said := moment.said.get(seat):
        sprite = bubble(said.words, said.suit, quiet=said.quiet)
        (x, y), (across, down) = place.card, place.facing
        x -= across * (place.card_width - sprite.width + 2 * HALO) / 2
        y -= down * (card_height(place.card_width) - sprite.height + 2 * HALO) / 2
        put(onto, sprite, x, y + 7 * abs(across))
    elif (
        moment.phase is Phase.PLAY
        and moment.upcard_fate is UpcardFate.NONE
        and seat not in moment.sitting_out
    ):
        put(onto, slot(place.card_width, awaited=seat in moment.to_act), *place.card)


def _draw_played(onto: Image.Image, moment: Moment, seat: int, card: Card, place: Place) -> None:
    (x, y), width = place.card, place.card_width
    put(onto, face(card, width, trump=moment.trump_mark(card), winning=seat == moment.best), x, y)
    if moment.mid_trick and seat == moment.plays[0][0]:
        put(
            onto,
            badge(Tag("Led", MIST)),
            x + width / 2 + 4,
            y + (card_height(width) - BADGE_HEIGHT) / 2 + 4,
            1,
        )


def _draw_unseen(onto: Image.Image, moment: Moment, seat: int, place: Place) -> None:
    """The backs of other seats' hands, where the table has room for them."""
    if (
        not moment.hand_sizes
        or len(moment.sitters) > 4
        or seat == moment.viewer
        or seat in moment.sitting_out
    ):
        return
    (x, y), (across, down) = place.plate, place.facing
    if any(moment.stacks):
        x, y = _STACKS, y + 6 + 8 * down
    elif across:
        x, y = x + 18 * across, y + 122
    else:
        x, y = x - 230 * down, y + 10 + 30 * down
    put(onto, backs(moment.hand_sizes[seat]), x, y)


def _draw_dummies(onto: Image.Image, moment: Moment, seats: list[Place], top: int) -> None:
    if len(moment.dummy_sizes) == 1:
        spots = [(WIDTH / 2, top + 92.0)]
    else:
        spots = [
            (seat.plate[0] + 230 * seat.facing[1], seat.plate[1] + 10 + 30 * seat.facing[1]) for seat in seats
        ]
    for size, (x, y) in zip(moment.dummy_sizes, spots, strict=False):
        if size:
            put(onto, backs(size), x, y)
            put(onto, badge(Tag("Dummy", MIST)), x, y + 34)


def _draw_stacks(onto: Image.Image, moment: Moment, seat: int, place: Place) -> None:
    stacks = moment.stacks[seat] if moment.stacks else ()
    width = min(place.card_width, 128)
    for n, (held, covers) in enumerate(stacks):
        x, y = _STACKS + (n - (len(stacks) - 1) / 2) * (width + 28), place.card[1] - 6 * place.facing[1]
        if covers:
            put(onto, back(width), x + 8, y - 8 * place.facing[1])
        if held and held.card:
            put(onto, face(held.card, width, trump=held.trump, dimmed=held.dimmed), x - 8 * covers, y)
        elif not covers:
            put(onto, slot(width), x, y)
