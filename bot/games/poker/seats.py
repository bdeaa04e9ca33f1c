"""Buying in, topping up, sitting out, cashing out and calling the game off. Each can come at any moment."""

from random import Random

from msgspec.structs import replace

from bot.games.interface import Claim, Exit, Payment, Refusal, SeatStatus, Step
from bot.games.poker import betting, flow
from bot.games.poker.events import CameBack, CashedOut, SatDown, SatOut, ToppedUp
from bot.games.poker.hand import Habits, Hand, Phase, Player
from bot.games.poker.pots import split
from bot.games.poker.rules import LEAST_PLAYERS
from bot.games.poker.state import State
from bot.values.language import tr


def vacancies(state: State) -> tuple[int, ...]:
    players = state.hand.players
    if not _has_a_deal_to_come(state, _still_dealing(state.hand)):
        return ()
    free = tuple(seat for seat, p in enumerate(players) if not (p.stack or p.adding or p.is_live))
    return (*free, len(players)) if len(players) < state.rules.most_players else free


def _has_a_deal_to_come(state: State, counting_this: bool) -> bool:
    """Whether chips that are brought now would be played with."""
    rules, hand = state.rules, state.hand
    is_last = rules.is_past_the_end(hand.number + 1)
    return not (rules.is_tournament or hand.phase is Phase.OVER or (is_last and not counting_this))


def _still_dealing(hand: Hand) -> bool:
    """A hand is dealt while the last result is still on show, so it stays open until its first move.

    It closes when someone leaves it, or they could leave and come back for better cards.
    """
    withdrawn = any(isinstance(event, CashedOut | SatOut) and event.withdrew for event in hand.log)
    folded = any(player.folded for player in hand.players)
    return hand.round == 1 and hand.phase is Phase.BETTING and not (hand.begun or withdrawn or folded)


def sit_down(state: State, seat: int, rng: Random, *, returning: bool, chips: int) -> Step[State]:
    if seat not in vacancies(state):
        raise Refusal(tr("That seat cannot be bought into now."))
    hand, last = state.hand, state.last
    before = hand.players[seat] if seat < len(hand.players) else Player(0)
    if before.left and not returning:
        before = before.but(habits=Habits(), sold=before.held > 0)
        if last and seat < len(last.players):
            last = last.with_player(seat, last.players[seat].but(sold=True))
    hand = hand.with_player(seat, before.but(left=False, missed=None, stack=chips, net=before.net - chips))
    hand = _deal_in_late(state, hand, seat).noting(SatDown(seat, chips))
    return flow.carry_on(replace(state, last=last), hand, rng)


def _deal_in_late(state: State, hand: Hand, seat: int) -> Hand:
    """Deals the seat in afresh, if the deal is still open."""
    if not _still_dealing(hand):
        return hand
    player = flow.dealt_in(state.rules, hand.number, _undealt(hand.players[seat]))
    return _with_blinds_anew(state, hand.with_player(seat, player))


def _with_blinds_anew(state: State, hand: Hand) -> Hand:
    """Posts any blinds again, since they follow from who is dealt in."""
    if hand.big_blind is None or len(hand.live) < LEAST_PLAYERS:
        return hand
    players = tuple(_undealt(player).but(held=player.held) for player in hand.players)
    marker = state.last.marker + 1 if state.last else hand.marker
    return flow.opened(state.rules, hand.but(players=players), marker)


def status(state: State, seat: int, *, unseen: bool) -> SeatStatus:
    hand, player = state.hand, state.hand.players[seat]
    has = player.stack + player.adding + player.staked * player.is_live
    may_add = not player.left and _has_a_deal_to_come(state, unseen and _still_dealing(hand))
    others = sum(
        bool(p.stack or p.adding or p.is_live) and not (p.left or p.sits_out)
        for n, p in enumerate(hand.players)
        if n != seat
    )
    return SeatStatus(
        top_up=max(state.rules.buy_in - has, 0) * may_add,
        sits_out=player.sits_out,
        may_sit_out=may_add and has > 0 and others >= LEAST_PLAYERS and not player.sits_out,
        has_left=player.left,
    )


def top_up(state: State, seat: int, chips: int, rng: Random, *, unseen: bool) -> Step[State]:
    if not 0 < chips <= status(state, seat, unseen=unseen).top_up:
        raise Refusal(tr("That stack cannot be topped up by so much now."))
    hand, player = state.hand, state.hand.players[seat]
    player = player.but(net=player.net - chips)
    if _still_dealing(hand) and (unseen or not player.held):
        hand = _deal_in_late(state, hand.with_player(seat, player.but(stack=player.stack + chips)), seat)
    else:
        hand = hand.with_player(seat, player.but(adding=player.adding + chips))
    return flow.carry_on(state, hand.noting(ToppedUp(seat, chips)), rng)


def sit_out(state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
    if not status(state, seat, unseen=unseen).may_sit_out:
        raise Refusal(tr("Sitting out needs chips, another hand to come, and two others to play it."))
    withdrew = _withdraws(state.hand, seat, unseen)
    hand = _withdrawn(state, seat) if withdrew else state.hand
    hand = hand.with_player(seat, hand.players[seat].but(missed=int(withdrew)))
    return _play_on(state, hand.noting(SatOut(seat, withdrew)), withdrew, rng)


def come_back(state: State, seat: int, rng: Random) -> Step[State]:
    hand = state.hand.with_player(seat, state.hand.players[seat].but(missed=None))
    hand = hand if hand.players[seat].held else _deal_in_late(state, hand, seat)
    return flow.carry_on(state, hand.noting(CameBack(seat)), rng)


def exit_of(state: State, seat: int, *, unseen: bool) -> Exit:
    player = state.hand.players[seat]
    chips = player.stack + player.adding
    if _withdraws(state.hand, seat, unseen):
        return Exit(Claim.NONE, chips + player.staked)
    if _could_face_a_bet(state.hand, seat):
        return Exit(Claim.FOLDS, chips)
    return Exit(Claim.STAYS_IN if player.is_live else Claim.NONE, chips)


def cash_out(state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
    hand = state.hand
    if hand.phase is Phase.OVER:
        raise Refusal(tr("The game is over."))
    if hand.players[seat].left:
        return Step(state)
    withdrew = _withdraws(hand, seat, unseen)
    if withdrew:
        hand = _withdrawn(state, seat)
    elif _could_face_a_bet(hand, seat):
        hand = betting.fold_out_of_turn(hand, seat)
    chips = hand.players[seat].stack + hand.players[seat].adding
    hand = hand.with_player(seat, flow.paid_out(hand.players[seat]).but(left=True, missed=None))
    step = _play_on(state, hand.noting(CashedOut(seat, chips, withdrew)), withdrew, rng)
    return replace(step, payments=_payments([(seat, chips), *((p.seat, p.chips) for p in step.payments)]))


def _withdraws(hand: Hand, seat: int, unseen: bool) -> bool:
    player = hand.players[seat]
    return unseen and player.is_live and not (player.left or hand.begun or hand.phase is Phase.SHOWING)


def _withdrawn(state: State, seat: int) -> Hand:
    return _with_blinds_anew(state, state.hand.with_player(seat, _undealt(state.hand.players[seat])))


def _play_on(state: State, hand: Hand, withdrew: bool, rng: Random) -> Step[State]:
    return _void(state, hand, rng) if withdrew and len(hand.live) == 1 else flow.carry_on(state, hand, rng)


def _could_face_a_bet(hand: Hand, seat: int) -> bool:
    """Someone who could not has paid all that the hand will cost, so they keep their claim on the pot."""
    player = hand.players[seat]
    others_have_chips = any(hand.players[other].stack for other in hand.live if other != seat)
    return player.is_live and player.stack > 0 and (player.bet < hand.to_match or others_have_chips)


def _undealt(player: Player) -> Player:
    return player.but(stack=player.stack + player.staked, staked=0, bet=0, blind=0, held=0)


def _void(state: State, hand: Hand, rng: Random) -> Step[State]:
    hand = hand.but(players=tuple(map(_undealt, hand.players)), phase=Phase.OVER)
    step = flow.next_hand(replace(state, hand=hand), hand.number, rng)
    return replace(step, events=(hand.log[-1], *step.events))


def call_off(state: State) -> tuple[Payment, ...]:
    hand = state.hand
    owed = [(seat, p.stack + p.adding + (0 if p.sold else p.staked)) for seat, p in enumerate(hand.players)]
    # Whoever folded these chips has lost the seat that they would go back to.
    if unclaimed := sum(player.staked for player in hand.players if player.sold):
        owed += split(unclaimed, hand.live)
    return _payments(owed)


def _payments(owed: list[tuple[int, int]]) -> tuple[Payment, ...]:
    """At most one for each seat, and none of nothing."""
    seats = sorted({seat for seat, chips in owed if chips})
    return tuple(Payment(seat, sum(chips for payee, chips in owed if payee == seat)) for seat in seats)
