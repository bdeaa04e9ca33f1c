"""Checking the start command's options."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from bot.games.euchre.model.rules import Level, Rules
from bot.games.euchre.variants.catalogue import STANDARD, VARIANTS, recommended_for
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.games.euchre.variants.variant import Variant
from bot.games.interface import Refusal
from bot.values.language import tr
from bot.values.phrases import either

LIMITS = {key: rule.values[-1] for key, rule in HOUSE_RULES.items() if isinstance(rule.values, range)}
_CHOICES: dict[str, Iterable[str]] = {
    key: rule.meanings for key, rule in HOUSE_RULES.items() if rule.meanings
}
_CHOICES["level"] = Level


def _plain(name: object) -> str:
    """So that "George's hand" is "georges-hand", and "Buck" is "Buck Euchre"."""
    return "".join(filter(str.isalnum, str(name).casefold())).removesuffix("euchre")


_BY_NAME = {
    _plain(name): variant
    for variant in VARIANTS.values()
    for name in (variant.key, variant.name.message, *variant.aliases)
}


def find_variant(name: str) -> Variant:
    """By key, alias, or name in English or the language being spoken, in any case."""
    plain = _plain(name)
    translated = (variant for variant in VARIANTS.values() if _plain(variant.name) == plain)
    if variant := _BY_NAME.get(plain) or next(translated, None):
        return variant
    near = dict.fromkeys(_BY_NAME[match].key for match in get_close_matches(plain, _BY_NAME))
    raise Refusal(
        tr("There is no Euchre variant of that name. Try {variants}.", variants=either(near or VARIANTS))
    )


def variants_for(players: int) -> list[Variant]:
    return [
        variant for variant in VARIANTS.values() if variant.seating.least <= players <= variant.seating.most
    ]


def check_options(options: Mapping[str, Any]) -> Rules:
    given = {name: value for name, value in options.items() if value is not None and value is not False}
    variant = find_variant(given.pop("variant")) if "variant" in given else _usual(given.get("players"))
    players = _players(variant, given.pop("players", variant.players))
    for name in given:
        # The level is about the computers, and is no rule of any variant.
        if name not in (*variant.options, "level"):
            raise Refusal(_not_offered(variant, name))
    return Rules(variant.key, players, **{name: _value(name, value) for name, value in given.items()})


def _usual(players: object) -> Variant:
    if type(players) is not int:
        return STANDARD
    if variant := recommended_for(players):
        return variant
    seatings = [each.seating for each in VARIANTS.values()]
    least, most = min(each.least for each in seatings), max(each.most for each in seatings)
    raise Refusal(
        tr(
            "Euchre is for {least} to {most} players. Computers fill any seats that are left empty.",
            least=least,
            most=most,
        )
    )


def _players(variant: Variant, players: object) -> int:
    least, most = variant.seating.least, variant.seating.most
    if type(players) is int and least <= players <= most:
        return players
    if least == most:
        why = tr("{variant} is for {count} players.", variant=variant.name, count=most)
    else:
        why = tr("{variant} is for {least} to {most} players.", variant=variant.name, least=least, most=most)
    if type(players) is int and (others := [other.key for other in variants_for(players)]):
        why += " " + tr("For {count}, set `variant` to {variants}.", count=players, variants=either(others))
    raise Refusal(why)


def _not_offered(variant: Variant, name: str) -> str:
    others = [other.key for other in variants_for(variant.players) if name in other.options]
    others = others or [other.key for other in VARIANTS.values() if name in other.options]
    why = tr(
        "{variant} has no `{option}` option: it takes {options}.",
        variant=variant.name,
        option=name,
        options=either(variant.options),
    )
    if others:
        why += " " + tr("`{option}` goes with {variants}.", option=name, variants=either(others))
    return why


def _value(name: str, value: object) -> Any:
    if name in LIMITS:
        if type(value) is not int or not 1 <= value <= LIMITS[name]:
            raise Refusal(
                tr("`{option}` must be a whole number from 1 to {most}.", option=name, most=LIMITS[name])
            )
    elif name in _CHOICES:
        choices = {_plain(choice): choice for choice in _CHOICES[name]}
        if _plain(value) not in choices:
            raise Refusal(tr("`{option}` must be {choices}.", option=name, choices=either(choices.values())))
        return choices[_plain(value)]
    elif value is not True:
        raise Refusal(tr("`{option}` must be true or false.", option=name))
    return value
