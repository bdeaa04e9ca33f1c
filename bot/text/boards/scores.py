"""How scores and periods are written."""

from bot.values.boards import Measure, ScoredBy
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, signed

PERIODS = {
    "day": Phrase("Today"),
    "week": Phrase("This week"),
    "month": Phrase("This month"),
    "season": Phrase("This season"),
    "all": Phrase("All time"),
}


def scored_by(measure: Measure, *, all_time: bool) -> ScoredBy:
    if measure is Measure.RATING and all_time:
        return ScoredBy(tr("Rating"), tr("rating"))
    if measure is Measure.RATING:
        return ScoredBy(tr("Rating gained"), tr("rating gained"))
    if measure is Measure.FORTUNE and all_time:
        return ScoredBy(tr("Chips held"), tr("chips held"))
    if measure is Measure.FORTUNE:
        return ScoredBy(tr("Net winnings"), tr("net winnings"))
    if measure is Measure.PAR:
        return ScoredBy(tr("Against par"), tr("against par"))
    if measure is Measure.NIGHTS:
        return ScoredBy(tr("Points", context="board"), tr("points", context="board"))
    return ScoredBy(tr("Net chips"), tr("net chips"))


def score(measure: Measure, number: int, *, all_time: bool) -> str:
    is_a_level = measure is Measure.NIGHTS or (all_time and measure in (Measure.RATING, Measure.FORTUNE))
    return figure(number) if is_a_level and number >= 0 else signed(number)


def detail(measure: Measure, games: int, wins: int, best: int) -> str:
    if measure is Measure.PAR:
        return tr("{n} day", "{n} days", n=games) if games > 1 else ""
    if measure is Measure.SPINS:
        return tr("best win {chips}", chips=best) if best else ""
    return won(games, wins) if games else ""


def played(measure: Measure, games: int, wins: int) -> str:
    return tr("{n} spin", "{n} spins", n=games) if measure is Measure.SPINS else won(games, wins)


def won(games: int, wins: int) -> str:
    return tr("won {wins} of {games}", wins=wins, games=games)
