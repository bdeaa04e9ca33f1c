"""Euchre's menus in a lobby, and what it suggests there."""

from bot.games.euchre.model.rules import Level, Rules
from bot.games.euchre.variants.catalogue import STANDARD, VARIANTS, recommended_for, variant_of
from bot.games.euchre.variants.house_rules import SWITCH, HouseRule, house_rules_for
from bot.games.euchre.variants.variant import Variant
from bot.text.euchre.house_rules import LEVELS
from bot.text.euchre.variant_cards import blurb
from bot.text.options import OptionMenu, Tip, Value, numbers, switch

SHORT_HANDS = 4
_USUAL = {"hands": (1, 2, SHORT_HANDS, 8, 12), "target": (5, 7, 10, 15, 21), "win_by": (1, 2)}
_HEADCOUNTS = {3: "three", 5: "five", 6: "six"}
_LEVELS = (
    Value(Level.STRONG, "Strong", "They count the cards and look ahead."),
    *(Value(level, level.title(), words.meaning) for level, words in LEVELS.items()),
)


def menus(rules: Rules) -> list[OptionMenu]:
    forms = tuple(
        Value(each.key, f"{each.name} · for {_seats(each)}", blurb(each.key), _headcounts(each))
        for each in sorted(VARIANTS.values(), key=_prominence)
    )
    # The length comes before the house rules, being what most people come to change.
    house_rules = sorted(house_rules_for(rules.variant), key=lambda rule: rule.key not in ("hands", "target"))
    return [
        OptionMenu(
            "variant", "Variant", "Which Euchre, for how many.", forms, rules.variant, ("players", "target")
        ),
        OptionMenu("level", "Computers", "How well any computers play.", _LEVELS, rules.level),
        *(_menu(rule, getattr(rules, rule.key)) for rule in house_rules),
    ]


def form_for(rules: Rules, people: int) -> Tip | None:
    variant, better = variant_of(rules), recommended_for(people)
    if people not in _HEADCOUNTS or better in (None, variant) or _seats(variant) == str(people):
        return None
    assert better
    text = f"For {_HEADCOUNTS[people]}, try **{better.name}**. {blurb(better.key)}."
    return Tip(text, f"Play {better.name}", "variant", better.key)


def short_game(rules: Rules) -> Tip | None:
    if rules.hands or rules.target or "hands" not in variant_of(rules).options:
        return None
    text = f"At this pace a whole game can take weeks. {SHORT_HANDS} hands make a short one."
    return Tip(text, f"Play {SHORT_HANDS} hands", "hands", SHORT_HANDS)


def _menu(rule: HouseRule, current: str | int | bool | None) -> OptionMenu:
    if rule.values == SWITCH:
        return switch(rule.key, rule.label, rule.explanation, is_on=bool(current))
    if rule.meanings:
        values = tuple(
            Value(key, key.replace("-", " ").capitalize(), rule.meanings[key]) for key in rule.meanings
        )
    else:
        values = numbers(_USUAL.get(rule.key) or map(int, rule.values), int(current or 0))
    return OptionMenu(
        rule.key, rule.label, rule.explanation, (Value(None, "As usual"), *values), current or None
    )


def _prominence(variant: Variant) -> tuple[bool, bool, int]:
    """Sorts the standard game first, then the form that is recommended for each headcount, then by size."""
    is_recommended = any(recommended_for(people) is variant for people in _headcounts(variant))
    return variant is not STANDARD, not is_recommended, variant.seating.least


def _headcounts(variant: Variant) -> tuple[int, ...]:
    return tuple(range(variant.seating.least, variant.seating.most + 1))


def _seats(variant: Variant) -> str:
    least, most = variant.seating.least, variant.seating.most
    return str(most) if least == most else f"{least} to {most}"
