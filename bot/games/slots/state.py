"""A paid spin as it stands, with all that it has led to."""

from msgspec import Struct

from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.events import Landed
from bot.games.slots.moves import Go
from bot.games.slots.rules import Rules
from bot.games.slots.symbols import Grid


class State(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    # Where the reels will stop next, if a turn is owed. It is secret until then.
    coming: Grid | None
    landed: Landed | None = None
    # Won by the last turn of the reels, and not yet begun.
    bonuses_owed: tuple[Bonus, ...] = ()
    # The round being played, or the one that has just ended.
    round: BonusRound | None = None
    rounds_ended: tuple[BonusRound, ...] = ()
    free_spins_won: int = 0
    free_spins_played: int = 0
    # In chips: by the whole spin so far, and by its last move.
    won: int = 0
    just_won: int = 0

    @property
    def picking(self) -> bool:
        return self.round is not None and not self.round.over

    @property
    def next_by_itself(self) -> Go | None:
        """After the line pays come the bonuses, one by one, and then the free spins."""
        if self.picking:
            return None
        if self.bonuses_owed:
            return Go.BONUS
        return Go.SPIN if self.coming else None

    @property
    def over(self) -> bool:
        return not (self.coming or self.bonuses_owed or self.picking)
