"""The paytable, and the machines as `/help` and `/games` present them."""

from collections import Counter
from fractions import Fraction

from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.machine import Machine, Trigger
from bot.games.slots.odds import odds
from bot.games.slots.symbols import Symbol
from bot.text.slots.names import BONUSES, one, run_of, several
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, labelled, listed, percent

PRIMER = Phrase("""\
Line up three or more alike from the left reel to win chips. `/slots spin` plays at once.
1. **Pick** Triple Red 7s (five reels, nine lines) or Triple Red Hot 777 (three reels, one line).
2. **Bet.** `bet` is for each line, so 2 on nine lines costs 18.
3. **Free spins** play by themselves. In a **bonus round**, tap a number.
Every spin is drawn afresh. `/slots paytable` gives the exact odds.""")
_ROWS = (Phrase("top", context="row"), Phrase("middle", context="row"), Phrase("bottom", context="row"))
_CHANCES = {Bonus.TILES: Phrase("multi-select 1 in {odds}"), Bonus.HATS: Phrase("pick-a-hat 1 in {odds}")}
_UNDER_TILES = {
    Symbol.TRIPLE_7: Phrase("{n} triple red 7", "{n} triple red 7s"),
    Symbol.HAT: Phrase("{n} top hat", "{n} top hats"),
    Symbol.COIN: Phrase("{n} coin", "{n} coins"),
    Symbol.ORANGE: Phrase("{n} orange", "{n} oranges"),
}


def blurb(machine: Machine) -> Phrase:
    name, reels = machine.name, len(machine.strips)
    lines = Phrase("{n} line", "{n} lines", context="slots", n=len(machine.lines))
    if not machine.triggers:
        return Phrase(
            "{machine}: {reels} reels, {lines}, free spins.", machine=name, reels=reels, lines=lines
        )
    return Phrase(
        "{machine}: {reels} reels, {lines}, a wild, free spins and {bonuses}.",
        machine=name,
        reels=reels,
        lines=lines,
        bonuses=Phrase("{n} bonus round", "{n} bonus rounds", n=len(machine.triggers)),
    )


def how_it_pays(machine: Machine) -> str:
    how = (
        tr("Each line pays its best run of three or more alike from the left.")
        if len(machine.lines) > 1
        else tr("Three alike on the line pay.")
    )
    return f"{how}\n{exact(machine)}"


def pays(machine: Machine) -> str:
    """What the picture of them shows."""
    prizes = "; ".join(
        labelled(several(*pay.symbols), listed(map(figure, pay.prizes), "or")) for pay in machine.pays
    )
    if len(machine.lines) == 1:
        return tr("Pays, times the line bet, for three on the line: {prizes}.", prizes=prizes)
    paths = (
        tr("Line {number}: {rows}.", number=number, rows=", ".join(tr(_ROWS[row]) for row in rows))
        for number, rows in enumerate(machine.lines, 1)
    )
    return " ".join(
        [tr("Pays, times the line bet, for 3, 4 or 5 on a line: {prizes}.", prizes=prizes), *paths]
    )


def exact(machine: Machine) -> str:
    share = percent(float(odds(machine).payback), 2)
    return tr("**Exact return: {share}** of what is bet, features included.", share=share)


def chances(machine: Machine) -> str:
    worked_out, lines = odds(machine), len(machine.lines)
    win = _one_in(worked_out.win)
    each = [
        tr("With all {lines} lines: a line wins on 1 in {odds} spins", lines=lines, odds=win)
        if lines > 1
        else tr("A line wins on 1 in {odds} spins", odds=win),
        tr("free spins 1 in {odds}", odds=_one_in(worked_out.free_spins)),
        *(tr(_CHANCES[bonus], odds=_one_in(chance)) for bonus, chance in worked_out.bonuses.items()),
    ]
    return f"{'; '.join(each)}."


def observed(spins: int, bet: int, won: int) -> str:
    if not spins:
        return tr("**Returned on this server:** no spins yet.")
    returned = tr(
        "**Returned on this server: {share}** over {n} spin ({won} won for {bet} bet).",
        "**Returned on this server: {share}** over {n} spins ({won} won for {bet} bet).",
        share=percent(won / bet, 2),
        n=spins,
        won=won,
        bet=bet,
    )
    return f"{returned} {tr('It takes many thousands of spins to settle.')}"


def _one_in(chance: Fraction) -> str:
    return figure(float(1 / chance), 2 if chance > 0.1 else 0)


def features(machine: Machine) -> str:
    free = machine.free_spins
    how = (
        Phrase("**Free spins:** {run} or more anywhere give {spins}, which can win bonuses and more.")
        if machine.triggers
        else Phrase("**Free spins:** {run} give {spins}, which can win more.")
    )
    said = [
        tr(how, run=run_of(free.needed, (free.scatter,)), spins=free.spins),
        *map(_bonus, machine.triggers),
    ]
    if machine.wild:
        wild = Phrase("**Wild:** the {wild} stands for all but the {scatter}. A bonus needs one real symbol.")
        said.insert(0, tr(wild, wild=one(machine.wild), scatter=one(free.scatter)))
    return "\n".join(said)


def _bonus(trigger: Trigger) -> str:
    prizes = trigger.bonus.prizes
    if trigger.bonus is Bonus.HATS:
        how = tr("Four hats hide {prizes} times the line bet.", prizes=listed(map(figure, prizes)))
    else:
        hidden = (
            tr(_UNDER_TILES[TILES[prize]], n=count) + (f" ({figure(prize)})" if prize else "")
            for prize, count in Counter(prizes).items()
        )
        how = tr("Open tiles until the third orange. They hide {prizes}.", prizes=listed(hidden))
    run = run_of(trigger.run, (trigger.symbol,))
    return f"{tr('**{bonus}:** {run} or more on a line.', bonus=BONUSES[trigger.bonus], run=run)} {how}"
