"""The lines of `/stats` for what moves no rating: the daily deal, practice, and each partnership."""

from collections.abc import Sequence
from itertools import groupby

from bot.values.names import escaped
from bot.values.phrases import counted, lines, signed

MOST_PARTNERS = 7


def daily(played: int, against_par: int, streak: int) -> str:
    return lines(
        f"**Daily deal** · streak **{counted(streak, 'day')}**",
        f"-# Played {played:,} · {signed(against_par)} against par",
    )


def practice(records: Sequence[tuple[str, str | None, int, int]]) -> str:
    """Each is a game, the computers' level if it has any, the games played and those won."""
    said = (
        f"-# {game}: "
        + " · ".join(f"{f'{level}, ' if level else ''}{_won(games, wins)}" for _, level, games, wins in each)
        for game, each in groupby(records, lambda record: record[0])
    )
    return lines("**Against computers**", *said) if records else ""


def pairs(records: Sequence[tuple[str, int, int]]) -> str:
    said = [f"{escaped(name)}, {_won(games, wins)}" for name, games, wins in records[:MOST_PARTNERS]]
    more = [f"and {len(records) - MOST_PARTNERS} more"] if records[MOST_PARTNERS:] else []
    return lines("**With partners**", f"-# {' · '.join((*said, *more))}") if records else ""


def _won(games: int, wins: int) -> str:
    return f"won {wins:,} of {games:,}"
