"""A club night, as it is stored."""

from enum import StrEnum

from msgspec import Struct, field

from bot.features.tournaments.partners import Asks, Pair
from bot.features.tournaments.tournament import Tournament
from bot.games.interface import Options
from bot.runtime.activity import Timer

LEAST_PEOPLE, MOST_PEOPLE = 4, 64
# For a weekly night to go ahead, and for latecomers to get a table of their own.
LEAST_AT_A_TABLE = 2
MOST_ROUNDS = 12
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
    PAIRS = "pairs"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    OVER = "over"


class Skipped(StrEnum):
    """Why a weekly night did not start."""

    TOO_FEW = "too few"
    DOWNTIME = "downtime"
    CLASH = "clash"


class Round(Struct, frozen=True, omit_defaults=True):
    seating: Seating
    table_ids: tuple[int, ...]
    # By table, once the round is over. None for a table that has no result.
    points: tuple[Points | None, ...] = ()
    # Where a duplicate round has one table: what computers made of the same deals.
    comparison: Points | None = None
    # Who joined or left the night when their table could no longer show it. Their word outweighs their seat.
    spoken_for: tuple[int, ...] = ()
    # Who made no move of their own, and was away at the end.
    absent: tuple[int, ...] = ()
    # Who lost their place in the night by being away at the end.
    dropped: tuple[int, ...] = ()


class Night(Tournament, frozen=True, kw_only=True):
    kind = "night"

    stored_format: int = 1
    format: Format
    round_count: int
    hands: int
    turn_seconds: int | None = None
    phase: Phase = Phase.SIGN_UP
    # When the sign-up reminds, starts or lapses, the round's time is up, or the break ends.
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
    # Latecomers for whom there is no seat yet, first come first.
    waiting: tuple[int, ...] = ()
    # The server's variant and house rules as the sign-up opened. With no variant, it is standard Euchre.
    house_rules: Options = field(default_factory=dict)
    pairs: tuple[Pair, ...] = ()
    asks: Asks = ()
    # For a weekly night.
    schedule_id: int | None = None
    starts_at: float | None = None
    is_reminded: bool = False
    skipped: Skipped | None = None

    @property
    def timer(self) -> Timer | None:
        if self.due is None:
            return None
        return Timer(
            self.due, restarts_after_outage=not self.awaits_its_start, awaits_taps=not self.is_played_out
        )

    @property
    def awaits_its_start(self) -> bool:
        """Whether this is a weekly night's sign-up, which ends at a set time."""
        return self.phase is Phase.SIGN_UP and self.starts_at is not None

    @property
    def is_slow(self) -> bool:
        return self.awaits_its_start

    @property
    def least_people(self) -> int:
        return LEAST_AT_A_TABLE if self.starts_at else LEAST_PEOPLE

    @property
    def everyone(self) -> tuple[int, ...]:
        return (*self.entrants, *self.waiting)

    @property
    def expected_readers(self) -> tuple[int, ...]:
        return self.everyone if self.is_open else ()

    @property
    def paired(self) -> set[int]:
        return {player for pair in self.pairs for player in pair}

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def table_ids(self) -> tuple[int, ...]:
        """The ids of the tables of the round that is being played."""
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
        asked = {player for _, player in self.asks}
        return {self.organiser, *self.everyone, *seated, *self.paired, *asked} - {COMPUTER}

    def table_of(self, player: int) -> int | None:
        """Returns the number, from 0, of the player's table in the round that is being played."""
        seating = self.rounds[-1].seating if self.phase is Phase.ROUND else ()
        return next((number for number, four in enumerate(seating) if player in four), None)
