"""From one decision to the next: cards, rounds, the end of a hand, the next deal, the end of the game."""

from random import Random

from msgspec.structs import replace

from bot.games.cards import pack
from bot.games.interface import RESULT_PAUSES, Event, Outcome, Payment, Step
from bot.games.stud import betting
from bot.games.stud.events import Chose, Dealt, Turned
from bot.games.stud.moves import UP, Move
from bot.games.stud.pots import settle
from bot.games.stud.rules import LEAST_PLAYERS, MOST_PLAYERS, ROUNDS, Rules
from bot.games.stud.state import Phase, Player, State, StudHand

SHOWDOWN_PAUSES = 8


def to_act(hand: StudHand) -> tuple[int, ...]:
    if hand.phase is Phase.CHOOSING:
        players = enumerate(hand.players)
        return tuple(seat for seat, p in players if p.is_live and p.last_up is None and not p.left)
    seat = betting.bettor(hand) if hand.phase is Phase.BETTING else None
    return () if seat is None else (seat,)


def start(rules: Rules, rng: Random) -> Step[State]:
    players = (Player(rules.buy_in, net=-rules.buy_in),) * rules.players
    hand, events = deal(rules, players, 1, rng.randrange(rules.players), rng)
    return Step(State(rules, hand), events)


def deal(
    rules: Rules, players: tuple[Player, ...], number: int, dealer: int, rng: Random
) -> tuple[StudHand, tuple[Event, ...]]:
    deck = rng.sample(pack(), 7 * MOST_PLAYERS)
    cards = tuple(tuple(deck[seat * 7 : seat * 7 + 7]) for seat in range(MOST_PLAYERS))
    dealt = Dealt(number, dealer, cards, tuple(player.stack for player in players), audience=())
    hand = StudHand(number, dealer, cards, tuple(dealt_in(rules, player) for player in players), after=dealer)
    # Antes can leave nobody to bet. The last card still has to be chosen, so the hand cannot end here.
    hand = _run_on(rules, hand)
    return hand, (dealt, *hand.log)


def dealt_in(rules: Rules, player: Player) -> Player:
    """With an ante paid and two cards, if they have any chips."""
    ante = min(rules.ante, player.stack)
    fresh = Player(player.stack - ante, player.net, player.left, player.habits)
    return fresh.but(held=2, staked=ante) if ante else fresh


def make_move(state: State, seat: int, move: Move, rng: Random) -> Step[State]:
    hand = state.hand.but(begun=True)
    if hand.phase is Phase.BETTING:
        return carry_on(state, betting.act(state.rules, hand, seat, move), rng)
    step = carry_on(state, hand.with_player(seat, hand.players[seat].but(last_up=move == UP)), rng)
    return replace(step, events=(Chose(seat, move == UP, audience=(seat,)), *step.events))


def carry_on(state: State, hand: StudHand, rng: Random) -> Step[State]:
    """The step from `state` to the next decision, by way of `hand`: its own hand with something done."""
    hand = _run_on(state.rules, hand)
    events = hand.log[len(state.hand.log) :]
    if hand.phase is not Phase.OVER:
        return Step(replace(state, hand=hand), events)
    step = next_hand(State(state.rules, hand, last=hand), hand.number + 1, rng)
    pauses = SHOWDOWN_PAUSES if len(hand.live) > 1 else RESULT_PAUSES
    return replace(step, events=(*events, *step.events), pauses=pauses)


def next_hand(state: State, number: int, rng: Random) -> Step[State]:
    """Pays those who have left, then deals; or pays everyone, and ends the game. No pot is outstanding."""
    hand = state.hand
    staying = [s for s in hand.clockwise(hand.dealer) if hand.players[s].stack and not hand.players[s].left]
    over = number > state.rules.hands or len(staying) < LEAST_PLAYERS
    owed = {seat: p.stack for seat, p in enumerate(hand.players) if p.stack and (over or p.left)}
    players = tuple(paid_out(p) if seat in owed else p for seat, p in enumerate(hand.players))
    payments = tuple(Payment(seat, chips) for seat, chips in owed.items())
    if over:
        outcome = Outcome.by_highest([player.net for player in players])
        return Step(replace(state, hand=hand.but(players=players)), outcome=outcome, payments=payments)
    redeals = hand.redeals + 1 if number == hand.number else 0
    hand, events = deal(state.rules, players, number, staying[0], rng)
    return Step(replace(state, hand=hand.but(redeals=redeals)), events, payments=payments)


def paid_out(player: Player) -> Player:
    return player.but(stack=0, net=player.net + player.stack)


def _run_on(rules: Rules, hand: StudHand) -> StudHand:
    while len(hand.live) == 1 or not to_act(hand):
        was_betting = hand.phase is Phase.BETTING
        hand = betting.close_round(hand)
        if len(hand.live) == 1 or hand.round == ROUNDS:
            return settle(rules, hand)
        hand = hand.but(phase=Phase.CHOOSING) if was_betting and hand.round == ROUNDS - 1 else _turn(hand)
    return hand


def _turn(hand: StudHand) -> StudHand:
    players = tuple(player.but(held=player.held + 1) if player.is_live else player for player in hand.players)
    hand = hand.but(players=players, round=hand.round + 1, phase=Phase.BETTING)
    cards = tuple(
        (seat, hand.cards_of(seat)[-1] if hand.round < ROUNDS or players[seat].last_up else None)
        for seat in hand.live
    )
    return hand.noting(Turned(hand.round, cards))
