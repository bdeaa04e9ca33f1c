"""Checking the start command's options."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bot.games.interface import Refusal, Seating

Choice = TypeVar("Choice", bound=StrEnum)


def check_options(
    game: str, options: Mapping[str, Any], seating: Seating, name: str, default: Choice
) -> tuple[int, Choice]:
    """The number of players, and the one house rule, whose option is called `name`."""
    given = {option: value for option, value in options.items() if value is not None}
    players, choice = given.pop("players", seating.least), given.pop(name, default)
    if given:
        raise Refusal(f"{game} has no `{min(given)}` option: it takes `players` and `{name}`.")
    if type(players) is not int or not seating.least <= players <= seating.most:
        raise Refusal(f"{game} is for {seating.least} to {seating.most} players.")
    choices = list(type(default))
    if choice not in choices:
        *rest, last = (f"`{each}`" for each in choices)
        raise Refusal(f"`{name}` must be {', '.join(rest)} or {last}.")
    return players, type(default)(choice)
