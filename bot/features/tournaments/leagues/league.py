"""A league, as it is stored."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.features.tables.terms import DAY_SECONDS
from bot.features.tournaments.partners import Asks, Pair
from bot.features.tournaments.tournament import NOBODY, Tournament
from bot.games.interface import Options
from bot.runtime.activity import Timer
from bot.values.language import tr
from bot.values.refusal import Refusal

LEAST_ENTRIES, MOST_ENTRIES = 2, 32
PLAY_OFFS_FROM = 6
WEEK_SECONDS = 7 * DAY_SECONDS


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CALLED_OFF = "called off"


class How(StrEnum):
    """How a fixture came by its result."""

    PLAYED = "played"
    # Dealt, but given up before both sides had really played.
    FORFEITED = "forfeited"
    UNPLAYED = "unplayed"
    RULED = "ruled"


class LeagueEntry(Struct, frozen=True, omit_defaults=True):
    """One person, or a pair."""

    players: tuple[int, ...]
    name: str | None = None


class Result(Struct, frozen=True, omit_defaults=True):
    how: How
    # The entries that score: the winner, both for a draw, or neither.
    scorers: tuple[int, ...] = ()

    @property
    def winner(self) -> int | None:
        return self.scorers[0] if len(self.scorers) == 1 else None


class Fixture(Struct, frozen=True, omit_defaults=True):
    # From 0. The semi-finals and the final follow the last of the round robin.
    round: int
    # Entries, by their number. In a play-off the higher seed is first.
    sides: tuple[int, int]
    # While it has a lobby or a game.
    table_id: int | None = None
    # When the wait in its lobby began to count.
    waits_from: float = 0
    # By side: the days that its people have waited in its lobbies, added up.
    turnout: tuple[float, float] = (0, 0)
    # Each is a member of a pair, and who plays in their place.
    stand_ins: tuple[Pair, ...] = ()
    result: Result | None = None
    # The result that a ruling replaced, which returns if the ruling is taken back.
    overruled: Result | None = None

    @property
    def is_ruled(self) -> bool:
        return self.result is not None and self.result.how is How.RULED

    @property
    def was_played(self) -> bool:
        return any(each and each.how is How.PLAYED for each in (self.result, self.overruled))

    def against(self, entry: int) -> int:
        return sum(self.sides) - entry

    @property
    def goes_through(self) -> int | None:
        """The entry that goes on from a play-off: its winner or, if nobody won, the higher seed."""
        if self.result is None:
            return None
        return self.sides[0] if self.result.winner is None else self.result.winner


class League(Tournament, frozen=True, kw_only=True):
    kind = "league"

    game_key: str
    options: Options
    # The people in each entry.
    size: int
    phase: Phase = Phase.SIGN_UP
    # When the sign-up lapses, the round ends, or the last results can no longer be corrected.
    due: float | None = None
    # Downtime since then has yet to be counted, and `lost_seconds` have yet to be added to `due`.
    since: float | None = None
    lost_seconds: float = 0
    # Once it has begun, in the order of the lot that settles the last tie.
    entries: tuple[LeagueEntry, ...] = ()
    asks: Asks = ()
    # The name that an asker has given their pair.
    asked_names: tuple[tuple[int, str], ...] = ()
    # Who has left since it began. Their results stand.
    gone: tuple[int, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    round: int = 0
    # The fixture whose result the organiser set last.
    last_ruled: int | None = None
    # The fixtures that had not begun a day before the week's end. None until then.
    reminded: tuple[int, ...] | None = None

    @property
    def plugin(self) -> str:
        return self.game_key

    @property
    def timer(self) -> Timer | None:
        if self.due is None:
            return None
        ahead = DAY_SECONDS if self.phase is Phase.PLAYING and self.reminded is None else 0
        return Timer(self.due - ahead, restarts_after_outage=False, awaits_taps=True, since=self.since)

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.PLAYING)

    @property
    def is_final(self) -> bool:
        return self.due is None

    @property
    def is_slow(self) -> bool:
        return True

    @property
    def named(self) -> set[int]:
        others = (*self.asks, *(pair for each in self.fixtures for pair in each.stand_ins))
        return {self.organiser, *self.entered, *(player for pair in others for player in pair)} - {NOBODY}

    @property
    def entered(self) -> list[int]:
        return [player for entry in self.entries for player in entry.players]

    @property
    def round_count(self) -> int:
        """The number of rounds in the round robin. With an odd number of entries, each has a bye."""
        return len(self.entries) - 1 + len(self.entries) % 2

    @property
    def play_offs(self) -> tuple[Fixture, ...]:
        return tuple(each for each in self.fixtures if each.round >= self.round_count)

    def deadline(self, round_number: int) -> float | None:
        """When a round's fixtures must have begun. None once its week, or the league, is over."""
        if self.phase is not Phase.PLAYING or self.due is None or round_number < self.round:
            return None
        return self.due + (round_number - self.round) * WEEK_SECONDS

    def entry_of(self, player: int) -> int | None:
        return next((number for number, entry in enumerate(self.entries) if player in entry.players), None)

    def own_entry(self, player: int) -> int:
        if (entry := self.entry_of(player)) is None or player in self.gone:
            raise Refusal(tr("You are not in this league."))
        return entry

    def has_withdrawn(self, entry: int) -> bool:
        return set(self.entries[entry].players) <= set(self.gone)

    def line_up(self, fixture: Fixture, entry: int) -> tuple[int, ...]:
        return tuple(dict(fixture.stand_ins).get(player, player) for player in self.entries[entry].players)

    def side_of(self, fixture: Fixture, player: int) -> int:
        """The entry that a member or a substitute plays for."""
        one, other = fixture.sides
        return one if player in (*self.entries[one].players, *self.line_up(fixture, one)) else other

    def with_fixture(self, number: int, **fields: object) -> "League":
        changed = replace(self.fixtures[number], **fields)
        return replace(self, fixtures=(*self.fixtures[:number], changed, *self.fixtures[number + 1 :]))

    def must_be_in(self, phase: Phase) -> None:
        if not self.is_open:
            raise Refusal(tr("That league is over. `/league open` begins another."))
        if self.phase is not phase:
            raise Refusal(
                tr("This league has already begun.")
                if phase is Phase.SIGN_UP
                else tr("This league has not begun. Its organiser draws the fixtures with **Start**.")
            )
