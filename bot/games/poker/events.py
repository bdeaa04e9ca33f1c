"""What happens in a hand. The tags are stored, and never change."""

from msgspec import Struct

from bot.games.cards import Card
from bot.games.interface import Event
from bot.games.poker.moves import Action


class Dealt(Event, frozen=True, tag="dealt"):
    """For nobody's eyes: the cards that each seat would get, and what those dealt in had before paying."""

    number: int
    dealer: int
    cards: tuple[tuple[Card, ...], ...]
    stacks: tuple[int, ...]
    board: tuple[Card, ...] = ()


class Acted(Event, frozen=True, tag="acted"):
    seat: int
    action: Action
    # What a call cost, or the total of a bet or raise.
    chips: int = 0
    all_in: bool = False


class Chose(Event, frozen=True, tag="chose"):
    """For that seat alone: how its last card is to come."""

    seat: int
    up: bool


class Turned(Event, frozen=True, tag="turned"):
    """The cards that open a round: one to each live seat (None if it is down), or more on the board."""

    round: int
    cards: tuple[tuple[int, Card | None], ...]
    board: tuple[Card, ...] = ()


class Returned(Event, frozen=True, tag="returned"):
    """Chips that nobody called."""

    seat: int
    chips: int


class SatDown(Event, frozen=True, tag="sat_down"):
    seat: int
    chips: int


class CashedOut(Event, frozen=True, tag="cashed_out"):
    seat: int
    chips: int
    # They were dealt in, but nobody had moved, so they took their ante or blind with them.
    withdrew: bool = False


class ToppedUp(Event, frozen=True, tag="topped_up"):
    seat: int
    chips: int


class SatOut(Event, frozen=True, tag="sat_out"):
    seat: int
    # As for `CashedOut`.
    withdrew: bool = False


class CameBack(Event, frozen=True, tag="came_back"):
    """The end of sitting out."""

    seat: int


class Pot(Struct, frozen=True):
    chips: int
    # The live seats that can win it, from the dealer's left.
    seats: tuple[int, ...]


class Award(Struct, frozen=True):
    pot: Pot
    # Each winner, and their chips.
    shares: tuple[tuple[int, int], ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, _ in self.shares)


class Settled(Event, frozen=True, tag="settled"):
    """The main pot comes first. Nothing is `shown` when all but one have folded."""

    awards: tuple[Award, ...]
    shown: tuple[tuple[int, tuple[Card, ...]], ...]

    @property
    def winners(self) -> list[int]:
        return sorted({seat for award in self.awards for seat in award.winners})


SeatEvent = Acted | Returned | SatDown | CashedOut | ToppedUp | SatOut | CameBack
PublicEvent = SeatEvent | Turned | Settled
PokerEvent = PublicEvent | Dealt | Chose
