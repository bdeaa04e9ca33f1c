"""States that differ only in a secret give the same picture to all who may not know it."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.euchre.deal import Deal
from bot.games.euchre.model.moves import Pass, Swap
from bot.games.euchre.model.view import Phase
from bot.render.encoding import encode
from bot.render.euchre import draw_hand, draw_table
from bot.render.euchre.moment import moment_of
from bot.render.euchre.seats import plate_of
from tests.sheets.games.euchre import EUCHRE, TABLES, opening, scene_of, sensible, steps


def picture(state, seat, **how):
    return encode((draw_table if seat is None else draw_hand)(scene_of(state, seat, **how)))


def who_can_tell(a, b, **how):
    viewers = (None, *range(a.hand.players))
    return {seat for seat in viewers if picture(a, seat, **how) != picture(b, seat, **how)}


def traded(state, a, b):
    """With the hands of two seats changed over."""
    held = state.hand.held
    return replace(state, hand=state.hand.holding(a, held[b]).holding(b, held[a]))


def played(state, *moves):
    for text in moves:
        seat = EUCHRE.to_act(state)[0]
        state = EUCHRE.apply(state, seat, EUCHRE.parse(EUCHRE.view(state, seat), text), Random(0)).state
    return state


def cards(codes):
    return tuple(map(Card.of, codes.split()))


@pytest.fixture
def partner_called():
    """Seat 0 has called the A♠, which seat 1 holds, and has taken a trick."""
    hands = ("JH JD AH KH TS", "AS QH TC JC QC", "TH TD QD KD AD")
    deal = Deal(2, tuple(map(cards, hands)), cards("KC AC JS QS KS"), Card.of("KC"))
    state = EUCHRE.start(EUCHRE.rules(variant="call-partner", players=3), Random(0), [deal]).state
    return played(state, "pass", "pass", "pass", "call H", "partner AS", "play JH", "play QH", "play TH")


def test_only_the_holder_of_the_called_card_sees_who_the_partner_is(partner_called):
    assert who_can_tell(partner_called, traded(partner_called, 1, 2)) == {1, 2}


def test_the_partner_is_marked_once_the_called_card_falls(partner_called):
    def role(state):
        return plate_of(moment_of(scene_of(state, None)), 1).right

    assert role(played(partner_called, "play TS")) == ""
    assert role(played(partner_called, "play TS", "play AS")) == "Partner"


@pytest.mark.parametrize("variant", ["benny", "five-player"])
def test_a_blind_dealer_sees_nothing_of_their_hand(variant):
    state = opening(EUCHRE.rules(variant=variant), lambda hand: hand.dealer_blind).state
    dealer = state.hand.dealer
    other = state.hand.left_of(dealer)
    assert who_can_tell(state, traded(state, dealer, other)) == {other}


def test_face_down_cards_are_hidden_even_from_their_owner():
    state = EUCHRE.start(EUCHRE.rules(variant="twelve-card"), Random(0)).state
    pairs = list(zip(*state.hand.stacks, strict=True))
    under = tuple((a[0], b[1]) for a, b in pairs), tuple((b[0], a[1]) for a, b in pairs)
    assert who_can_tell(state, replace(state, hand=state.hand.but(stacks=under))) == set()
    whole = state.hand.stacks[::-1]
    assert who_can_tell(state, replace(state, hand=state.hand.but(stacks=whole))) == {None, 0, 1}


def test_nobody_sees_who_has_sneaky_steve_or_means_to_swap_him():
    steve, rules = Card.of("9D"), EUCHRE.rules(variant="sneaky-steve")
    start = opening(rules, lambda hand: steve in hand.held[hand.left_of(hand.dealer)])
    state = played(start.state, f"call {start.state.hand.offered} alone")
    state = next(
        step.state
        for step in steps(replace(start, state=state), sensible, Random(0))
        if step.state.hand.phase is Phase.STEVE
    )
    holder, other, _ = state.hand.after(state.hand.dealer)
    assert who_can_tell(state, traded(state, holder, other)) == {holder, other}
    yes, no = (EUCHRE.apply(state, holder, move, Random(0)).state for move in (Swap(), Pass()))
    assert who_can_tell(yes, no) == set()


@pytest.mark.parametrize("name", ["benny", "twelve-card", "canadian"])
def test_a_held_result_shows_nothing_of_the_next_deal(name):
    rules = EUCHRE.rules(**TABLES[name])
    state = next(s.state for s in steps(EUCHRE.start(rules, Random(1)), sensible, Random(0)) if s.pauses)
    redealt = opening(rules, lambda hand: hand.dealer != state.hand.dealer).state.hand
    other = replace(state, hand=redealt, hand_number=9)
    assert who_can_tell(state, other, holding=True) == set()
    assert picture(state, None) != picture(other, None)
