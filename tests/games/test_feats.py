"""Who is credited with each feat of Euchre, dominoes and Fan Tan."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.games.cards import Card, Suit
from bot.games.dominoes.tiles import Tile
from bot.games.euchre.model.contract import Contract, Shooter, Side
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.scoring import Tally
from tests.games.shedding.positions import position
from tests.registry import SPECS

EUCHRE = GAMES["euchre"]
SIDES = {"M": Side.MAKERS, "D": Side.DEFENDERS, "S": Side.SOLO}
ALONE = {"alone": True}


def feats(game, view):
    return {feat.key: seats for feat in SPECS[game].feats if (seats := tuple(feat.done_by(view)))}


@pytest.mark.parametrize(
    ("variant", "called", "sides", "tricks", "done"),
    [
        ("standard", ALONE, "MDMD", "5000", {"swept-loner": (0,)}),
        ("standard", {}, "MDMD", "5000", {}),
        ("standard", ALONE, "MDMD", "4100", {}),
        ("standard", ALONE, "MDMD", "2300", {"loner-euchred": (1, 3)}),
        ("standard", ALONE | {"lone_defender": 3}, "MDMD", "2003", {"loner-euchred": (3,)}),
        ("standard", ALONE, "MDMD", "0302", {"loner-euchred": (1, 3), "shut-out": (1, 3)}),
        ("standard", {}, "MDMD", "0500", {"shut-out": (1, 3)}),
        ("standard", {}, "MDMD", "0410", {}),
        # The loner is set, but was not beaten.
        ("missing-man", ALONE, "MDD", "410", {}),
        ("threechre", ALONE, "MSS", "500", {"swept-loner": (0,)}),
        ("threechre", {}, "MSS", "032", {}),
        ("canadian", {"maker": None}, "SSS", "500", {}),
        ("shooter", {"bid": 3}, "MSS", "080", {"shut-out": (1,)}),
        ("call-partner", {}, "MDDMD", "03110", {}),
        ("six-suit", ALONE, "MDDMDD", "221000", {}),
        ("six-suit", ALONE, "MDDMDD", "140000", {"loner-euchred": (1, 4)}),
        (
            "double-deck",
            ALONE | {"bid": 8, "shooter": Shooter.BIG},
            "MDMDMD",
            "800000",
            {"swept-loner": (0,)},
        ),
        ("double-deck", ALONE | {"bid": 8, "shooter": Shooter.BIG}, "MDMDMD", "710000", {}),
    ],
)
def test_a_hand_of_euchre_credits_these_seats(variant, called, sides, tricks, done):
    rules = EUCHRE.rules(variant=variant)
    view = EUCHRE.view(EUCHRE.start(rules, Random(1)).state, None)
    contract = Contract(**{"maker": 0, "trump": Suit.HEARTS} | called)
    tally = Tally(contract, tuple(map(SIDES.get, sides)), tuple(map(int, tricks)), view.teams)
    verdict, points = VARIANTS[variant].scoring.score(tally)
    out = contract.sitting_out(len(sides), view.teams)
    hand = HandResult(1, 0, verdict, tally.sides, tally.tricks, points, points, contract, sitting_out=out)
    assert feats("euchre", replace(view, last_hand=hand)) == done


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_every_form_a_feat_is_of_seats_that_played_and_did_not_lose_by_it(variant):
    rng, rules = Random(variant), EUCHRE.rules(variant=variant, hands=3)
    state, gain = EUCHRE.start(rules, rng).state, -1 if VARIANTS[variant].match.counts_down else 1
    assert feats("euchre", EUCHRE.view(state, None)) == {}
    while seats := EUCHRE.to_act(state):
        step = EUCHRE.apply(state, seats[0], rng.choice(EUCHRE.legal(EUCHRE.view(state, seats[0]))), rng)
        state, hand = step.state, step.state.last_hand
        for doers in feats("euchre", EUCHRE.view(state, None)).values() if step.pauses else ():
            assert hand.contract
            assert not set(doers) & set(hand.sitting_out)
            assert all(gain * hand.points[seat] >= 0 for seat in doers)


@pytest.mark.parametrize(
    ("game", "placed", "last", "done"),
    [
        ("dominoes", Tile(6, 6), Tile(5, 5), {"out-on-a-double": (1,)}),
        ("dominoes", Tile(6, 6), Tile(5, 6), {}),
        ("fantan", Card.of("7S"), Card.of("7H"), {"out-on-a-seven": (1,)}),
        ("fantan", Card.of("7S"), Card.of("8S"), {}),
    ],
)
def test_only_the_last_piece_played_makes_a_feat(game, placed, last, done):
    played, rules = GAMES[game], GAMES[game].rules(players=3)
    others = [piece for piece in played.layout(rules).opens if piece not in (placed, last)]
    state = position(rules, [others[:2], [last], others[2:4]], [placed], turn=1)
    assert feats(game, played.view(state, None)) == {}
    [move] = played.legal(played.view(state, 1))
    assert feats(game, played.view(played.apply(state, 1, move, Random(1)).state, None)) == done
