"""The options of a game: in a few words for the lobby, and in a sentence for the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.games.euchre.model.rules import FarmersHand, Level, Rules
from bot.games.euchre.variants.catalogue import setting_of, variant_of
from bot.games.euchre.variants.house_rules import HOUSE_RULES, SWITCH
from bot.text.euchre.voice import card_sign
from bot.values.language import Phrase, Text, tr
from bot.values.phrases import listed


class InForce(NamedTuple):
    name: Text
    meaning: Text


LEVELS = {
    Level.NORMAL: InForce(
        Phrase("Normal computers"), Phrase("They play by rules of thumb, without looking ahead.")
    ),
    Level.EASY: InForce(Phrase("Easy computers"), Phrase("They make a beginner's mistakes.")),
}
_FARMERS = {
    FarmersHand.REDEAL: Phrase("Farmer's hand (redeal)"),
    FarmersHand.GO_UNDER: Phrase("Farmer's hand (go under)"),
}


def in_force(rules: Rules) -> Iterator[InForce]:
    switches = (rule for rule in HOUSE_RULES.values() if rule.values == SWITCH)
    yield from (InForce(rule.label, rule.explanation) for rule in switches if getattr(rules, rule.key))
    if kind := rules.farmers_hand:
        yield InForce(_FARMERS[kind], HOUSE_RULES["farmers_hand"].meanings[kind])
    if rules.bennies or rules.top_trumps:
        pack = setting_of(rules).pack
        tops = [card_sign(pack, card) for card in pack.top_trumps]
        yield InForce(
            tr("Top trump: {cards}", "Top trumps: {cards}", n=len(tops), cards=listed(tops)),
            tr("It ranks above the bowers.", "They rank in that order, above the bowers.", n=len(tops)),
        )
    if rules.target and variant_of(rules).match.counts_down:
        yield InForce(
            tr("Start from {target}", target=rules.target), tr("This replaces the usual starting score.")
        )
    elif rules.target_is_out_of_reach:
        yield InForce(tr("No target"), tr("Every hand is played."))
    elif rules.target:
        yield InForce(
            tr("Game to {target}", target=rules.target), tr("This replaces the usual winning score.")
        )
    if rules.win_by:
        yield InForce(
            tr("Win by {lead}", lead=rules.win_by), tr("The winner needs this lead over the next best.")
        )
    if rules.hands:
        yield InForce(
            tr("At most {n} hand", "At most {n} hands", context="euchre", n=rules.hands),
            tr("Then the best score wins, or shares a tie."),
        )
    if rules.level in LEVELS:
        yield LEVELS[rules.level]
