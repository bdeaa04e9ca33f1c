"""PokerKit, as an independent referee of everything but the sevens."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bot.games.cards import Rank, Suit, pack
from bot.games.poker.hand import Phase
from bot.games.stud.rules import strength
from tests.games.stud.table import Table

pokerkit = pytest.importorskip("pokerkit")

ORDINARY = [card for card in pack() if card.rank is not Rank.SEVEN or card.suit is Suit.CLUBS]
# Short packs make the rare hands common.
PACKS = (
    ORDINARY,
    [card for card in ORDINARY if card.suit in (Suit.CLUBS, Suit.HEARTS)],
    [card for card in ORDINARY if card.rank in (2, 3, 4, 5, 6, 14)],
    [card for card in ORDINARY if card.rank >= 9],
)
# PokerKit gives all of a pot's odd chips to one winner, so amounts here divide among any number.
UNIT = 420


def spelt(cards):
    return "".join(card.rank.letter + card.suit.lower() for card in cards)


def test_a_sample_of_hands_is_in_the_same_order():
    rng = Random(7)
    hands = sorted((rng.sample(PACKS[n % 4], 7) for n in range(2000)), key=strength)
    ranked = [(strength(hand), pokerkit.StandardHighHand.from_game(spelt(hand))) for hand in hands]
    for (ours, theirs), (our_next, their_next) in pairwise(ranked):
        assert theirs == their_next if ours == our_next else theirs < their_next
    assert len({ours[0] for ours, _ in ranked}) == 9


def referee(stacks):
    def street(*faces):
        return pokerkit.Street(False, faces, 0, False, pokerkit.Opening.POSITION, 2 * UNIT, None)

    by_hand = (pokerkit.Automation.HOLE_DEALING, pokerkit.Automation.CARD_BURNING)
    return pokerkit.State(
        tuple(each for each in pokerkit.Automation if each not in by_hand),
        pokerkit.Deck.STANDARD,
        (pokerkit.StandardHighHand,),
        (street(False, False), *[street(True)] * 4, street(False)),
        pokerkit.BettingStructure.NO_LIMIT,
        True,
        UNIT,
        0,
        0,
        stacks,
        len(stacks),
    )


def play_both(seed):
    """One hand of no-limit at both tables. Returns ours, the referee's, and its pots as the betting ended."""
    rng = Random(seed)
    stacks = [rng.randint(2, 30) * UNIT for _ in range(rng.randint(2, 7))]
    deck = rng.sample(ORDINARY, 49)
    hands = [deck[seat * 7 : seat * 7 + 7] for seat in range(len(stacks))]
    table = Table(
        *(" ".join(map(str, hand)) for hand in hands),
        stacks=stacks,
        ante=UNIT,
        buy_in=3 * UNIT,
        betting="no-limit",
        hands=1,
    )
    theirs, pots = referee(stacks), []
    while theirs.status:
        if theirs.can_deal_hole():
            pots = [(pot.amount, pot.player_indices) for pot in theirs.pots]
            seat = theirs.hole_dealee_index
            theirs.deal_hole(spelt([hands[seat][len(theirs.hole_cards[seat])]]))
        else:
            table.check_until(lambda hand: hand.phase is Phase.BETTING)
            move_both(table, theirs, rng)
    return table.check_until(lambda hand: hand.phase is Phase.OVER), theirs, pots


def move_both(table, theirs, rng):
    assert table.to_act == (theirs.actor_index,)
    offer, luck = table.view(theirs.actor_index).offer, rng.random()
    assert offer.to_call == theirs.checking_or_calling_amount
    if luck < 0.35 and not offer.barred and theirs.can_complete_bet_or_raise_to():
        total = rng.choice([offer.least, offer.most, rng.randrange(offer.least, offer.most + 1, UNIT)])
        table.play(f"{offer.wager} {total}")
        theirs.complete_bet_or_raise_to(total)
    elif luck > 0.85 and offer.to_call:
        table.play("fold")
        theirs.fold()
    else:
        table.play("call" if offer.to_call else "check")
        theirs.check_or_call()


def test_turns_prices_side_pots_and_stacks_are_the_same():
    compared = Counter()
    for seed in range(150):
        table, theirs, pots = play_both(seed)
        assert table.stacks == theirs.stacks, seed
        hand = table.view().last_hand
        # With no betting after the last cards, the referee's pots were already final.
        if hand.showdown and not any(map(hand.last_move, range(len(hand.seats)))):
            assert [(award.pot.chips, award.pot.seats) for award in hand.awards] == pots, seed
            compared[len(pots)] += 1
    assert compared.total() > 100
    assert set(compared) >= {1, 2, 3, 4, 5}
