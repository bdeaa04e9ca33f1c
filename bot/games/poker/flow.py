"""From one decision to the next: cards, rounds, the end of a hand, the next deal, the end of the game."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.games.cards import pack
from bot.games.interface import RESULT_PAUSES, Event, Outcome, Payment, Step
from bot.games.poker import betting
from bot.games.poker.events import Chose, Dealt, Turned
from bot.games.poker.hand import Hand, Phase, Player
from bot.games.poker.moves import UP, Move
from bot.games.poker.pots import settle
from bot.games.poker.rules import LEAST_PLAYERS, MOST_MISSED, Rules
from bot.games.poker.state import State

SHOWDOWN_PAUSES = 8


def to_act(hand: Hand) -> tuple[int, ...]:
    if hand.phase is Phase.BETTING:
        return () if (seat := betting.bettor(hand)) is None else (seat,)
    here = [(seat, p) for seat, p in enumerate(hand.players) if p.is_live and not p.left]
    if hand.phase is Phase.CHOOSING:
        return tuple(seat for seat, p in here if p.last_up is None and not p.sits_out)
    return tuple(seat for seat, _ in here[:1] if hand.phase is Phase.SHOWING)


def start(kind: type[State], rules: Rules, rng: Random) -> Step[State]:
    players = (Player(rules.starting_stack, net=-rules.starting_stack),) * rules.players
    hand, events = deal(rules, players, 1, rng.randrange(rules.players), rng)
    return Step(kind(rules, hand), events)


def deal(
    rules: Rules, players: tuple[Player, ...], number: int, marker: int, rng: Random
) -> tuple[Hand, tuple[Event, ...]]:
    """`marker` is the new `Hand.marker`, unless that seat is dealt out."""
    each, seats = rules.own_cards[-1], rules.most_players
    deck = rng.sample(pack(), each * seats + rules.shared_cards[-1])
    cards = tuple(tuple(deck[seat * each : (seat + 1) * each]) for seat in range(seats))
    dealt_to = tuple(dealt_in(rules, number, player) for player in players)
    hand = Hand(number, marker, cards, dealt_to, after=marker, board=tuple(deck[each * seats :]))
    hand = opened(rules, hand, marker)
    stacks = tuple(player.stack if player.wants_cards else 0 for player in players)
    dealt = Dealt(number, hand.dealer, cards, stacks, hand.board, audience=())
    # Forced bets can leave nobody to bet. The game's interlude is still to come, so the hand cannot end here.
    hand = _run_on(rules, hand)
    return hand, (dealt, *hand.log)


def opened(rules: Rules, hand: Hand, marker: int) -> Hand:
    return rules.opened(hand, [seat for seat in hand.clockwise(marker - 1) if hand.players[seat].is_live])


def dealt_in(rules: Rules, number: int, player: Player) -> Player:
    """With any ante paid and their first cards, if they want any."""
    fresh = Player(
        player.stack, player.net, player.left, player.habits, player.adding, player.missed, player.went_out
    )
    if not player.wants_cards:
        return fresh
    ante = min(rules.ante_in(number), player.stack)
    return fresh.but(stack=player.stack - ante, held=rules.own_cards[0], staked=ante)


def make_move(state: State, seat: int, move: Move, rng: Random) -> Step[State]:
    hand = state.hand.but(begun=True)
    if hand.phase is Phase.BETTING:
        return carry_on(state, betting.act(state.rules, hand, seat, move), rng)
    if hand.phase is Phase.SHOWING:
        return carry_on(state, _turn(state.rules, hand), rng)
    step = carry_on(state, hand.with_player(seat, hand.players[seat].but(last_up=move == UP)), rng)
    return replace(step, events=(Chose(seat, move == UP, audience=(seat,)), *step.events))


def carry_on(state: State, hand: Hand, rng: Random) -> Step[State]:
    """The step from `state` to the next decision, by way of `hand`: its own hand with something done."""
    hand = _run_on(state.rules, hand)
    events = hand.log[len(state.hand.log) :]
    if hand.phase is not Phase.OVER:
        return Step(replace(state, hand=hand), events)
    step = next_hand(replace(state, hand=hand, last=hand), hand.number + 1, rng)
    pauses = SHOWDOWN_PAUSES if len(hand.live) > 1 else RESULT_PAUSES
    return replace(step, events=(*events, *step.events), pauses=pauses)


def next_hand(state: State, number: int, rng: Random) -> Step[State]:
    """Pays what is owed, then deals; or pays everyone, and ends the game. No pot is outstanding."""
    rules, hand = state.rules, state.hand
    players = tuple(_between_hands(rules, player) for player in hand.players)
    if over := rules.is_past_the_end(number) or sum(p.wants_cards for p in players) < LEAST_PLAYERS:
        players = players if rules.is_tournament else tuple(map(paid_out, players))
    payments = tuple(
        Payment(seat, now.net - was.net)
        for seat, (was, now) in enumerate(zip(hand.players, players, strict=True))
        if now.net > was.net
    )
    if over:
        outcome = _standings(players) if rules.is_tournament else Outcome.by_highest([p.net for p in players])
        return Step(replace(state, hand=hand.but(players=players)), outcome=outcome, payments=payments)
    redeals = hand.redeals + 1 if number == hand.number else 0
    players = tuple(p if p.missed is None else p.but(missed=p.missed + 1) for p in players)
    hand, events = deal(rules, players, number, (hand.marker + 1) % len(players), rng)
    return Step(replace(state, hand=hand.but(redeals=redeals)), events, payments=payments)


def _between_hands(rules: Rules, player: Player) -> Player:
    """Cashes out whoever has gone, and adds a top-up. What would pass the buy-in is paid back."""
    if player.left or (player.missed or 0) >= MOST_MISSED:
        return paid_out(player).but(left=True, missed=None)
    if not (player.stack or player.adding):
        return player.but(missed=None)
    added = min(player.adding, max(rules.buy_in - player.stack, 0))
    return player.but(stack=player.stack + added, adding=0, net=player.net + player.adding - added)


def paid_out(player: Player) -> Player:
    return player.but(stack=0, adding=0, net=player.net + player.stack + player.adding)


def stop(state: State, *, unseen: bool) -> tuple[State, Outcome]:
    """Forced bets go back. Other bets count for nobody, or leaving would undo an all-in that was losing."""
    hand = state.last if unseen and state.last else state.hand
    ante = state.rules.ante_in(hand.number)
    players = [player.but(staked=min(player.staked, player.blind + ante)) for player in hand.players]
    return replace(state, hand=hand), _standings(players)


def _standings(players: Sequence[Player]) -> Outcome:
    """A tournament's places: by chips, then by who went out later, then by who began that hand with more."""
    keys = [(0, *p.went_out) if p.went_out else (1, p.stack + p.staked) for p in players]
    return Outcome.by_highest([sorted(keys).index(key) for key in keys])


def _run_on(rules: Rules, hand: Hand) -> Hand:
    while True:
        if len(hand.live) > 1 and (seats := to_act(hand)):
            if not (hand.phase is Phase.BETTING and hand.players[seat := seats[0]].sits_out):
                return hand
            move = betting.check_or_fold(betting.offer(rules, hand, seat))
            hand = betting.act(rules, hand.but(begun=True), seat, move)
            continue
        hand = betting.close_round(hand)
        if len(hand.live) == 1 or hand.round == rules.rounds:
            return settle(rules, hand)
        interlude = rules.interlude(hand) if hand.phase is Phase.BETTING else None
        hand = hand.but(phase=interlude) if interlude else _turn(rules, hand)


def _turn(rules: Rules, hand: Hand) -> Hand:
    """Deals the cards that open the next round."""
    held, shared = rules.own_cards[hand.round], len(rules.board(hand))
    drawing = [seat for seat in hand.live if hand.players[seat].held < held]
    players = tuple(player.but(held=held) if player.is_live else player for player in hand.players)
    hand = hand.but(players=players, round=hand.round + 1, phase=Phase.BETTING)
    cards = tuple((n, hand.cards_of(n)[-1] if rules.faces_up(players[n])[-1] else None) for n in drawing)
    return hand.noting(Turned(hand.round, cards, rules.board(hand)[shared:]))
