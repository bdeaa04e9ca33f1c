"""A table's terms, such as its stake and pace. Code asks about a term, never about a kind of table."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.features.tables.parent_event import ParentEvent

DAY_SECONDS = 86_400
# How long a game that is played alone waits for a move.
ALONE_DAYS = 14


class TablePace(StrEnum):
    """The pace that a host chooses, quickest first. `PACE_RULES` says what each one means."""

    FAST = "fast"
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"


class PaceRules(Struct, frozen=True, kw_only=True):
    """All that follows from a table's pace, or from its being played alone."""

    # With None, the server's own setting.
    turn_seconds: int | None
    # How long an idle lobby stays open.
    lobby_seconds: int
    # Whether a missed turn is played for its player. Otherwise nobody is waiting, and the game lapses.
    has_clock: bool = True
    # A person has one live seat on a server, and several that wait.
    takes_live_seat: bool = False
    # Whether a turn starts afresh after an outage, or when its hand was shown late.
    restarts_turns: bool = False
    # Whether a deadline is put back by the time that the bot was down.
    adds_downtime: bool = False
    # Its people come and go, so each turn reaches them as a new message, with all that they have missed.
    sounds_each_turn: bool = False
    # A whole game would take weeks.
    prefers_short_game: bool = False
    # An only card plays itself, results are shorter, and the reminder comes sooner.
    is_brisk: bool = False


PACE_RULES = {
    TablePace.FAST: PaceRules(
        turn_seconds=20, lobby_seconds=600, takes_live_seat=True, restarts_turns=True, is_brisk=True
    ),
    TablePace.LIVE: PaceRules(
        turn_seconds=None, lobby_seconds=600, takes_live_seat=True, restarts_turns=True
    ),
    TablePace.RELAXED: PaceRules(
        turn_seconds=600, lobby_seconds=3_600, adds_downtime=True, sounds_each_turn=True
    ),
    TablePace.SLOW: PaceRules(
        turn_seconds=DAY_SECONDS,
        lobby_seconds=3 * DAY_SECONDS,
        adds_downtime=True,
        sounds_each_turn=True,
        prefers_short_game=True,
    ),
}
ALONE = PaceRules(turn_seconds=ALONE_DAYS * DAY_SECONDS, lobby_seconds=0, has_clock=False)
_ALONE_AND_FAST = replace(ALONE, is_brisk=True)


class SetDeals(Struct, frozen=True):
    """Marks a table whose deals others play too, so that the same choices must meet the same replies."""

    seed: str
    # The server's day on which they are played. Until it is over, only their own player may see them.
    day: int


class Terms(Struct, frozen=True, omit_defaults=True):
    stake: int = 0
    pace: TablePace = TablePace.LIVE
    # At the live pace. With None, the bot's own.
    turn_seconds: int | None = None
    # One person is playing by themselves, so there is no clock at any pace.
    alone: bool = False
    # It began alone and has had company, so it is alone again whenever one person is left.
    began_alone: bool = False
    # Only the invited may sit.
    private: bool = False
    # Whether chips, ratings and statistics move.
    counts: bool = True
    hints: bool = False
    # Otherwise its people are seated by its occasion, and it plays on even with all of them away.
    hosted: bool = True
    # Other tables are still playing the same deals, so nothing public may show them.
    sealed: bool = False
    # Time is up, and the computer plays every seat without a pause.
    hurried: bool = False
    deals: SetDeals | None = None
    occasion: ParentEvent | None = None

    @property
    def pace_rules(self) -> PaceRules:
        if self.alone:
            return _ALONE_AND_FAST if PACE_RULES[self.pace].is_brisk else ALONE
        return PACE_RULES[self.pace]
