"""All that is true of a table, secrets included. This is stored."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.stud.events import PublicEvent
from bot.games.stud.rules import Rules


class Phase(StrEnum):
    BETTING = "betting"
    CHOOSING = "choosing"
    OVER = "over"


class Habits(Struct, frozen=True, omit_defaults=True):
    """How someone has played since they sat down. Anyone at the table could have counted it."""

    # Turns on which they could bet or raise, and those on which they did.
    chances: int = 0
    wagers: int = 0
    # Turns on which they faced a bet, and those on which they folded to it.
    faced: int = 0
    folds: int = 0


class Player(Struct, frozen=True, omit_defaults=True):
    stack: int
    # Paid out, less bought in, over all the seat's buy-ins.
    net: int = 0
    left: bool = False
    habits: Habits = Habits()

    # How many of its seven cards the seat has been dealt in this hand.
    held: int = 0
    folded: bool = False
    # Someone else has bought the seat since this deal, so its cards and its stake are not theirs.
    # Released snapshots store it under another name.
    sold: bool = field(default=False, name="inherited")
    # All that the seat has put into this hand, and the part of that which is from this round.
    staked: int = 0
    bet: int = 0
    # The bet to match after the seat's last move in this round.
    acted_at: int | None = None
    last_up: bool | None = None

    @property
    def is_live(self) -> bool:
        return self.held > 0 and not self.folded

    def but(self, **changes: Any) -> "Player":
        return replace(self, **changes)


class FullBet(Struct, frozen=True):
    """A bet or raise of at least the least size, which an all-in need not be."""

    total: int
    by: int


class StudHand(Struct, frozen=True):
    number: int
    dealer: int
    # Seven cards for each of seven seats, taken or not, so that someone can still be dealt in.
    cards: tuple[tuple[Card, ...], ...]
    players: tuple[Player, ...]
    # The turn goes clockwise from here: the dealer, and then whoever moved last.
    after: int
    round: int = 1
    phase: Phase = Phase.BETTING
    full_bets: tuple[FullBet, ...] = ()
    # Whether anyone has made a move.
    begun: bool = False
    log: tuple[PublicEvent, ...] = ()
    # How many deals with this number were void.
    redeals: int = 0

    def clockwise(self, after: int) -> list[int]:
        return [(after + step) % len(self.players) for step in range(1, len(self.players) + 1)]

    @property
    def live(self) -> list[int]:
        """From the dealer's left."""
        return [seat for seat in self.clockwise(self.dealer) if self.players[seat].is_live]

    @property
    def to_match(self) -> int:
        return max((player.bet for player in self.players if player.is_live), default=0)

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return self.cards[seat][: self.players[seat].held]

    def but(self, **changes: Any) -> "StudHand":
        return replace(self, **changes)

    def with_player(self, seat: int, player: Player) -> "StudHand":
        return self.but(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def noting(self, event: PublicEvent) -> "StudHand":
        return self.but(log=(*self.log, event))


class State(Struct, frozen=True):
    rules: Rules
    # Its phase is OVER only when the game is.
    hand: StudHand
    # As it stood when the pots had been won.
    last: StudHand | None = None
