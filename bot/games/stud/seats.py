"""Buying in, cashing out and calling the game off, all of which can come at any moment."""

from random import Random

from msgspec.structs import replace

from bot.games.interface import Claim, Exit, Payment, Refusal, Step
from bot.games.stud import betting, flow
from bot.games.stud.events import CashedOut, SatDown
from bot.games.stud.pots import split
from bot.games.stud.rules import MOST_PLAYERS
from bot.games.stud.state import Habits, Phase, Player, State, StudHand


def vacancies(state: State) -> tuple[int, ...]:
    hand = state.hand
    if hand.phase is Phase.OVER or (hand.number == state.rules.hands and not _still_dealing(hand)):
        return ()
    free = tuple(seat for seat, player in enumerate(hand.players) if not player.stack and not player.is_live)
    return (*free, len(hand.players)) if len(hand.players) < MOST_PLAYERS else free


def _still_dealing(hand: StudHand) -> bool:
    """A hand is dealt while the last result is still on show, so it stays open until its first move.

    It closes when someone leaves it, or they could leave and come back for better cards.
    """
    withdrawn = any(isinstance(event, CashedOut) and event.withdrew for event in hand.log)
    folded = any(player.folded for player in hand.players)
    return hand.round == 1 and not (hand.begun or withdrawn or folded)


def sit_down(state: State, seat: int, rng: Random, *, returning: bool) -> Step[State]:
    if seat not in vacancies(state):
        raise Refusal("That seat cannot be bought into now.")
    hand, last, buy_in = state.hand, state.last, state.rules.buy_in
    before = hand.players[seat] if seat < len(hand.players) else Player(0)
    if before.left and not returning:
        before = before.but(habits=Habits(), sold=before.held > 0)
        if last and seat < len(last.players):
            last = last.with_player(seat, last.players[seat].but(sold=True))
    player = before.but(left=False, stack=buy_in, net=before.net - buy_in)
    if _still_dealing(hand):
        player = flow.dealt_in(state.rules, player)
    hand = hand.with_player(seat, player).noting(SatDown(seat, buy_in))
    return flow.carry_on(replace(state, last=last), hand, rng)


def exit_of(state: State, seat: int, *, unseen: bool) -> Exit:
    player = state.hand.players[seat]
    if _withdraws(state.hand, seat, unseen):
        return Exit(Claim.NONE, player.stack + player.staked)
    if _could_face_a_bet(state.hand, seat):
        return Exit(Claim.FOLDS, player.stack)
    return Exit(Claim.STAYS_IN if player.is_live else Claim.NONE, player.stack)


def cash_out(state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
    hand = state.hand
    if hand.phase is Phase.OVER:
        raise Refusal("The game is over.")
    if hand.players[seat].left:
        return Step(state)
    withdrew = _withdraws(hand, seat, unseen)
    if withdrew:
        hand = hand.with_player(seat, _undealt(hand.players[seat]))
    elif _could_face_a_bet(hand, seat):
        hand = betting.fold_out_of_turn(hand, seat)
    chips = hand.players[seat].stack
    hand = hand.with_player(seat, flow.paid_out(hand.players[seat]).but(left=True))
    hand = hand.noting(CashedOut(seat, chips, withdrew))
    step = _void(state, hand, rng) if withdrew and len(hand.live) == 1 else flow.carry_on(state, hand, rng)
    return replace(step, payments=_payments([(seat, chips), *((p.seat, p.chips) for p in step.payments)]))


def _withdraws(hand: StudHand, seat: int, unseen: bool) -> bool:
    return unseen and hand.players[seat].is_live and not hand.players[seat].left and not hand.begun


def _could_face_a_bet(hand: StudHand, seat: int) -> bool:
    """Someone who could not has paid all that the hand will cost, so they keep their claim on the pot."""
    player = hand.players[seat]
    others_have_chips = any(hand.players[other].stack for other in hand.live if other != seat)
    return player.is_live and player.stack > 0 and (player.bet < hand.to_match or others_have_chips)


def _undealt(player: Player) -> Player:
    return player.but(stack=player.stack + player.staked, staked=0, held=0)


def _void(state: State, hand: StudHand, rng: Random) -> Step[State]:
    hand = hand.but(players=tuple(map(_undealt, hand.players)), phase=Phase.OVER)
    step = flow.next_hand(replace(state, hand=hand), hand.number, rng)
    return replace(step, events=(hand.log[-1], *step.events))


def call_off(state: State) -> tuple[Payment, ...]:
    hand = state.hand
    owed = [(seat, p.stack + (0 if p.sold else p.staked)) for seat, p in enumerate(hand.players)]
    # Whoever folded these chips has lost the seat that they would go back to.
    if unclaimed := sum(player.staked for player in hand.players if player.sold):
        owed += split(unclaimed, hand.live)
    return _payments(owed)


def _payments(owed: list[tuple[int, int]]) -> tuple[Payment, ...]:
    """At most one for each seat, and none of nothing."""
    seats = sorted({seat for seat, chips in owed if chips})
    return tuple(Payment(seat, sum(chips for payee, chips in owed if payee == seat)) for seat in seats)
