"""Euchre's entry in the contract suite, the simulation and the benchmarks."""

from itertools import chain

from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.euchre.model.events import EuchreEvent, Exchanged, ShowedFarmersHand
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.games.euchre.variants.catalogue import VARIANTS

EVENT = EuchreEvent
# The rule of thumb. test_search.py takes the search through the same forms.
BUDGET = 0
FORMS = [
    *({"variant": key} for key in VARIANTS),
    {"stick_the_dealer": True, "canadian_loner": True, "defend_alone": True, "no_trump": True},
    {"farmers_hand": "redeal", "target": 5, "win_by": 2},
    {"farmers_hand": "go-under", "hands": 3},
    {"call_for_best": True, "defend_alone": True, "discard_upcard": True, "ace_no_face": True, "hands": 4},
    {"natural_trump": True, "loner_needs_five": True, "stick_the_dealer": True, "hands": 4},
    {"variant": "five-player", "natural_trump": True, "discard_upcard": True, "hands": 3},
    {"variant": "six-suit", "natural_trump": True, "loner_needs_five": True, "hands": 2},
    {"variant": "call-partner", "players": 3},
    {"variant": "call-partner", "players": 10, "no_trump": True},
    {"variant": "missing-man", "no_trump": True},
    {"variant": "railroad", "bennies": 4, "defend_alone": True},
    {"variant": "railroad", "bennies": 1, "top_trumps": "deuces"},
    {"variant": "five-player", "top_trumps": "jokers"},
]
SIMULATED = list(VARIANTS)
BENCHMARKED = {
    "Euchre": [{"variant": "standard"}],
    "Euchre, all variants": [{"variant": key} for key in VARIANTS],
}
_HOUSE_RULES = {
    "stick_the_dealer": [True],
    "canadian_loner": [True],
    "defend_alone": [True],
    "no_trump": [True],
    "call_for_best": [True],
    "loner_needs_five": [True],
    "natural_trump": [True],
    "ace_no_face": [True],
    "discard_upcard": [True],
    "farmers_hand": ["redeal", "go-under"],
    "top_trumps": ["jokers", "deuces"],
    "bennies": [1, 2, 4],
}


def simulated_options(variant, rng):
    offered = [name for name in _HOUSE_RULES if name in VARIANTS[variant].options]
    house_rules = {name: rng.choice(_HOUSE_RULES[name]) for name in offered if rng.random() < 0.25}
    return {"variant": variant, "level": "normal", "hands": 2 if rng.random() < 0.1 else 1, **house_rules}


def reshuffle(state, seat, rng):
    """Worked out from the state alone, so that it does not lean on the view that it tests."""
    hand = state.hand
    turned = hand.upcard_fate not in (UpcardFate.NONE, UpcardFate.HIDDEN)
    sees_own = seat is not None and not (hand.dealer_blind and seat == hand.dealer)
    shown = [event.cards for event in hand.log if isinstance(event, ShowedFarmersHand)]
    handled = [event.gave for event in hand.log if isinstance(event, Exchanged) and event.seat == seat]
    known = {hand.upcard if turned else None, *chain(*shown, *handled)}

    def redeal(swap):
        def pile(cards):
            return tuple(card if card in known else swap(card) for card in cards)

        return {
            "held": tuple(
                cards if sees_own and n == seat else pile(cards) for n, cards in enumerate(hand.held)
            ),
            "stacks": tuple(tuple(stack[:1] + pile(stack[1:]) for stack in row) for row in hand.stacks),
            "dummies": tuple(map(pile, hand.dummies)),
            "kitty": pile(hand.kitty),
            "discards": pile(hand.discards),
        }

    hidden: list[Card] = []
    redeal(hidden.append)
    rng.shuffle(hidden)
    piles = redeal(lambda card: hidden.pop())
    if hand.upcard_fate is UpcardFate.HIDDEN:
        piles["upcard"] = rng.choice(piles["kitty"])
    if hand.phase in (Phase.FARMER, Phase.STEVE) and (seat is None or hand.taker != seat):
        answered = [n for n in range(hand.players) if n not in hand.to_act and n != seat]
        piles["taker"] = rng.choice([None, *answered])
    log = tuple(
        replace(event, gave=event.got, got=event.gave)
        if isinstance(event, Exchanged) and event.seat != seat
        else event
        for event in hand.log
    )
    return replace(state, hand=hand.but(**piles, log=log))
