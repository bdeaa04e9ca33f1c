"""What makes Sevens Take All itself: seven cards each, antes, a last card up or down, and the sevens."""

from collections.abc import Sequence

from bot.games.cards import Card, Rank
from bot.games.poker.hand import Hand, Phase, Player
from bot.games.poker.ranking import Kind, Strength, poker_strength
from bot.games.poker.rules import Betting, Rules


class StudRules(Rules, frozen=True):
    betting: Betting = Betting.LIMIT
    ante: int = 5
    kickers: bool = False

    name = "Sevens Take All"
    most_players = 7
    stake_option, least_stake, stakes_to_buy_in = "ante", 1, 3
    levels = (10, 20, 30, 40, 60, 100, 150, 250, 400, 600, 1_000, 2_000, 5_000)
    own_cards, shared_cards = (2, 3, 4, 5, 6, 7), (0,) * 6
    has_choice = True

    def least_bet(self, number: int, betting_round: int) -> int:
        return self.stake(number) * (4 if self.is_limit and betting_round > 3 else 2)

    def ante_in(self, number: int) -> int:
        return self.stake(number)

    def faces_up(self, player: Player) -> tuple[bool, ...]:
        return (False, False, True, True, True, True, bool(player.last_up))[: player.held]

    def interlude(self, hand: Hand) -> Phase | None:
        return Phase.CHOOSING if hand.round == self.rounds - 1 else None

    def strength(self, cards: Sequence[Card]) -> Strength:
        return strength(cards, self.kickers)


def strength(cards: Sequence[Card], kickers: bool = False) -> Strength:
    """Of up to seven cards. A pair of sevens beats everything."""
    ranks = [card.rank for card in cards]
    if ranks.count(Rank.SEVEN) < 2:
        return poker_strength(cards)
    ranks.remove(Rank.SEVEN)
    ranks.remove(Rank.SEVEN)
    return (Kind.SEVENS, *sorted(ranks, reverse=True)) if kickers else (Kind.SEVENS,)


def has_sevens(cards: Sequence[Card]) -> bool:
    return sum(card.rank is Rank.SEVEN for card in cards) >= 2
