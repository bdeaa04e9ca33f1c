"""The options of a game: in a few words for the lobby, and in a sentence for the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.games.euchre.model.rules import Level, Rules
from bot.games.euchre.variants.catalogue import setting_of, variant_of
from bot.games.euchre.variants.house_rules import HOUSE_RULES, SWITCH
from bot.text.euchre.voice import card_sign
from bot.values.phrases import counted, listed


class InForce(NamedTuple):
    name: str
    meaning: str


LEVELS = {
    Level.NORMAL: InForce("Normal computers", "They play by rules of thumb, without looking ahead."),
    Level.EASY: InForce("Easy computers", "They make a beginner's mistakes."),
}


def in_force(rules: Rules) -> Iterator[InForce]:
    switches = (rule for rule in HOUSE_RULES.values() if rule.values == SWITCH)
    yield from (InForce(rule.label, rule.explanation) for rule in switches if getattr(rules, rule.key))
    if kind := rules.farmers_hand:
        rule = HOUSE_RULES["farmers_hand"]
        yield InForce(f"{rule.label} ({kind.replace('-', ' ')})", rule.meanings[kind])
    if rules.bennies or rules.top_trumps:
        pack = setting_of(rules).pack
        tops = [card_sign(pack, card) for card in pack.top_trumps]
        meaning = "They rank in that order, above the bowers." if tops[1:] else "It ranks above the bowers."
        yield InForce(f"Top trump{'s' * (len(tops) > 1)}: {listed(tops)}", meaning)
    if rules.target and variant_of(rules).match.counts_down:
        yield InForce(f"Start from {rules.target:,}", "This replaces the usual starting score.")
    elif rules.target_is_out_of_reach:
        yield InForce("No target", "Every hand is played.")
    elif rules.target:
        yield InForce(f"Game to {rules.target:,}", "This replaces the usual winning score.")
    if rules.win_by:
        yield InForce(f"Win by {rules.win_by}", "The winner needs this lead over the next best.")
    if rules.hands:
        yield InForce(f"At most {counted(rules.hands, 'hand')}", "Then the best score wins, or shares a tie.")
    if rules.level in LEVELS:
        yield LEVELS[rules.level]
