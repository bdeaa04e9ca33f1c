"""Euchre's menus in a lobby, and what it suggests there."""

from bot.games.euchre.model.rules import FarmersHand, Level, Rules, TopTrumps
from bot.games.euchre.variants.catalogue import STANDARD, VARIANTS, recommended_for, variant_of
from bot.games.euchre.variants.house_rules import SWITCH, HouseRule, house_rules_for
from bot.games.euchre.variants.variant import Variant
from bot.text.euchre.house_rules import LEVELS
from bot.text.euchre.variant_cards import blurb
from bot.text.options import OptionMenu, Tip, Value, numbers, switch
from bot.values.language import Phrase, tr

SHORT_HANDS = 4
_USUAL = {"hands": (1, 2, SHORT_HANDS, 8, 12), "target": (5, 7, 10, 15, 21), "win_by": (1, 2)}
_TRY = {
    3: Phrase("For three, try **{variant}**."),
    5: Phrase("For five, try **{variant}**."),
    6: Phrase("For six, try **{variant}**."),
}
_LEVELS = {
    Level.STRONG: (Phrase("Strong", context="level"), Phrase("They count the cards and look ahead.")),
    Level.NORMAL: (Phrase("Normal", context="level"), LEVELS[Level.NORMAL].meaning),
    Level.EASY: (Phrase("Easy", context="level"), LEVELS[Level.EASY].meaning),
}
_LABELS: dict[str, Phrase] = {
    FarmersHand.REDEAL: Phrase("Redeal"),
    FarmersHand.GO_UNDER: Phrase("Go under"),
    TopTrumps.JOKERS: Phrase("Jokers"),
    TopTrumps.DEUCES: Phrase("Deuces"),
}


def menus(rules: Rules) -> list[OptionMenu]:
    forms = tuple(
        Value(each.key, f"{each.name} · {_for_seats(each)}", str(blurb(each.key)), _headcounts(each))
        for each in sorted(VARIANTS.values(), key=_prominence)
    )
    levels = tuple(Value(level, str(label), str(meaning)) for level, (label, meaning) in _LEVELS.items())
    # The length comes before the house rules, being what most people come to change.
    house_rules = sorted(house_rules_for(rules.variant), key=lambda rule: rule.key not in ("hands", "target"))
    return [
        OptionMenu(
            "variant",
            tr("Variant"),
            tr("Which Euchre, for how many."),
            forms,
            rules.variant,
            ("players", "target"),
        ),
        OptionMenu("level", tr("Computers"), tr("How well any computers play."), levels, rules.level),
        *(_menu(rule, getattr(rules, rule.key)) for rule in house_rules),
    ]


def form_for(rules: Rules, people: int) -> Tip | None:
    variant, better = variant_of(rules), recommended_for(people)
    if people not in _TRY or better in (None, variant) or _headcounts(variant) == (people,):
        return None
    assert better
    text = f"{tr(_TRY[people], variant=better.name)} {blurb(better.key)}."
    return Tip(text, tr("Play {variant}", variant=better.name), "variant", better.key)


def short_game(rules: Rules) -> Tip | None:
    if rules.hands or rules.target or "hands" not in variant_of(rules).options:
        return None
    text = tr("At this pace a whole game can take weeks. {count} hands make a short one.", count=SHORT_HANDS)
    return Tip(text, tr("Play {count} hands", context="euchre", count=SHORT_HANDS), "hands", SHORT_HANDS)


def _menu(rule: HouseRule, current: str | int | bool | None) -> OptionMenu:
    label, explanation = str(rule.label), str(rule.explanation)
    if rule.values == SWITCH:
        return switch(rule.key, label, explanation, is_on=bool(current))
    if rule.meanings:
        values = tuple(Value(key, str(_LABELS[key]), str(meaning)) for key, meaning in rule.meanings.items())
    else:
        values = numbers(_USUAL.get(rule.key) or map(int, rule.values), int(current or 0))
    return OptionMenu(rule.key, label, explanation, (Value(None, tr("As usual")), *values), current or None)


def _prominence(variant: Variant) -> tuple[bool, bool, int]:
    """Sorts the standard game first, then the form that is recommended for each headcount, then by size."""
    is_recommended = any(recommended_for(people) is variant for people in _headcounts(variant))
    return variant is not STANDARD, not is_recommended, variant.seating.least


def _headcounts(variant: Variant) -> tuple[int, ...]:
    return tuple(range(variant.seating.least, variant.seating.most + 1))


def _for_seats(variant: Variant) -> str:
    least, most = variant.seating.least, variant.seating.most
    if least == most:
        return tr("for {count}", context="players", count=most)
    return tr("for {least} to {most}", context="players", least=least, most=most)
