"""Euchre's screens, found by playing short games until each kind has come up."""

from functools import partial
from itertools import count
from random import Random

from bot.games import GAMES
from bot.games.cards import Rank
from bot.games.euchre.model.moves import Pass, Swap
from bot.games.euchre.model.view import Phase
from bot.games.euchre.stages.house_rules import is_ace_no_face
from bot.games.euchre.variants.catalogue import VARIANTS, setting_of
from bot.games.scene import Scene
from bot.render.euchre import draw_hand, draw_table
from tests.sheets.people import sitters

EUCHRE = GAMES["euchre"]
# Each sheet's options: every variant, and the headcounts and house rules that look different.
TABLES = {
    **{key: {"variant": key} for key in VARIANTS},
    **{f"call-partner-{n}": {"variant": "call-partner", "players": n} for n in (7, 8, 9, 10)},
    "railroad-4": {"variant": "railroad", "bennies": 4},
    "house-rules": {
        "variant": "standard",
        "defend_alone": True,
        "no_trump": True,
        "call_for_best": True,
        "farmers_hand": "go-under",
    },
    "farmers-redeal": {"variant": "standard", "farmers_hand": "redeal"},
    "ace-no-face": {"variant": "standard", "ace_no_face": True, "discard_upcard": True},
}


def scene_of(state, seat, **changes):
    view = EUCHRE.view(state, seat)
    fields = {"to_act": () if changes.get("holding") else view.to_act} | changes
    return Scene(view, sitters(view.players), **fields)


def sensible(view, rng):
    """The rule of thumb, since a search would take minutes over all the sheets."""
    return EUCHRE.on_timeout(view, rng)


def timid(view, rng):
    """Passes until the second deal."""
    return Pass() if view.deal_number == 1 and Pass() in EUCHRE.legal(view) else bold(view, rng)


def bold(view, rng):
    """Takes every offer, after letting one player pass, and goes alone if it can."""
    moves = EUCHRE.legal(view)
    if view.phase in (Phase.ROUND_ONE, Phase.AUCTION) and not any(view.bids) and Pass() in moves:
        return Pass()
    moves = [move for move in moves if move != Pass()] or moves
    for way in ("alone", "little"):
        moves = [move for move in moves if getattr(move, way, False)] or moves
    return rng.choice(moves)


def lone_dealer(view, rng):
    return Pass() if view.seat != view.dealer and Pass() in EUCHRE.legal(view) else bold(view, rng)


def reluctant(view, rng):
    """Leaves it to the dealer's last turn, takes any swap, and never goes alone."""
    moves = [move for move in EUCHRE.legal(view) if not getattr(move, "alone", False)]
    if Swap() in moves:
        return Swap()
    if Pass() in moves and (view.phase, view.seat) != (Phase.ROUND_TWO, view.dealer):
        return Pass()
    return rng.choice([move for move in moves if move != Pass()])


def erratic(view, rng):
    return rng.choice(EUCHRE.legal(view))


def steps(step, player, rng):
    yield step
    while seats := EUCHRE.to_act(step.state):
        move = player(EUCHRE.view(step.state, seats[0]), rng)
        step = EUCHRE.apply(step.state, seats[0], move, rng)
        yield step


def opening(rules, wanted):
    """The start of the first seeded game whose deal is `wanted`."""
    starts = (EUCHRE.start(rules, Random(seed)) for seed in count())
    return next(step for step in starts if wanted(step.state.hand))


def games(options, extra):
    """One-hand games that between them reach every phase, and `extra` more for the rarer results."""
    rules = EUCHRE.rules(hands=1, **options)
    pack = setting_of(rules).pack
    plain = opening(rules, lambda hand: hand.upcard not in pack.extras)
    yield from ((plain, player) for player in (sensible, timid, lone_dealer, reluctant))
    if pack.extras:
        yield opening(rules, lambda hand: hand.upcard in pack.extras), timid
    if rules.farmers_hand:
        yield opening(rules, lambda hand: any(max(held).rank <= Rank.TEN for held in hand.held)), bold
    if rules.ace_no_face:
        yield opening(rules, lambda hand: any(map(is_ace_no_face, hand.held))), bold
    longer = EUCHRE.rules(hands=2, **options)
    for seed in range(1, extra + 1):
        yield EUCHRE.start(longer, Random(seed)), (sensible, erratic)[seed % 2]


def situation(step):
    """A caption that steps share if they look alike, and how to show this one; None if it is dull."""
    view = EUCHRE.view(step.state, None)
    if step.outcome:
        winners = tuple(seat for seat, place in enumerate(step.outcome.places) if place == 0)
        return "game over", {"holding": True, "winners": winners}
    if step.pauses:
        return f"result: {view.last_hand.verdict}", {"holding": True}
    if view.phase is not Phase.PLAY:
        late = view.phase in (Phase.ROUND_ONE, Phase.AUCTION) and any(view.bids)
        return f"{view.phase}{', later' * late}{', blind dealer' * step.state.hand.dealer_blind}", {}
    if not view.tricks:
        return None if view.trick else ("first lead", {})
    if len(view.trick) == view.players - len(view.sitting_out) - 1:
        return f"last to play{', loner' * view.contract.alone}", {}
    return ("trick taken", {}) if len(view.tricks) == 3 and not view.trick else None


def tour(options, extra=0):
    """One (state, how to show it) for each caption."""
    found = {}
    for start, player in games(options, extra):
        for step in steps(start, player, Random(0)):
            if met := situation(step):
                found.setdefault(met[0], (step.state, met[1]))
    found["ended early"] = found["first lead"][0], {"to_act": ()}
    return found


def screens(options):
    stops = tour(options, extra=24).items()
    for caption, (state, how) in stops:
        yield caption, draw_table(scene_of(state, None, **how))
    for caption, (state, how) in stops:
        if "to_act" not in how:
            seat = state.hand.dealer if state.hand.dealer_blind else (*EUCHRE.to_act(state), 1)[0]
            yield f"hand: {caption}", draw_hand(scene_of(state, seat, **how))
        if caption == "last to play":
            yield "hand: waiting", draw_hand(scene_of(state, state.hand.trick[0][0]))
            yield "hand: not kept current", draw_hand(scene_of(state, state.hand.trick[0][0], to_act=()))


SHEETS = {name: partial(screens, options) for name, options in TABLES.items()}
