"""A betting round: whose turn it is, what they may do, and doing it."""

from msgspec import Struct

from bot.games.poker.events import Acted
from bot.games.poker.hand import FullBet, Habits, Hand
from bot.games.poker.moves import CHECK, FOLD, WAGERS, Action, Move
from bot.games.poker.pots import return_uncalled
from bot.games.poker.rules import MOST_BETS, Rules
from bot.values.language import Phrase


class Offer(Struct, frozen=True):
    """What a seat may do on its turn. It can always fold."""

    # With nothing to call it may check. This is never more than its stack.
    to_call: int
    # A bet or a raise, and the totals allowed.
    wager: Action
    least: int
    most: int
    # Why it may not bet or raise, if it may not.
    barred: Phrase | None = None


def bettor(hand: Hand) -> int | None:
    """None once the round is complete."""
    with_chips = [s for s in hand.clockwise(hand.after) if hand.players[s].is_live and hand.players[s].stack]
    for seat in with_chips:
        player = hand.players[seat]
        if player.bet < hand.to_match or (player.acted_at is None and len(with_chips) > 1):
            return seat
    return None


def offer(rules: Rules, hand: Hand, seat: int) -> Offer:
    player, to_match = hand.players[seat], hand.to_match
    all_in = player.bet + player.stack
    least = min(to_match + _full_raise(rules, hand), all_in)
    return Offer(
        to_call=min(to_match, all_in) - player.bet,
        wager=Action.RAISE if to_match else Action.BET,
        least=least,
        most=least if rules.is_limit else all_in,
        barred=_barred(rules, hand, seat),
    )


def _full_raise(rules: Rules, hand: Hand) -> int:
    return hand.full_bets[-1].by if hand.full_bets else rules.least_bet(hand.number, hand.round)


def _barred(rules: Rules, hand: Hand, seat: int) -> Phrase | None:
    player, to_match = hand.players[seat], hand.to_match
    if player.bet + player.stack <= to_match:
        return Phrase("Calling takes all your chips, so you cannot raise.")
    if all(hand.players[n].bet + hand.players[n].stack <= to_match for n in hand.live if n != seat):
        return Phrase("Nobody else has the chips to call a raise.")
    if rules.is_limit and len(hand.full_bets) >= MOST_BETS:
        return Phrase("A round has at most a bet and three raises.")
    if player.acted_at is not None and to_match - player.acted_at < _full_raise(rules, hand):
        return Phrase("That all-in was short of a full raise, so it does not reopen the betting for you.")
    return None


def act(rules: Rules, hand: Hand, seat: int, move: Move) -> Hand:
    """Makes a move that the seat's offer allows."""
    player, to_match, wagers = hand.players[seat], hand.to_match, move.action in WAGERS
    chips, habits = 0, _counted(player.habits, offer(rules, hand, seat), move)
    if wagers:
        chips = move.total - player.bet
        if move.total - to_match >= _full_raise(rules, hand):
            hand = hand.but(full_bets=(*hand.full_bets, FullBet(move.total, move.total - to_match)))
    elif move.action is Action.CALL:
        chips = min(to_match - player.bet, player.stack)
    player = player.but(
        stack=player.stack - chips,
        staked=player.staked + chips,
        bet=player.bet + chips,
        folded=move.action is Action.FOLD,
        acted_at=max(to_match, move.total),
        habits=habits,
    )
    event = Acted(seat, move.action, move.total if wagers else chips, all_in=not player.stack)
    return hand.with_player(seat, player).but(after=seat).noting(event)


def _counted(habits: Habits, offered: Offer, move: Move) -> Habits:
    faced = offered.to_call > 0
    return Habits(
        chances=habits.chances + (not offered.barred),
        wagers=habits.wagers + (move.action in WAGERS),
        faced=habits.faced + faced,
        folds=habits.folds + (faced and move.action is Action.FOLD),
    )


def check_or_fold(offered: Offer) -> Move:
    return FOLD if offered.to_call else CHECK


def fold_out_of_turn(hand: Hand, seat: int) -> Hand:
    """A bet of theirs that nobody has called yet is taken back, as if it had not been made. A blind stays."""
    hand = return_uncalled(hand, seat, kept=hand.players[seat].blind)
    hand = hand.with_player(seat, hand.players[seat].but(folded=True)).noting(Acted(seat, Action.FOLD))
    return hand.but(full_bets=tuple(bet for bet in hand.full_bets if bet.total <= hand.to_match))


def close_round(hand: Hand) -> Hand:
    hand = return_uncalled(hand, max(hand.live, key=lambda seat: hand.players[seat].staked))
    players = tuple(player.but(bet=0, acted_at=None) for player in hand.players)
    return hand.but(players=players, after=hand.dealer, full_bets=())
