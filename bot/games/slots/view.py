"""All that may be known of a spin. The spinner knows no more than the channel does."""

from msgspec import Struct

from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.events import Landed
from bot.games.slots.moves import Go
from bot.games.slots.rules import Rules
from bot.games.slots.state import State


class Board(Struct, frozen=True):
    """A bonus round, with None for each prize that is still hidden."""

    bonus: Bonus
    prizes: tuple[int | None, ...]
    picked: tuple[int, ...]
    over: bool

    @property
    def found(self) -> list[int]:
        return [self.prizes[place] or 0 for place in self.picked]


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    rules: Rules
    landed: Landed | None
    bonuses_owed: tuple[Bonus, ...]
    board: Board | None
    boards_ended: tuple[Board, ...]
    free_spins_won: int
    free_spins_played: int
    won: int
    just_won: int
    next_by_itself: Go | None
    over: bool

    @property
    def picking(self) -> bool:
        return self.board is not None and not self.board.over

    @property
    def round_number(self) -> int:
        """Of the round being played, or else the next."""
        return len(self.boards_ended) + 1


class Turning(Struct, frozen=True):
    """All that may be said while the reels turn: how things stood just before they landed."""

    rules: Rules
    free_spin: int
    free_spins_won: int
    won: int
    balance: int

    @classmethod
    def towards(cls, view: View, balance: int) -> "Turning":
        assert view.landed
        return cls(
            view.rules,
            view.free_spins_played,
            view.free_spins_won - view.landed.spins_won,
            view.won - view.just_won,
            balance - view.just_won,
        )


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        rules=state.rules,
        landed=state.landed,
        bonuses_owed=state.bonuses_owed,
        board=_board(state.round) if state.round else None,
        boards_ended=tuple(map(_board, state.rounds_ended)),
        free_spins_won=state.free_spins_won,
        free_spins_played=state.free_spins_played,
        won=state.won,
        just_won=state.just_won,
        next_by_itself=state.next_by_itself,
        over=state.over,
    )


def _board(played: BonusRound) -> Board:
    over = played.over
    prizes = (prize if over or place in played.picked else None for place, prize in enumerate(played.prizes))
    return Board(played.bonus, tuple(prizes), played.picked, over)
