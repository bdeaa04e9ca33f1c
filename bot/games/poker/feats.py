"""Who did something rare in the hand that has just ended, from the channel's view."""

from bot.games.poker.ranking import Kind
from bot.games.poker.view import HandView, PokerView

# A pot is huge from this many starting stacks.
HUGE_POT = 2


def just_ended(view: PokerView) -> HandView | None:
    """A game can also end with a void deal, when the last result is old news."""
    return None if view.over and not view.table.awards else view.last_hand


def rare_hand(view: PokerView) -> list[int]:
    """Those who won a showdown with four of a kind or a straight flush that was not all on the board."""
    hand = just_ended(view)
    if not (hand and hand.showdown):
        return []
    shared = hand.rules.strength(hand.board)[0]
    rare = {Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH} - {shared}
    return [seat for seat, _ in hand.takings if hand.strength(seat)[0] in rare]


def huge_pot(view: PokerView) -> list[int]:
    """Every tournament ends in large pots, so there it takes half of all the chips as well."""
    rules, hand = view.rules, just_ended(view)
    least = rules.starting_stack * max(HUGE_POT, rules.players / 2 * rules.is_tournament)
    return [seat for seat, chips in hand.takings if chips >= least] if hand else []
