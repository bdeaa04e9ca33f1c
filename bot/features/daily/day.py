"""One server's day of the daily deal, as it is stored."""

from msgspec import Struct

from bot.runtime.activity import Activity, Timer

# For finishing an attempt that is under way when the day turns.
OVERTIME_SECONDS = 3_600


class Leader(Struct, frozen=True):
    rank: int
    player: int
    against_par: int


class Summary(Struct, frozen=True):
    leaders: tuple[Leader, ...]
    finishers: int
    streak: int
    # How many more are tied with the last of the leaders.
    unlisted: int = 0


class Day(Activity, frozen=True, kw_only=True):
    """A server's day of the daily deal. It has no channel or message until its summary is posted."""

    kind = "daily"

    day: int
    # The deals, and all that the computers do with them, follow from this.
    seed: str
    # For finishing. Par or better doubles it.
    prize: int
    # When the day turns or, in overtime, when its last attempts are closed. None once it is over.
    ends: float | None
    # Set in overtime, which any downtime since this moment makes longer.
    overtime_since: float | None = None
    # By hand: what the computer makes in the player's seat. Empty until it has been played out.
    par: tuple[int, ...] = ()
    # The tables that have ended, and have yet to be scored.
    ended: tuple[int, ...] = ()
    summary: Summary | None = None
    is_set_aside: bool = False

    @property
    def timer(self) -> Timer | None:
        if self.ended or not (self.par or self.is_set_aside):
            return Timer(0, restarts_after_outage=False)
        if self.ends is None:
            return None
        since = self.overtime_since
        return Timer(self.ends, restarts_after_outage=False, awaits_taps=since is not None, since=since)

    @property
    def is_open(self) -> bool:
        return self.timer is not None

    @property
    def named(self) -> list[int]:
        return [leader.player for leader in self.summary.leaders] if self.summary else []
