"""Setting up and disturbing games of Sevens dominoes and Fan Tan."""

from itertools import chain

from msgspec.structs import replace

from bot.games.shedding.events import Began, Took
from bot.games.shedding.state import State


def position(rules, hands, placed=(), boneyard=(), turn=0):
    return State(rules, tuple(map(tuple, hands)), tuple(boneyard), tuple(placed), turn, (Began(turn),))


def reshuffle(state, seat, rng):
    """Worked out from the state alone, so that it does not lean on the view that it tests."""
    leads = [event.lead for event in state.log if isinstance(event, Began)]
    known = {*state.placed, *leads, *(() if seat is None else state.received[seat])}
    hidden = [piece for piece in chain(*state.received, state.boneyard) if piece not in known]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(pieces):
        return tuple(swaps.get(piece, piece) for piece in pieces)

    return replace(
        state,
        received=tuple(map(swapped, state.received)),
        boneyard=swapped(state.boneyard),
        log=tuple(
            replace(event, piece=swaps.get(event.piece, event.piece)) if isinstance(event, Took) else event
            for event in state.log
        ),
    )
