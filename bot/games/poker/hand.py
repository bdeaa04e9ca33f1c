"""All that is true of one hand, secrets included. This is stored."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.poker.events import PublicEvent


class Phase(StrEnum):
    BETTING = "betting"
    # Everyone chooses whether their last card comes up or down.
    CHOOSING = "choosing"
    # No more betting is possible, so the hand is dealt out face up.
    SHOWING = "showing"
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
    # A top-up that is paid for, and joins the stack at the next deal.
    adding: int = 0
    # While they sit out: the deals that they have missed.
    missed: int | None = None
    # In a tournament: the hand in which they went out, and the chips that they began it with.
    went_out: tuple[int, int] | None = None

    # How many of its own cards the seat has been dealt in this hand.
    held: int = 0
    folded: bool = False
    # Someone else has bought the seat since this deal, so its cards and its stake are not theirs.
    # Released snapshots store it under another name.
    sold: bool = field(default=False, name="inherited")
    # All that the seat has put into this hand, and the part of that which is from this round.
    staked: int = 0
    bet: int = 0
    blind: int = 0
    # The bet to match after the seat's last move in this round.
    acted_at: int | None = None
    last_up: bool | None = None

    @property
    def is_live(self) -> bool:
        return self.held > 0 and not self.folded

    @property
    def sits_out(self) -> bool:
        return self.missed is not None

    @property
    def wants_cards(self) -> bool:
        return self.stack > 0 and not (self.left or self.sits_out)

    def but(self, **changes: Any) -> "Player":
        return replace(self, **changes)


class FullBet(Struct, frozen=True):
    """A bet or raise of at least the least size, which an all-in need not be."""

    total: int
    by: int


class Hand(Struct, frozen=True):
    number: int
    dealer: int
    # All the cards of every seat, taken or not, so that someone can still be dealt in.
    cards: tuple[tuple[Card, ...], ...]
    players: tuple[Player, ...]
    # The turn goes clockwise from here: the dealer or the big blind, and then whoever moved last.
    after: int
    round: int = 1
    phase: Phase = Phase.BETTING
    full_bets: tuple[FullBet, ...] = ()
    # Whether anyone has made a move.
    begun: bool = False
    log: tuple[PublicEvent, ...] = ()
    # How many deals with this number were void.
    redeals: int = 0
    # All the shared cards, turned or not, and the big blind's seat, in a game that has them.
    board: tuple[Card, ...] = ()
    big_blind: int | None = None

    def clockwise(self, after: int) -> list[int]:
        return [(after + step) % len(self.players) for step in range(1, len(self.players) + 1)]

    @property
    def live(self) -> list[int]:
        """From the dealer's left."""
        return [seat for seat in self.clockwise(self.dealer) if self.players[seat].is_live]

    @property
    def to_match(self) -> int:
        """A blind still has to be matched when its owner has left."""
        return max(player.bet if player.is_live else min(player.bet, player.blind) for player in self.players)

    @property
    def marker(self) -> int:
        """The seat whose part passes to the next player at the next deal."""
        return self.dealer if self.big_blind is None else self.big_blind

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return self.cards[seat][: self.players[seat].held]

    def but(self, **changes: Any) -> "Hand":
        return replace(self, **changes)

    def with_player(self, seat: int, player: Player) -> "Hand":
        return self.but(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def noting(self, event: PublicEvent) -> "Hand":
        return self.but(log=(*self.log, event))
