"""A spin under way. This is the stored snapshot."""

from bot.features.chips.daily import Daily
from bot.features.slots.affordability import Affordability
from bot.games.amounts import MOST_CHIPS
from bot.games.slots.flow import SPINNER
from bot.games.slots.state import State
from bot.games.slots.view import View, view_of
from bot.runtime.activity import Activity, Timer

GAME = "slots"
# In times what the spin cost: the win that may be shared.
GOOD_WIN = 3


class Spin(Activity, frozen=True, kw_only=True):
    kind = "spin"

    format: int = 1
    player: int
    # None once it has been set aside.
    state: State | None
    # Counts the moves, so that each has a ledger key of its own.
    step: int = 0
    # What the spinner can afford, just after the last move.
    balance: int = 0
    largest_spin: int = MOST_CHIPS
    daily: Daily | None = None
    # Whether time ran out, so that the last move was made for the spinner.
    timed_out: bool = False
    # For how many seconds the reels turn. With 0, they stand still.
    turning: float = 0
    # Each step's time starts only once it is on screen, so that no still is skipped.
    is_seen: bool = False
    due: float = 0
    # Whether its last picture stays in the channel, being big or having been shared.
    stays: bool = False
    # Its spinner has deleted their data, so it wins for the bank and is nobody's feat.
    is_abandoned: bool = False

    @property
    def may_be_shared(self) -> bool:
        state = self.state
        is_good = state is not None and state.over and state.won >= GOOD_WIN * state.rules.cost
        return is_good and not (self.stays or self.turning)

    @property
    def view(self) -> View:
        assert self.state
        return view_of(self.state, SPINNER)

    @property
    def affordability(self) -> Affordability:
        return Affordability(self.balance, self.largest_spin, self.daily)

    @property
    def is_open(self) -> bool:
        return self.state is not None and (self.turning > 0 or not self.view.over)

    @property
    def timer(self) -> Timer | None:
        is_timed = self.turning or (self.is_seen and self.is_open)
        return Timer(self.due, awaits_taps=self.view.picking) if is_timed else None

    @property
    def named(self) -> tuple[int]:
        return (self.player,)
