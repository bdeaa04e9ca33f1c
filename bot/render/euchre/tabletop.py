"""The seats and all that lies on the felt between them."""

from PIL import Image

from bot.games.euchre.model.view import Phase, UpcardFate
from bot.render.drawing.sprites import put
from bot.render.euchre.middle import draw_middle
from bot.render.euchre.moment import Moment
from bot.render.euchre.piles import SEATS_BESIDE_STACKS, draw_piles
from bot.render.euchre.seats import plate_of
from bot.render.pieces.cards import face, slot
from bot.render.table.plates import draw_plate
from bot.render.table.seating import SeatLayout, seat_layouts
from bot.render.table.speech import draw_speech


def draw_tabletop(onto: Image.Image, moment: Moment, top: int, bottom: int) -> None:
    axis = SEATS_BESIDE_STACKS if any(moment.stacks) else None
    seats = seat_layouts(len(moment.sitters), top, bottom, moment.viewer or 0, axis)
    draw_middle(onto, moment, top, bottom)
    draw_piles(onto, moment, seats, top)
    for seat, layout in enumerate(seats):
        _draw_spot(onto, moment, seat, layout)
    for seat, layout in enumerate(seats):
        draw_plate(onto, plate_of(moment, seat), *layout.plate)


def _draw_spot(onto: Image.Image, moment: Moment, seat: int, layout: SeatLayout) -> None:
    """In front of a seat lies its card, or what it last said, or the place for its card."""
    card = dict(moment.plays).get(seat)
    if card:
        put(
            onto,
            face(card, layout.card_width, trump=moment.trump_mark(card), winning=seat == moment.best),
            *layout.card,
        )
    elif said := moment.said.get(seat):
        draw_speech(onto, said, layout)
    elif (
        moment.phase is Phase.PLAY
        and moment.upcard_fate is UpcardFate.NONE
        and seat not in moment.sitting_out
    ):
        put(onto, slot(layout.card_width, awaited=seat in moment.to_act), *layout.card)
