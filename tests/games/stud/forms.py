"""Sevens Take All's entry in the contract suite, the simulation and the benchmarks."""

from msgspec.structs import replace

from bot.games.cards import pack
from bot.games.poker.events import PokerEvent
from bot.games.poker.hand import Phase
from tests.games.poker import forms

EVENT = PokerEvent
simulated_options, allowed_unlisted = forms.simulated_options, forms.allowed_unlisted
FORMS = [
    {"players": 2},
    {"players": 7, "kickers": True, "buy_in": 60},
    {"players": 3, "betting": "no-limit"},
    {"players": 7, "betting": "no-limit", "ante": 1, "buy_in": 1000},
    {"players": 6, "format": "tournament"},
    {"players": 2, "format": "tournament", "betting": "limit"},
]
SIMULATED = ["limit", "no-limit", "tournament"] * 2
BENCHMARKED = {"Stud": [{"players": n} for n in range(2, 8)]}


def reshuffle(state, seat, rng):
    """Worked out from the state alone, so that it does not lean on the view that it tests."""
    last = state.last and _reshuffled(state.last, seat, rng)
    return replace(state, hand=_reshuffled(state.hand, seat, rng), last=last)


def _reshuffled(hand, viewer, rng):
    known, players = set(), []
    showdown = hand.phase is Phase.OVER and len(hand.live) > 1
    for seat, player in enumerate(hand.players):
        cards, own = hand.cards_of(seat), seat == viewer and not player.sold
        known |= set(cards if own or (showdown and player.is_live) else cards[2 : 7 if player.last_up else 6])
        secret_choice = player.last_up is not None and player.held < 7 and not own
        players.append(player.but(last_up=rng.random() < 0.5) if secret_choice else player)
    hidden = [card for card in pack() if card not in known]
    rng.shuffle(hidden)
    cards = tuple(tuple(card if card in known else hidden.pop() for card in row) for row in hand.cards)
    return hand.but(cards=cards, players=tuple(players))
