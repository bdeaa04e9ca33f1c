"""How scores and periods are written."""

from bot.values.boards import Measure
from bot.values.phrases import counted, signed

PERIODS = {
    "day": "Today",
    "week": "This week",
    "month": "This month",
    "season": "This season",
    "all": "All time",
}


def scored_by(measure: Measure, *, all_time: bool) -> str:
    if measure is Measure.RATING:
        return "Rating" if all_time else "Rating gained"
    if measure is Measure.FORTUNE:
        return "Chips held" if all_time else "Net winnings"
    return {Measure.PAR: "Against par", Measure.NIGHTS: "Points"}.get(measure, "Net chips")


def score(measure: Measure, number: int, *, all_time: bool) -> str:
    is_a_level = measure is Measure.NIGHTS or (all_time and measure in (Measure.RATING, Measure.FORTUNE))
    return f"{number:,}".replace("-", "−") if is_a_level else signed(number)


def detail(measure: Measure, games: int, wins: int, best: int) -> str:
    if measure is Measure.PAR:
        return counted(games, "day") if games > 1 else ""
    if measure is Measure.SPINS:
        return f"best win {best:,}" if best else ""
    return f"won {wins:,} of {games:,}" if games else ""


def played(measure: Measure, games: int, wins: int) -> str:
    return counted(games, "spin") if measure is Measure.SPINS else f"won {wins:,} of {games:,}"
