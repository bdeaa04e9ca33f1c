"""Hold'em's entry in the contract suite, the simulation and the benchmarks."""

from msgspec.structs import replace

from bot.games.cards import pack
from bot.games.poker.events import PokerEvent
from bot.games.poker.hand import Phase
from tests.games.poker import forms

EVENT = PokerEvent
simulated_options, allowed_unlisted = forms.simulated_options, forms.allowed_unlisted
FORMS = [
    {"players": 2},
    {"players": 4, "betting": "limit", "buy_in": 9},
    {"players": 6, "format": "tournament"},
    {"players": 2, "format": "tournament", "betting": "limit"},
    {"players": 9, "big_blind": 5, "buy_in": 1000},
]
SIMULATED = ["limit", "no-limit", "tournament"] * 2
BENCHMARKED = {"Hold'em": [{"players": n} for n in range(2, 10)]}


def reshuffle(state, seat, rng):
    """Worked out from the state alone, so that it does not lean on the view that it tests."""
    last = state.last and _reshuffled(state.last, seat, rng)
    return replace(state, hand=_reshuffled(state.hand, seat, rng), last=last)


def _reshuffled(hand, viewer, rng):
    known = set(hand.board[: (0, 3, 4, 5)[hand.round - 1]])
    face_up = hand.phase in (Phase.OVER, Phase.SHOWING) and len(hand.live) > 1
    for seat, player in enumerate(hand.players):
        if (seat == viewer and not player.sold) or (face_up and player.is_live):
            known |= set(hand.cards_of(seat))
    hidden = [card for card in pack() if card not in known]
    rng.shuffle(hidden)
    board, *cards = (
        tuple(c if c in known else hidden.pop() for c in row) for row in (hand.board, *hand.cards)
    )
    return hand.but(cards=tuple(cards), board=board)
