"""What hands and pots are called, for words and pictures alike."""

from bot.games.cards import Rank
from bot.games.poker.events import Award
from bot.games.poker.ranking import Kind, Strength
from bot.games.poker.view import HandView

# {0} is the first rank of a strength, and {2} and {3} are the plurals of its first two.
_NAMES = {
    Kind.HIGH_CARD: "{0} high",
    Kind.PAIR: "pair of {2}",
    Kind.TWO_PAIR: "two pair, {2} and {3}",
    Kind.THREE_OF_A_KIND: "three {2}",
    Kind.STRAIGHT: "{0}-high straight",
    Kind.FLUSH: "{0}-high flush",
    Kind.FULL_HOUSE: "full house, {2} over {3}",
    Kind.FOUR_OF_A_KIND: "four {2}",
    Kind.STRAIGHT_FLUSH: "{0}-high straight flush",
    Kind.SEVENS: "pair of sevens",
}
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def hand_name(strength: Strength) -> str:
    kind, *ranks = strength
    if (kind, *ranks) == (Kind.STRAIGHT_FLUSH, Rank.ACE):
        return "royal flush"
    words = [Rank(rank).word for rank in ranks[:2]] + ["", ""]
    plurals = [word + ("es" if word == "six" else "s") for word in words[:2]]
    return _NAMES[Kind(kind)].format(*words[:2], *plurals)


def is_sevens(strength: Strength) -> bool:
    return strength[0] == Kind.SEVENS


def short_hand_name(strength: Strength) -> str:
    """For beside the cards themselves."""
    return hand_name(strength).partition(",")[0].rpartition("-high ")[2]


def sevens_take_all(hand: HandView) -> bool:
    return hand.showdown and all(is_sevens(hand.strength(seat)) for seat, _ in hand.takings)


def best_but_short(hand: HandView) -> list[int]:
    """Those with the best hand who were all in for too little to be in every pot."""
    return [seat for seat in hand.awards[0].winners if seat not in hand.awards[-1].pot.seats]


def pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "main pot" if pots > 1 else "pot"
    # The number comes first, since "side pot 1 180" reads as 1,180.
    return f"{_ORDINALS[index - 1]} side pot" if pots > 2 else "side pot"


def why_won(hand: HandView, award: Award) -> str:
    """The winning hand at a showdown and, where a beaten one has the same name, the card that decided."""
    best = hand.strength(award.winners[0])
    beaten = [hand.strength(seat) for seat in award.pot.seats if seat not in award.winners]
    close = [other for other in beaten if hand_name(other) == hand_name(best)]
    if not close:
        return hand_name(best)
    kicker = next(won for won, lost in zip(best, max(close), strict=True) if won != lost)
    return f"{hand_name(best)}, {Rank(kicker).word} kicker"
