"""What a spin is played for: the machine, the bet on each line, and how many lines."""

from msgspec import Struct

from bot.games.interface import Refusal
from bot.games.slots.machine import Machine
from bot.games.slots.machines import MACHINES, TRIPLE_RED_7S
from bot.values.language import tr
from bot.values.phrases import either

# The steps of "Bet +" and "Bet −". Any whole bet between the ends can be typed.
BETS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
LARGEST_BET = BETS[-1]


class Rules(Struct, frozen=True):
    machine_key: str
    bet: int
    lines: int

    @property
    def machine(self) -> Machine:
        return MACHINES[self.machine_key]

    @property
    def cost(self) -> int:
        return self.bet * self.lines


def machine_called(key: str | None) -> Machine:
    if key is not None and key not in MACHINES:
        raise Refusal(
            tr(
                "There is no such machine. Choose {keys}.",
                keys=either(MACHINES),
            )
        )
    return MACHINES[key] if key else TRIPLE_RED_7S


def checked_rules(machine: str | None = None, bet: int = 1, lines: int | None = None) -> Rules:
    chosen = machine_called(machine)
    most = len(chosen.lines)
    if lines is not None and most == 1:
        raise Refusal(tr("{machine} has only one line, so leave `lines` out.", machine=chosen.name))
    if lines is not None and not 1 <= lines <= most:
        raise Refusal(
            tr("{machine} has {most} paylines: bet on 1 to {most} of them.", machine=chosen.name, most=most)
        )
    if not 1 <= bet <= LARGEST_BET:
        raise Refusal(tr("The bet on a line is from 1 to {most} chips.", most=LARGEST_BET))
    return Rules(chosen.key, bet, lines or most)
