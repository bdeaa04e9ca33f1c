"""What the bot's tests need to know of the game. The bot itself never imports this."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from sevenfold.game import PACK, State

SIMULATED = ["usual"]


def reshuffle(state: State, seat: int | None, rng: Random) -> State:
    """Deals anew every card that the seat cannot see."""
    own = () if seat is None else state.hands[seat]
    unseen = [*(Counter(PACK) - Counter(own) - Counter(play.card for play in state.plays)).elements()]
    rng.shuffle(unseen)
    hands = (own if n == seat else sorted(unseen.pop() for _ in hand) for n, hand in enumerate(state.hands))
    return replace(state, hands=tuple(map(tuple, hands)))
