"""The paytable, and the machines as `/help` and `/games` present them."""

from collections import Counter
from fractions import Fraction

from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.machine import Machine, Trigger
from bot.games.slots.odds import odds
from bot.text.slots.names import BONUSES, one, run_of, several
from bot.values.phrases import counted, listed

_ROWS = ("top", "middle", "bottom")
PRIMER = """\
Line up three or more alike from the left reel to win chips. `/slots spin` plays at once.
1. **Pick** Triple Red 7s (five reels, nine lines) or Triple Red Hot 777 (three reels, one line).
2. **Bet.** `bet` is for each line, so 2 on nine lines costs 18.
3. **Free spins** play by themselves. In a **bonus round**, tap a number.
Every spin is drawn afresh. `/slots paytable` gives the exact odds."""


def blurb(machine: Machine) -> str:
    features = ["a wild"] * bool(machine.wild) + ["free spins"]
    if machine.triggers:
        features.append(counted(len(machine.triggers), "bonus round"))
    size = f"{len(machine.strips)} reels, {counted(len(machine.lines), 'line')}"
    return f"{machine.name}: {size}, {listed(features)}."


def how_it_pays(machine: Machine) -> str:
    how = (
        "Each line pays its best run of three or more alike from the left."
        if len(machine.lines) > 1
        else "Three alike on the line pay."
    )
    return f"{how}\n{exact(machine)}"


def pays(machine: Machine) -> str:
    """What the picture of them shows."""
    runs = "3, 4 or 5 on a line" if len(machine.strips) > 3 else "three on the line"
    prizes = (
        f"{several(*pay.symbols)}: {listed((f'{n:,}' for n in pay.prizes), 'or')}" for pay in machine.pays
    )
    said = f"Pays, times the line bet, for {runs}. {' '.join(f'{each.capitalize()}.' for each in prizes)}"
    if len(machine.lines) == 1:
        return said
    paths = (
        f"Line {number}: {', '.join(_ROWS[row] for row in rows)}."
        for number, rows in enumerate(machine.lines, 1)
    )
    return f"{said} {' '.join(paths)}"


def exact(machine: Machine) -> str:
    return f"**Exact return: {float(odds(machine).payback):.2%}** of what is bet, features included."


def chances(machine: Machine) -> str:
    worked_out = odds(machine)
    with_lines = f"With all {len(machine.lines)} lines: a" if len(machine.lines) > 1 else "A"
    each = [
        f"{with_lines} line wins on {_one_in(worked_out.win)} spins",
        f"free spins {_one_in(worked_out.free_spins)}",
        *(f"{bonus} {_one_in(chance)}" for bonus, chance in worked_out.bonuses.items()),
    ]
    return f"{'; '.join(each)}."


def observed(spins: int, bet: int, won: int) -> str:
    if not spins:
        return "**Returned on this server:** no spins yet."
    return (
        f"**Returned on this server: {won / bet:,.2%}** over {counted(spins, 'spin')} "
        f"({won:,} won for {bet:,} bet). It takes many thousands of spins to settle."
    )


def _one_in(chance: Fraction) -> str:
    return f"1 in {float(1 / chance):.{2 if chance > 0.1 else 0}f}"


def features(machine: Machine) -> str:
    free = machine.free_spins
    where = " or more anywhere" if machine.rows > 1 else ""
    said = [
        f"**Free spins:** {run_of(free.needed, (free.scatter,))}{where} give {free.spins}, "
        f"which can win {'bonuses and ' * bool(machine.triggers)}more.",
        *map(_bonus, machine.triggers),
    ]
    if machine.wild:
        said.insert(
            0,
            f"**Wild:** the {one(machine.wild)} stands for all but the {one(free.scatter)}. "
            "A bonus needs one real symbol.",
        )
    return "\n".join(said)


def _bonus(trigger: Trigger) -> str:
    prizes = trigger.bonus.prizes
    if trigger.bonus is Bonus.HATS:
        how = f"Four hats hide {listed(map(str, prizes))} times the line bet."
    else:
        hidden = (
            counted(count, one(TILES[prize]), several(TILES[prize])) + (f" ({prize:,})" if prize else "")
            for prize, count in Counter(prizes).items()
        )
        how = f"Open tiles until the third orange. They hide {listed(hidden)}."
    return f"**{BONUSES[trigger.bonus]}:** {run_of(trigger.run, (trigger.symbol,))} or more on a line. {how}"
