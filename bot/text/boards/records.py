"""The lines of `/stats` for what moves no rating: the daily deal, practice, and each partnership."""

from collections.abc import Sequence
from itertools import groupby

from bot.text.boards.scores import won
from bot.values.language import Phrase, tr
from bot.values.names import escaped
from bot.values.phrases import labelled, lines, signed

MOST_PARTNERS = 7
# A plug-in's own levels are shown as it names them.
_LEVELS = {
    "strong": Phrase("strong", context="computers' level"),
    "normal": Phrase("normal", context="computers' level"),
    "easy": Phrase("easy", context="computers' level"),
}


def daily(played: int, against_par: int, streak: int) -> str:
    return lines(
        tr("**Daily deal** · streak **{n} day**", "**Daily deal** · streak **{n} days**", n=streak),
        "-# " + tr("Played {deals} · {score} against par", deals=played, score=signed(against_par)),
    )


def practice(records: Sequence[tuple[str, str | None, int, int]]) -> str:
    """Each is a game, the computers' level if it has any, the games played and those won."""
    said = (
        "-# " + labelled(game, " · ".join(_at_level(*record[1:]) for record in each))
        for game, each in groupby(records, lambda record: record[0])
    )
    return lines(f"**{tr('Against computers')}**", *said) if records else ""


def pairs(records: Sequence[tuple[str, int, int]]) -> str:
    said = [f"{escaped(name)}, {won(games, wins)}" for name, games, wins in records[:MOST_PARTNERS]]
    if others := len(records[MOST_PARTNERS:]):
        said.append(tr("and {count} more", count=others))
    return lines(f"**{tr('With partners')}**", f"-# {' · '.join(said)}") if records else ""


def _at_level(level: str | None, games: int, wins: int) -> str:
    return f"{_LEVELS.get(level, level)}, {won(games, wins)}" if level else won(games, wins)
