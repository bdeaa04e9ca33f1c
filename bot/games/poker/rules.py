"""A table's options, and what each poker states for itself: its deal, forced bets, order and best hand."""

from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from bot.games.cards import Card
from bot.games.poker.hand import Hand, Phase, Player
from bot.games.poker.ranking import Strength, poker_strength

LEAST_PLAYERS = 2
# In a round of limit: a bet and three raises.
MOST_BETS = 4
# Someone who sits out for this many hands is cashed out.
MOST_MISSED = 10
TOURNAMENT_CHIPS, HANDS_A_LEVEL = 1_500, 4
# Up to this many entrants, the winner takes all. With more, the first two places share in these percentages.
MOST_FOR_ONE_PRIZE, TWO_PRIZES = 4, (65, 35)


class Betting(StrEnum):
    LIMIT = "limit"
    NO_LIMIT = "no-limit"


class Format(StrEnum):
    CASH = "cash"
    TOURNAMENT = "tournament"


class Rules(Struct, frozen=True):
    """The *stake* is the forced bet that sets a game's size: its ante, or its big blind."""

    players: int = 4
    buy_in: int = 200
    betting: Betting = Betting.NO_LIMIT
    hands: int = 10
    format: Format = Format.CASH

    name: ClassVar[str]
    most_players: ClassVar[int]
    # The option that gives a cash game's stake, its least value, and the fewest stakes in a buy-in.
    stake_option: ClassVar[str]
    least_stake: ClassVar[int]
    stakes_to_buy_in: ClassVar[int]
    # The stake at each level of a tournament. The last one stays.
    levels: ClassVar[tuple[int, ...]]
    # By betting round: how many cards each player has, and how many are shared.
    own_cards: ClassVar[tuple[int, ...]]
    shared_cards: ClassVar[tuple[int, ...]]
    # Whether anyone chooses how a card comes.
    has_choice: ClassVar[bool] = False

    def least_bet(self, number: int, betting_round: int) -> int:
        """In the hand with this number."""
        raise NotImplementedError

    def ante_in(self, number: int) -> int:
        return 0

    def opened(self, hand: Hand, order: Sequence[int]) -> Hand:
        """Places the button and any blinds. `order` has the seats dealt in, from the new `Hand.marker`."""
        return hand.but(dealer=order[0], after=order[0])

    def faces_up(self, player: Player) -> tuple[bool, ...]:
        """Whether each of a player's own cards is dealt face up."""
        return (False,) * player.held

    def interlude(self, hand: Hand) -> Phase | None:
        """What comes between the betting round that has just closed and the next cards."""
        return None

    def strength(self, cards: Sequence[Card]) -> Strength:
        return poker_strength(cards)

    @property
    def rounds(self) -> int:
        return len(self.own_cards)

    @property
    def is_limit(self) -> bool:
        return self.betting is Betting.LIMIT

    @property
    def is_tournament(self) -> bool:
        return self.format is Format.TOURNAMENT

    @property
    def starting_stack(self) -> int:
        return TOURNAMENT_CHIPS if self.is_tournament else self.buy_in

    def is_past_the_end(self, number: int) -> bool:
        return not self.is_tournament and number > self.hands

    def level_in(self, number: int) -> int:
        """A tournament's level in this hand, from 1."""
        return min((number - 1) // HANDS_A_LEVEL + 1, len(self.levels))

    def next_rise(self, number: int) -> int | None:
        """The first hand of the next level, if there is one."""
        level = self.level_in(number)
        return level * HANDS_A_LEVEL + 1 if level < len(self.levels) else None

    def stake(self, number: int) -> int:
        return (
            self.levels[self.level_in(number) - 1] if self.is_tournament else getattr(self, self.stake_option)
        )

    def board(self, hand: Hand) -> tuple[Card, ...]:
        """The shared cards that have been turned."""
        return hand.board[: self.shared_cards[hand.round - 1]]
