"""What happens in a spin. None of it is secret by the time that it happens."""

from bot.games.interface import Event
from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.machine import Run
from bot.games.slots.symbols import Grid


class Landed(Event, frozen=True, tag="landed"):
    grid: Grid
    # Each winning line's number, and its run.
    wins: tuple[tuple[int, Run], ...]
    spins_won: int


class BonusBegan(Event, frozen=True, tag="bonus-began"):
    bonus: Bonus


class Picked(Event, frozen=True, tag="picked"):
    place: int
    prize: int


class BonusEnded(Event, frozen=True, tag="bonus-ended"):
    round: BonusRound


SlotsEvent = Landed | BonusBegan | Picked | BonusEnded
