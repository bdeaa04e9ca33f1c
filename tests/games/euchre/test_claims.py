""" "The rest are mine" against a referee that tries every hand which the leader cannot rule out."""

from itertools import combinations
from random import Random

import pytest

from bot.games.euchre.game import GAME
from bot.games.euchre.model.tricks import playable, winning
from bot.games.euchre.model.view import Phase, UpcardFate
from tests.games.forms import forms_of


def leads(options, seed, hands):
    """Yields each state of some random hands in which a seat is on lead with a choice of tricks to come."""
    rng = Random(seed)
    for _ in range(hands):
        step = GAME.start(GAME.rules(**options), rng)
        while not step.pauses:
            seat = GAME.to_act(state := step.state)[0]
            view = GAME.view(state, seat)
            if view.phase is Phase.PLAY and not view.trick and len(view.cards) > 1:
                yield state, view
            step = GAME.apply(state, seat, rng.choice(GAME.legal(view)), rng)


def possible_hands(state, view, seat):
    """In standard Euchre: those of unseen cards, less any suit that the seat has failed to follow."""
    hand = state.hand
    unseen = {card for other, held in enumerate(hand.held) if other != view.seat for card in held}
    unseen |= {*hand.kitty, *(() if view.seat == hand.dealer else hand.discards)}
    if not (hand.upcard_fate is UpcardFate.TAKEN and seat == hand.dealer):
        unseen -= {hand.upcard}
    for trick in hand.tricks:
        led, own = view.power(trick.plays[0][1]).suit, dict(trick.plays)[seat]
        if view.power(own).suit is not led:
            unseen = {card for card in unseen if view.power(card).suit is not led}
    return combinations(sorted(unseen, key=str), len(view.hand))


def takes_one(view, order, held):
    """Whether some legal play of these cards beats one of the leads."""
    if not order:
        return False
    power, lead = {card: view.power(card) for card in (*order, *held)}, (0, order[0])
    return any(
        winning((lead, (1, card)), power, view.trump)[0] == 1
        or takes_one(view, order[1:], [other for other in held if other != card])
        for card in playable(held, (lead,), power)
    )


def test_it_is_offered_just_when_no_deal_that_the_seat_cannot_rule_out_stops_it():
    # The leader wins each trick, so the others cannot help each other: a deal stops it if one hand does.
    offered = refused = 0
    for state, view in leads({"players": 4}, 1, 400):
        others = set(range(4)) - {view.seat, *view.sitting_out}
        is_sure = not any(
            takes_one(view, view.hand, held) for seat in others for held in possible_hands(state, view, seat)
        )
        assert (GAME.sure_lead(view) is not None) == is_sure, view
        offered, refused = offered + is_sure, refused + (not is_sure)
    assert offered > 20 < refused


@pytest.mark.parametrize("options", forms_of("euchre").FORMS, ids=str)
def test_in_every_form_a_claim_takes_every_trick_however_the_others_play(options):
    rng = Random(2)
    for state, view in leads(options, 3, 12):
        if GAME.sure_lead(view):
            won, left = view.tricks_won[view.seat], len(view.cards)
            while True:
                own = GAME.view(state, seat := GAME.to_act(state)[0])
                move = GAME.sure_lead(own) if seat == view.seat and len(own.cards) > 1 else None
                step = GAME.apply(state, seat, move or rng.choice(GAME.legal(own)), rng)
                state = step.state
                if step.pauses:
                    break
            assert state.last_hand.tricks[view.seat] == won + left
