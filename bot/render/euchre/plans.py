"""Where the seats and their cards lie: round the channel's table, and across the top of a hand."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from bot.render.drawing.sketch import Point
from bot.render.euchre.moment import Moment
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import HAND_HEIGHT, HEIGHT, WIDTH, Rail
from bot.render.table.plates import Pose

# How much of a hand's picture the viewer's own cards take, at the bottom.
HELD_HEIGHT = 170
# From this many seats, cards are small, and a hand has two rows of seats.
CROWD = 7

_MIDDLE = WIDTH / 2
_UP, _DOWN, _LEFT, _RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
# Where seats are in a row along the far rail: how far down that is, and their labels.
_FAR_RAIL, _FAR_LABELS = 134, 226
# The middle of the channel's table.
_CENTRE = _MIDDLE, 435


class Place(Struct, frozen=True):
    """One seat's plate, as `draw_plate` takes it, and the card that it plays."""

    plate: Point
    width: int
    pose: Pose
    card: Point
    # One step from the plate towards the card.
    facing: tuple[int, int]


class Plan(Struct, frozen=True, kw_only=True):
    # By seat.
    places: Sequence[Place]
    card_width: int
    # With none, the upcard lies before the dealer.
    upcard: Point | None = _CENTRE
    # By seat, where there is room for the backs of its cards.
    backs: Sequence[Point] = ()
    dummies: Sequence[Point] = ()
    # The picture's height, and where the table begins and ends in it.
    height: int = HEIGHT
    top: int = BAR_HEIGHT
    bottom: int = HEIGHT
    rail: Rail = Rail.SQUARE


def table_plan(moment: Moment) -> Plan:
    """Seats run clockwise from the bottom."""
    count = len(moment.sitters)
    if any(moment.stacks):
        return Plan(
            places=[_before_stacks(y) for y in (540, 330)], card_width=132, backs=[(668, 700), (668, 172)]
        )
    if count == 2:
        near = Place((_MIDDLE, 700), 380, Pose.BESIDE, (_MIDDLE + 100, 500), _UP)
        far = Place((_MIDDLE, 170), 380, Pose.BESIDE, (_MIDDLE - 100, 372), _DOWN)
        return Plan(
            places=[near, far],
            card_width=184,
            backs=[(780, 712), (220, 182)],
            dummies=[(180, 540), (820, 320)],
            rail=Rail.OVAL,
        )
    if count == 4:
        places = [
            Place((_MIDDLE, 700), 320, Pose.BESIDE, (_MIDDLE, 540), _UP),
            Place((138, 480), 216, Pose.ABOVE, (_MIDDLE - 170, 435), _RIGHT),
            Place((_MIDDLE, 170), 320, Pose.BESIDE, (_MIDDLE, 331), _DOWN),
            Place((WIDTH - 138, 480), 216, Pose.ABOVE, (_MIDDLE + 170, 435), _LEFT),
        ]
        backs = [(750, 716), (138, 560), (250, 180), (WIDTH - 138, 560)]
        return Plan(places=places, card_width=144, backs=backs, rail=Rail.OVAL)
    if count == 3:
        places = _row(1, 0, 340, Pose.BESIDE, 700, 540) + _row(2, 400, 340, Pose.BESIDE, 170, 331)
        backs = [(760, 716), (130, 290), (870, 290)]
        return Plan(places=places, card_width=144, backs=backs, dummies=[(190, 560)], rail=Rail.OVAL)
    near_seats, far_seats = count // 2, ceil(count / 2)
    if count < CROWD:
        places = _row(near_seats, -316, 304, Pose.BESIDE, 700, 540)
        return Plan(places=places + _row(far_seats, 316, 304, Pose.BESIDE, 170, 331), card_width=144)
    pitch = 960 // far_seats
    places = _row(near_seats, -pitch, pitch - 8, Pose.BELOW, 646, 521)
    places += _row(far_seats, pitch, pitch - 8, Pose.ABOVE, _FAR_LABELS, 351)
    return Plan(places=places, card_width=116, top=_FAR_RAIL, bottom=738)


def hand_plan(moment: Moment) -> Plan:
    """Seats are in the order of play and the viewer is last, so on their turn a trick reads like a line."""
    count, top, height = len(moment.sitters), BAR_HEIGHT, HAND_HEIGHT + 42 * moment.has_stacks
    if any(moment.stacks):
        line, width = [_before_stacks(y) for y in (206, 392)], 120
    elif count < CROWD:
        pitch, width, top = min(400, 960 // count), 124, _FAR_RAIL
        line = _row(count, pitch, min(228, pitch - 6), Pose.ABOVE, _FAR_LABELS, 357)
    else:
        line, width, height = _two_lines(count), 88, HAND_HEIGHT + 110
    places = [line[(seat - (moment.viewer or 0) - 1) % count] for seat in range(count)]
    beside = [(at.card[0] + (170 if at is line[-1] else -170), at.card[1]) for at in places]
    return Plan(
        places=places,
        card_width=width,
        upcard=None,
        dummies=beside if count == 2 else [(_MIDDLE - 160, 350)],
        height=height,
        top=top,
        bottom=height - HELD_HEIGHT + 6,
    )


def _row(count: int, pitch: int, width: int, pose: Pose, plates: int, cards: int) -> list[Place]:
    """Seats side by side, from the right if `pitch` is negative."""
    spots = (_MIDDLE + (n - (count - 1) / 2) * pitch for n in range(count))
    return [Place((x, plates), width, pose, (x, cards), _DOWN if cards > plates else _UP) for x in spots]


def _two_lines(count: int) -> list[Place]:
    """Each card stands on its seat's label, beside the face."""
    across = ceil(count / 2)
    pitch = 960 // across
    width = min(pitch - 8, 208)
    spots = (
        (_MIDDLE + (n % across - (across - 1) / 2) * pitch, 292 + 222 * (n // across)) for n in range(count)
    )
    return [Place((x, y), width, Pose.CORNER, (x + width / 2 - 47, y - 104), _UP) for x, y in spots]


def _before_stacks(y: int) -> Place:
    """A seat at the left, with its card and then its stacks in a row."""
    return Place((112, y + 48), 176, Pose.ABOVE, (272, y), _RIGHT)
