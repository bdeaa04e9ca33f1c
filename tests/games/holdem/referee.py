"""Plays one seeded hand of Hold'em at our table and at PokerKit's, and compares them at every turn."""

from collections import Counter
from random import Random

from pokerkit import Automation, FixedLimitTexasHoldem, NoLimitTexasHoldem

from bot.games.cards import pack
from bot.games.poker.hand import Phase
from tests.games.holdem.table import Table

# PokerKit gives all of a pot's odd chips to one winner, so amounts here divide among any number up to nine.
UNIT = 2_520
BIG_BLIND = 2 * UNIT
_BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
_AUTOMATIC = tuple(each for each in Automation if each not in _BY_HAND)


def spelt(cards):
    return "".join(card.rank.letter + card.suit.lower() for card in cards)


def play_both(seed):
    """Raises `AssertionError` at a difference. Returns counts of what the hand had in it."""
    rng, count, is_limit = Random(seed), 2 + seed % 8, seed % 5 == 0
    stacks = [rng.randint(1, rng.choice([6, 40, 120])) * UNIT for _ in range(count)]
    deck = rng.sample(pack(), 2 * count + 5)
    hands, board = [deck[2 * n : 2 * n + 2] for n in range(count)], deck[-5:]
    ours = Table(
        *(" ".join(map(str, hand)) for hand in hands),
        board=" ".join(map(str, board)),
        stacks=stacks,
        big_blind=BIG_BLIND,
        buy_in=2 * BIG_BLIND,
        betting="limit" if is_limit else "no-limit",
        hands=1,
    )
    # Our seats in PokerKit's order, which ends with the button. Our last seat is the big blind.
    seats = [1, 0] if count == 2 else [count - 2, count - 1, *range(count - 2)]
    game, bets = (FixedLimitTexasHoldem, 2) if is_limit else (NoLimitTexasHoldem, 1)
    sizes = (BIG_BLIND, 2 * BIG_BLIND)[:bets]
    theirs = game.create_state(
        _AUTOMATIC, True, 0, (UNIT, BIG_BLIND), *sizes, [stacks[n] for n in seats], count
    )
    seen = Counter(hands=1)
    while theirs.status:
        if theirs.can_burn_card():
            theirs.burn_card("??")
        elif theirs.can_deal_hole():
            index = theirs.hole_dealee_index
            theirs.deal_hole(spelt([hands[seats[index]][len(theirs.hole_cards[index])]]))
        elif theirs.can_deal_board():
            theirs.deal_board(spelt(board[len(theirs.board_cards) :][: theirs.board_dealing_count]))
        else:
            _move_both(ours, theirs, seats, rng, seen)
    assert ours.state.hand.phase is not Phase.BETTING
    seen["dealt out face up"] += ours.state.hand.phase is Phase.SHOWING
    awards = ours.check_until(lambda hand: hand.phase is Phase.OVER).view().last_hand.awards
    assert [ours.stacks[n] for n in seats] == theirs.stacks
    seen["with side pots"] += len(awards) > 1
    seen["with a split pot"] += any(len(award.winners) > 1 for award in awards)
    return seen


def _move_both(ours, theirs, seats, rng, seen):
    if not theirs.checking_or_calling_amount and sum(map(bool, _live_stacks(theirs))) == 1:
        # PokerKit asks for a check from the last player with chips, who has nobody to bet against.
        seen["empty checks that only PokerKit asks for"] += 1
        theirs.check_or_call()
        return
    seat, luck = seats[theirs.actor_index], rng.random()
    assert ours.to_act == (seat,)
    offer = ours.view(seat).offer
    assert offer.to_call == theirs.checking_or_calling_amount
    seen["turns"] += 1
    may_raise = _compare_raises(ours, theirs, offer, seen)
    if luck < 0.3 and may_raise:
        total = rng.choice(
            [offer.least, offer.least, offer.most, rng.randrange(offer.least, offer.most + 1, UNIT)]
        )
        ours.play(f"{offer.wager} {total}")
        theirs.complete_bet_or_raise_to(total)
    elif luck > 0.75 and offer.to_call:
        ours.play("fold")
        theirs.fold()
    else:
        ours.play("call" if offer.to_call else "check")
        theirs.check_or_call()


def _live_stacks(theirs):
    return [stack for stack, is_live in zip(theirs.stacks, theirs.statuses, strict=True) if is_live]


def _compare_raises(ours, theirs, offer, seen):
    """Whether both tables allow a raise. They may differ only where our rulebook differs from PokerKit."""
    hand = ours.state.hand
    if bool(offer.barred) != theirs.can_complete_bet_or_raise_to():
        if not offer.barred:
            assert offer.least == theirs.min_completion_betting_or_raising_to_amount
            assert offer.most == theirs.max_completion_betting_or_raising_to_amount
            seen["least raises"] += 1
        return not offer.barred
    if hand.to_match > (hand.full_bets[-1].total if hand.full_bets else 0) or _had_a_short_all_in(hand):
        seen["rights to raise that differ after a short all-in"] += 1
    else:
        assert (ours.state.rules.is_limit, hand.round, len(hand.full_bets)) == (True, 1, 4)
        seen["fourth raises of the big blind that only PokerKit allows"] += 1
    return False


def _had_a_short_all_in(hand):
    """In this round. PokerKit counts one towards limit's raises."""
    full = {bet.total for bet in hand.full_bets}
    return any(
        player.is_live and not player.stack and player.bet not in {0, *full} for player in hand.players
    )
