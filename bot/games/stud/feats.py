"""Who took the hand that has just ended with sevens."""

from bot.games.poker.feats import just_ended
from bot.games.poker.naming import sevens_take_all
from bot.games.poker.view import PokerView


def sevens(view: PokerView) -> list[int]:
    hand = just_ended(view)
    return [seat for seat, _ in hand.takings] if hand and sevens_take_all(hand) else []
