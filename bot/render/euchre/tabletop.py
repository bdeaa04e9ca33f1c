"""The seats, and what lies before each of them: a card, the upcard, or what they said."""

from PIL import Image

from bot.games.euchre.model.view import Phase, UpcardFate
from bot.render.drawing.palette import GOLD, SLATE
from bot.render.drawing.sprites import panel, put
from bot.render.euchre.moment import Moment
from bot.render.euchre.piles import draw_middle, draw_piles, draw_upcard
from bot.render.euchre.plans import CROWD, Plan
from bot.render.euchre.seats import plate_of
from bot.render.pieces.cards import card_height, face, slot
from bot.render.table.badges import Tag, badge
from bot.render.table.felt import felt
from bot.render.table.plates import LABEL_HEIGHT, Pose, draw_plate
from bot.render.table.speech import draw_speech
from bot.values.language import tr

_TILE = 214


def tabletop(moment: Moment, plan: Plan) -> Image.Image:
    picture = felt(plan.height, plan.top, plan.bottom, plan.rail)
    draw_middle(picture, moment, plan)
    draw_piles(picture, moment, plan)
    for seat, place in enumerate(plan.places):
        if place.pose is Pose.CORNER:
            # One tile holds the face and the card, so that a card is not taken for the next seat's.
            x, y = place.plate
            put(picture, panel(place.width, _TILE, 16, SLATE), x, y + (LABEL_HEIGHT - _TILE) / 2)
        _draw_spot(picture, moment, plan, seat)
        draw_plate(picture, plate_of(moment, seat), *place.plate, place.width, place.pose)
    return picture


def _draw_spot(onto: Image.Image, moment: Moment, plan: Plan, seat: int) -> None:
    place, width = plan.places[seat], plan.card_width
    (x, y), (across, down), height = place.card, place.facing, card_height(width)
    has_upcard = moment.upcard_fate is not UpcardFate.NONE
    if card := dict(moment.plays).get(seat):
        mark, best, bold = moment.trump_mark(card), seat == moment.best, len(plan.places) >= CROWD
        put(onto, face(card, width, trump=mark, winning=best, bold=bold, deck=moment.deck), x, y)
        if tag := _card_tag(moment, seat):
            # Over the art, clear of the index and of a trump's coin.
            put(onto, badge(tag), x + width / 2 + 4, y + height / 2 - 16, 1)
    elif moment.result and moment.result.shown:
        return
    elif has_upcard and not plan.upcard and seat == moment.dealer:
        draw_upcard(onto, moment, x, y, width, as_note=moment.phase is Phase.PLAY)
    elif said := moment.said.get(seat):
        tip = x - across * width / 2, y - down * height / 2
        draw_speech(onto, said, tip, place.facing, moment.deck)
    elif moment.phase is Phase.PLAY and seat not in moment.sitting_out and not (has_upcard and plan.upcard):
        put(onto, slot(width, awaited=seat in moment.to_act), x, y)


def _card_tag(moment: Moment, seat: int) -> Tag | None:
    """Tells a trick that is under way from one that is over."""
    if moment.mid_trick:
        return Tag(tr("Led", context="euchre picture")) if seat == moment.plays[0][0] else None
    return Tag(tr("Won", context="euchre picture"), GOLD) if seat == moment.best else None
