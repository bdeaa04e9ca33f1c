"""Checks a start command's options, and fits them to a server's largest stake."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bot.games.interface import Options, Refusal
from bot.games.poker.rules import LEAST_PLAYERS, Betting, Format, Rules
from bot.values.language import tr
from bot.values.phrases import either

R = TypeVar("R", bound=Rules)

# With nine new buy-ins in every hand, one stack still stays under `MOST_CHIPS`.
MOST_STAKE, MOST_BUY_IN, MOST_HANDS = 100_000, 1_000_000, 100
_CHOICES: dict[str, type[StrEnum]] = {"betting": Betting, "format": Format}


def check_options(kind: type[R], options: Mapping[str, Any]) -> R:
    given = {name: _checked(kind, name, value) for name, value in options.items() if value is not None}
    stake = kind.stake_option
    if given.get("format") is Format.TOURNAMENT:
        if "hands" in given:
            raise Refusal(
                tr("A tournament goes on until one player has all the chips, so leave out `hands`.")
            )
        if stake in given:
            raise Refusal(
                tr("A tournament's stakes rise by a fixed table, so leave out `{option}`.", option=stake)
            )
        given.setdefault("betting", Betting.NO_LIMIT)
        return kind(**given)
    rules = kind(**given)
    if rules.buy_in < (least := kind.stakes_to_buy_in * rules.stake(1)):
        raise Refusal(
            tr(
                "A buy-in must cover a forced bet and a bet. With `{option}` at {stake}, give a `buy_in` "
                "from {least} to {most}; with a `buy_in` of {buy_in}, give `{option}` from {low} to {high}.",
                option=stake,
                stake=rules.stake(1),
                least=least,
                most=MOST_BUY_IN,
                buy_in=rules.buy_in,
                low=kind.least_stake,
                high=rules.buy_in // kind.stakes_to_buy_in,
            )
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
        raise Refusal(tr("{game} has no option `{option}`.", game=kind.name, option=name))
    if name in ranges:
        least, most = ranges[name]
        if type(value) is not int or not least <= value <= most:
            raise Refusal(
                tr(
                    "`{option}` must be a whole number from {least} to {most}.",
                    option=name,
                    least=least,
                    most=most,
                )
            )
    elif name in _CHOICES:
        if value not in list(_CHOICES[name]):
            raise Refusal(tr("`{option}` must be {choices}.", option=name, choices=either(_CHOICES[name])))
        return _CHOICES[name](value)
    elif not isinstance(value, bool):
        raise Refusal(tr("`{option}` must be true or false.", option=name))
    return value
