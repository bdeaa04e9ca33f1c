"""Checking the start command's options."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bot.games.interface import Refusal, Seating
from bot.values.language import Phrase, Text, tr
from bot.values.phrases import either

Choice = TypeVar("Choice", bound=StrEnum)


def check_options(
    game: Text, options: Mapping[str, Any], seating: Seating, name: str, default: Choice
) -> tuple[int, Choice]:
    """The number of players, and the one house rule, whose option is called `name`."""
    given = {option: value for option, value in options.items() if value is not None}
    players, choice = given.pop("players", seating.least), given.pop(name, default)
    if given:
        unknown = Phrase("{game} has no `{given}` option: it takes `players` and `{option}`.")
        raise Refusal(tr(unknown, game=game, given=min(given), option=name))
    if type(players) is not int or not seating.least <= players <= seating.most:
        least, most = seating.least, seating.most
        raise Refusal(tr("{game} is for {least} to {most} players.", game=game, least=least, most=most))
    choices = list(type(default))
    if choice not in choices:
        raise Refusal(tr("`{option}` must be {choices}.", option=name, choices=either(choices)))
    return players, type(default)(choice)
