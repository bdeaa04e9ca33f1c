"""A club night, as it is stored."""

from enum import StrEnum

from msgspec import Struct, field

from bot.runtime.activity import Activity, Timer

LEAST_PEOPLE, MOST_PEOPLE = 4, 64
MOST_ROUNDS, MOST_HANDS = 12, 16
# Stands in a seat for a computer. No player has this id.
COMPUTER = 0

# Clockwise, so that the first and third are Team A.
Four = tuple[int, ...]
Seating = tuple[Four, ...]
# Team A's, then Team B's.
Points = tuple[int, int]


class Format(StrEnum):
    PROGRESSIVE = "progressive"
    DUPLICATE = "duplicate"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    OVER = "over"


class Round(Struct, frozen=True, omit_defaults=True):
    seating: Seating
    table_ids: tuple[int, ...]
    # By table, once the round is over. None for a table that has no result.
    points: tuple[Points | None, ...] = ()
    # Where a duplicate round has one table: what computers made of the same deals.
    comparison: Points | None = None
    # Who joined or left the night when their table could no longer show it. Their word outweighs their seat.
    spoken_for: tuple[int, ...] = ()


class Night(Activity, frozen=True, kw_only=True):
    kind = "night"

    stored_format: int = 1
    organiser: int
    format: Format
    round_count: int
    hands: int
    turn_seconds: int | None = None
    phase: Phase = Phase.SIGN_UP
    # When the sign-up lapses, the round's time is up or its tables have ended, or the break ends.
    due: float | None = None
    # Those who will be seated in the next round.
    entrants: tuple[int, ...] = field(default=(), name="people")
    # The seats that there are, once the night has begun.
    room: int = MOST_PEOPLE
    rounds: tuple[Round, ...] = ()
    # The seating of the rounds to come, for as long as the same people stay.
    plan: tuple[Seating, ...] = ()
    # Each table's thread or, where none could be made, the night's own channel.
    table_channels: tuple[int, ...] = ()
    # The ids of this round's tables that have ended.
    finished: tuple[int, ...] = ()
    is_set_aside: bool = False

    @property
    def timer(self) -> Timer | None:
        return None if self.due is None else Timer(self.due, awaits_taps=not self.is_played_out)

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def table_ids(self) -> tuple[int, ...]:
        """Those of the round that is being played."""
        return self.rounds[-1].table_ids if self.phase is Phase.ROUND else ()

    @property
    def is_played_out(self) -> bool:
        return self.phase is Phase.ROUND and set(self.table_ids) <= set(self.finished)

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        return tuple(each for each in self.rounds if each.points)

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) == self.round_count

    @property
    def named(self) -> set[int]:
        seated = {player for each in self.rounds for four in each.seating for player in four}
        return {self.organiser, *self.entrants, *seated} - {COMPUTER}

    def table_of(self, player: int) -> int | None:
        """From 0, in the round that is being played."""
        seating = self.rounds[-1].seating if self.phase is Phase.ROUND else ()
        return next((number for number, four in enumerate(seating) if player in four), None)
