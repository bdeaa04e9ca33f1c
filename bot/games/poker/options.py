"""Checks a start command's options, and fits them to a server's largest stake."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bot.games.interface import Options, Refusal
from bot.games.poker.rules import LEAST_PLAYERS, Betting, Format, Rules

R = TypeVar("R", bound=Rules)

# With nine new buy-ins in every hand, one stack still stays under `MOST_CHIPS`.
MOST_STAKE, MOST_BUY_IN, MOST_HANDS = 100_000, 1_000_000, 100
_CHOICES: dict[str, type[StrEnum]] = {"betting": Betting, "format": Format}


def check_options(kind: type[R], options: Mapping[str, Any]) -> R:
    given = {name: _checked(kind, name, value) for name, value in options.items() if value is not None}
    stake = kind.stake_option
    if given.get("format") is Format.TOURNAMENT:
        if "hands" in given:
            raise Refusal("A tournament goes on until one player has all the chips, so leave out `hands`.")
        if stake in given:
            raise Refusal(f"A tournament's stakes rise by a fixed table, so leave out `{stake}`.")
        given.setdefault("betting", Betting.NO_LIMIT)
        return kind(**given)
    rules = kind(**given)
    if rules.buy_in < (least := kind.stakes_to_buy_in * rules.stake(1)):
        raise Refusal(
            f"A buy-in must cover a forced bet and a bet. With `{stake}` at {rules.stake(1):,}, give a "
            f"`buy_in` from {least:,} to {MOST_BUY_IN:,}; with a `buy_in` of {rules.buy_in:,}, give "
            f"`{stake}` from {kind.least_stake} to {rules.buy_in // kind.stakes_to_buy_in:,}."
        )
    return rules


def scaled_down(kind: type[Rules], options: Options, chips: int) -> Options:
    """The buy-in stays as many stakes as it usually is, where the chips allow that."""
    usual, name = kind(), kind.stake_option
    stake = int(options.get(name, max(kind.least_stake, chips * usual.stake(1) // usual.buy_in)))
    if "buy_in" in options or not kind.stakes_to_buy_in * stake <= chips < usual.buy_in:
        return options
    return options | {"buy_in": chips} | ({} if options.get("format") == Format.TOURNAMENT else {name: stake})


def _checked(kind: type[Rules], name: str, value: Any) -> Any:
    ranges = {
        "players": (LEAST_PLAYERS, kind.most_players),
        kind.stake_option: (kind.least_stake, MOST_STAKE),
        "buy_in": (kind.stakes_to_buy_in * kind.least_stake, MOST_BUY_IN),
        "hands": (1, MOST_HANDS),
    }
    if name not in kind.__struct_fields__:
        raise Refusal(f"{kind.name} has no option `{name}`.")
    if name in ranges:
        least, most = ranges[name]
        if type(value) is not int or not least <= value <= most:
            raise Refusal(f"`{name}` must be a whole number from {least:,} to {most:,}.")
    elif name in _CHOICES:
        one, other = _CHOICES[name]
        if value not in (one, other):
            raise Refusal(f"`{name}` must be `{one}` or `{other}`.")
        return _CHOICES[name](value)
    elif not isinstance(value, bool):
        raise Refusal(f"`{name}` must be true or false.")
    return value
