"""A table: who sits there, the game's state, and what is due when. This is the stored snapshot."""

from enum import StrEnum
from functools import cached_property
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from bot.games import GAMES
from bot.games.interface import AnyGame, CashGame, Seating, State
from bot.refusal import Refusal

Options = dict[str, str | int | bool]


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    FORFEIT = "forfeit"
    ABANDONED = "abandoned"
    IDLE = "idle"
    BY_HOST = "by_host"
    BY_AGREEMENT = "by_agreement"
    BY_MODERATOR = "by_moderator"
    WITH_THE_NIGHT = "with_the_night"
    SET_ASIDE = "set_aside"


class Seat(Struct, frozen=True, omit_defaults=True):
    # With nobody, the seat is empty in a lobby and a computer's in play.
    player: int | None = None
    # The seat is being kept: in a lobby until they tap in again, and in play by the computer.
    # In a cash game they have cashed out.
    away: bool = False
    missed_turns: int = 0
    agrees_to_end: bool = False
    # Has asked, while waiting, for the timeout's move as soon as their turn comes.
    decided_ahead: bool = False

    @property
    def present(self) -> bool:
        return self.player is not None and not self.away


class Turn(Struct, frozen=True, omit_defaults=True):
    """A move that a seat owes."""

    seat: int
    # Buttons carry this number, so that a tap can only ever answer the question that it was drawn for.
    decision: int
    due: float
    # A computer's move or a forced one: nobody is asked, and it is made when due.
    automatic: bool = False
    remind_at: float | None = None
    reminded: bool = False


class Fixture(Struct, frozen=True):
    """A table's place in a club night. Such a table has no host, and plays on with nobody present."""

    night: int
    round: int
    number: int
    # Other tables are still playing the same deals, so nothing public may show them.
    sealed: bool = False
    # The round's time is up, and the computer plays every seat without a pause.
    hurried: bool = False


class Table(Struct, Generic[State], frozen=True, kw_only=True, dict=True):
    format: int = 1
    id: int
    version: int
    server_id: int
    channel_id: int
    game_key: str
    options: Options
    stake: int = 0
    # The server's when the table opened. With None, the host's.
    turn_seconds: int | None = None
    host: int | None
    seats: tuple[Seat, ...]
    # The table whose "Play again" opened this one.
    follows: int | None = None
    fixture: Fixture | None = None
    stage: Stage = Stage.LOBBY
    state: State | None = None
    hands_ended: int = 0
    turns: tuple[Turn, ...] = ()
    # When an idle lobby closes, or a hand's result gives way to the next deal.
    waits_until: float | None = None
    ending: Ending | None = None
    # Each seat's place, 0 being first. Empty unless the table ended with a result.
    places: tuple[int, ...] = ()
    # At the end, by player: the chips won or lost.
    nets: dict[int, int] = {}
    # At the end, by player: the rating before and after.
    ratings: dict[int, tuple[float, float]] = {}

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def cash_game(self) -> CashGame[Any, Any, Any, Any] | None:
        return self.game if isinstance(self.game, CashGame) else None

    @property
    def price(self) -> int:
        """The chips that a seat takes."""
        return self.cash_game.buy_in(self.rules) if self.cash_game else self.stake

    @property
    def can_be_forfeited(self) -> bool:
        return not (self.is_practice or self.cash_game)

    @cached_property
    def rules(self) -> Any:
        counted = {} if self.state is None else {"players": len(self.seats)}
        return self.game.rules(**(self.options | counted))

    @property
    def seating(self) -> Seating:
        seating = self.game.seating(self.rules)
        if players := self.options.get("players"):
            return replace(seating, least=int(players), most=int(players))
        return seating

    @property
    def is_practice(self) -> bool:
        """No chips or ratings move. That goes for a club night's tables too."""
        return self.fixture is not None or any(seat.player is None for seat in self.seats)

    @property
    def allows_hints(self) -> bool:
        return self.is_practice and not self.fixture

    @property
    def is_sealed(self) -> bool:
        return self.fixture is not None and self.fixture.sealed

    @property
    def is_hurried(self) -> bool:
        return self.fixture is not None and self.fixture.hurried

    @property
    def is_holding(self) -> bool:
        return self.stage is Stage.PLAYING and self.waits_until is not None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None)

    @property
    def present(self) -> tuple[int, ...]:
        """The numbers of the seats that have a person in them now."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.present)

    @property
    def people(self) -> tuple[int, ...]:
        """The players who are present."""
        return tuple(seat.player for seat in self.seats if seat.player is not None and not seat.away)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 0)

    def must_be_open(self) -> None:
        if self.stage is Stage.ENDED:
            raise Refusal("That table has closed.")

    def seat_of(self, player: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def turn_of(self, seat: int | None) -> Turn | None:
        return next((turn for turn in self.turns if turn.seat == seat), None)

    def asked(self, seat: int | None) -> Turn | None:
        """The seat's turn, if it is for a person to answer."""
        turn = self.turn_of(seat)
        return turn if turn and not turn.automatic else None

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int | None, Any]:
        """Every screen asks for its view several times. A changed table is a new one, and has none."""
        return {}

    def with_seat(self, number: int, seat: Seat) -> "Table[State]":
        """Also passes hosting on, if that leaves the host absent."""
        table = replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
        if self.fixture or self.host in table.people:
            return table
        return replace(table, host=next(iter(table.people), None))

    def ended(self, ending: Ending, places: tuple[int, ...] = ()) -> "Table[State]":
        return replace(self, stage=Stage.ENDED, ending=ending, places=places, turns=(), waits_until=None)


AnyTable = Table[Any]
